// Many claims by one sum of points. Where that fails, smaller sums and then single checks find the bad ones.
import { Hash, SLOT_BYTES, Status } from '../../../runtime/binding.js';
import { concatBytes } from '../../../runtime/bytes.js';
import { readItems } from '../../batch-items.js';
import type { Group } from '../../group.js';
import { feedMessage } from '../../message.js';
import { enterToVerify, makeClaim } from './verify.js';

interface Item {
  readonly claim: Uint8Array;
  isValid?: boolean;
}

/** Fewer than this are as quick one by one. More than the most would gain little, and lose more to one bad claim. */
const [FEWEST, MOST] = [5, 4096];
const PARTS = 8;
const FEWEST_IN_PART = 16;

function* runsOf<T>(items: readonly T[], length: number): Generator<readonly T[]> {
  for (let first = 0; first < items.length; first += length) yield items.slice(first, first + length);
}

/** Gives every item its verdict if their sum holds, and otherwise none. */
function verifyAsOneSum(group: Group, items: readonly Item[], lenient: boolean): boolean {
  if (items.length < FEWEST) return false;
  const claims = items.map(({ claim }) => claim);
  const instance = group.batch.enterWithWorkspace();
  instance.call.hash_message(...feedMessage(instance, concatBytes(...claims), Hash.sha512));
  instance.call.start_batch(items.length);
  const runs = [...runsOf(claims, Math.floor(SLOT_BYTES.message / claims[0].length))];
  const isWellFormed = runs.flatMap((run) => {
    instance.writeMessage(concatBytes(...run));
    instance.call.add_claims_var(run.length, Number(lenient));
    return [...instance.slots.result.subarray(0, run.length)];
  });
  if (!instance.call.batch_holds_var()) return false;
  items.forEach((item, i) => (item.isValid = isWellFormed[i] === 1));
  return true;
}

/** The parts are tried only while about half of them hold, so the worst case stays under twice the single checks. */
function verifyRun(group: Group, items: readonly Item[], lenient: boolean): void {
  if (verifyAsOneSum(group, items, lenient)) return;
  let credit = items.length > FEWEST_IN_PART * 2 ? 2 : 0;
  for (const part of runsOf(items, Math.max(FEWEST_IN_PART, Math.ceil(items.length / PARTS)))) {
    if (credit > 0) credit += verifyAsOneSum(group, part, lenient) ? 1 : -1;
    for (const item of part.filter(({ isValid }) => isValid === undefined)) {
      const instance = enterToVerify(group);
      instance.slots.result.set(item.claim);
      item.isValid = instance.call.verify_claim_var(Number(lenient)) === Status.ok;
    }
  }
}

export function verifyMany(group: Group, given: unknown, lenient: boolean): boolean[] {
  const items = readItems(given, (values, where): Item | undefined => {
    const size = makeClaim(group, values, where);
    return size ? { claim: enterToVerify(group).slots.result.slice(0, size) } : undefined;
  });
  const claimed = items.filter((item) => item !== undefined);
  for (const run of runsOf(claimed, MOST)) verifyRun(group, run, lenient);
  return items.map((item) => item?.isValid === true);
}
