// Many claims by sums of points. Where one fails, smaller sums and then single checks find the bad ones.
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

/** Fewer than this are as quick one by one. The most fill the message slot, and more would lose more to a bad claim. */
const [FEWEST, MOST] = [5, 256];
/** A sum that fails is tried again in so many parts. */
const PARTS = 8;
/** After a second bad claim, sums shrink until about one in so many will fail. */
const SUMS_PER_BAD_CLAIM = 4;

/** Gives every item its verdict if their sum holds, and otherwise none. */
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

/** Gives every item its verdict, by sums of at most `most`. */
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
  // Neighbours under one key share its decoding and its term.
  verifyInSums(group, groupedByKey(items).flat(), MOST, lenient);
  return items.map((item) => item?.isValid === true);
}
