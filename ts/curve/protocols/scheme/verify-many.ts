// Verifies many claims (see verify.ts) as one sum of points. If a sum fails, smaller sums and then single checks find
// the bad claims.
import { Hash, Status } from '../../../runtime/binding.js';
import { concatBytes } from '../../../runtime/bytes.js';
import { pooledCopy } from '../../../runtime/pool.js';
import { groupedByKey, readItems } from '../../batch-items.js';
import type { Group } from '../../group.js';
import { enterToVerify, makeClaim } from './verify.js';

interface Item {
  readonly claim: Uint8Array;
  readonly key: Uint8Array;
  isValid?: boolean;
}

/**
 * The bounds on the claims in one sum. Fewer than `FEWEST` are as quick to check one by one. `MOST` fill the message
 * slot, and a larger sum would waste more work when it has a bad claim.
 */
const [FEWEST, MOST] = [5, 256];
/** A sum that fails is split into this many parts, which are tried again. */
const PARTS = 8;
/** After a second bad claim, sums shrink until there are about this many sums for each bad claim. */
const SUMS_PER_BAD_CLAIM = 4;

/** If the items' sum holds, sets every item's verdict and gives true. Otherwise it sets none. */
function verifyAsOneSum(group: Group, items: readonly Item[], lenient: boolean): boolean {
  const claims = concatBytes(...items.map(({ claim }) => claim));
  const instance = group.main.enterWithWorkspace();
  instance.writeMessage(claims);
  instance.call.hash_message(Hash.sha512, claims.length);
  instance.call.start_batch(items.length);
  instance.call.add_claims_var(items.length, Number(lenient));
  const isWellFormed = instance.slots.result.slice(0, items.length);
  if (!instance.call.batch_holds_var()) return false;
  items.forEach((item, i) => (item.isValid = isWellFormed[i] === 1));
  return true;
}

function verifyAlone(group: Group, item: Item, lenient: boolean): void {
  const instance = enterToVerify(group);
  instance.slots.result.set(item.claim);
  item.isValid = instance.call.verify_claim_var(Number(lenient)) === Status.ok;
}

/** Sets every item's verdict, using sums of at most `most` claims. */
function verifyInSums(group: Group, items: readonly Item[], most: number, lenient: boolean): void {
  let [done, bad] = [0, 0];
  while (done < items.length) {
    const length = bad < 2 ? most : Math.min(most, done / (bad - 1) / SUMS_PER_BAD_CLAIM);
    const run = items.slice(done, done + Math.ceil(length));
    done += run.length;
    if (run.length < FEWEST) {
      for (const item of run) verifyAlone(group, item, lenient);
    } else {
      // A malformed claim stays out of its sum, so it does not count as bad.
      if (verifyAsOneSum(group, run, lenient)) continue;
      verifyInSums(group, run, run.length / PARTS, lenient);
    }
    bad += run.filter(({ isValid }) => !isValid).length;
  }
}

export function verifyMany(group: Group, given: unknown, lenient: boolean): boolean[] {
  const items = readItems(given, (values, where): Item | undefined => {
    const size = makeClaim(group, values, where);
    return size
      ? { claim: pooledCopy(enterToVerify(group).slots.result.subarray(0, size)), key: values[2] as Uint8Array }
      : undefined;
  });
  // Adjacent claims with the same key share its decoding and its term in the sum, so they are grouped by key.
  verifyInSums(group, groupedByKey(items).flat(), MOST, lenient);
  return items.map((item) => item?.isValid === true);
}
