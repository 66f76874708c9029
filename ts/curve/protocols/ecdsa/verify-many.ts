// Verifies batches. A key with many signatures gets a table. The other signatures are checked and prepared one by one,
// and their multiplications then run in lockstep, which lets each step share one inversion among them all.
import { Flag, Status, TableOf } from '../../../runtime/binding.js';
import { groupedByKey, privateCopy, readItems } from '../../batch-items.js';
import type { Group } from '../../group.js';
import { hashOf } from '../../message.js';
import { stateOf } from '../../point.js';
import { sec1Point } from '../../codecs/sec1.js';
import { hasEndomorphism, isKoblitz } from '../../special.js';
import { hasHalvesInRange, hasHighS } from './signature.js';
import { readRequest, submit, verdictOn, verifySettings, type Request } from './verify.js';

/**
 * With fewer jobs than these, each round's inversion costs more than its affine formulas save. A tuned kernel's
 * products are cheaper, so it saves less.
 */
const FEWEST_IN_LOCKSTEP = { general: 48, tuned: 90 };
/** A message up to this long is copied, which is cheaper than hashing it in a call of its own. */
const SHORT_MESSAGE_BYTES = 256;
/** As in wasm/multiply/tiny.h. */
const TINY_ORDER_BITS = 9;

/** The same request with a message or a digest of its own, which the caller can no longer change. */
function digested(group: Group, { signature, message, key, flags }: Request): Request {
  if (!(flags & Flag.prehash) || message.length <= SHORT_MESSAGE_BYTES) {
    return { signature, message: privateCopy(message), key, flags };
  }
  return { signature, message: hashOf(group.main.enter(), message, flags), key, flags: flags & ~Flag.prehash };
}

type Verdicts = Map<Request, number>;

/** There are at most as many requests as the module's `lockstep_capacity`. */
function verifyInLockstep(group: Group, requests: readonly Request[], flags: number, verdicts: Verdicts): void {
  const instance = group.main.enterWith(TableOf.baseMultiples);
  const begun: Request[] = [];
  for (const request of requests) {
    const status = instance.call.begin_job_var(...submit(instance, request), begun.length);
    if (status === Status.ok) begun.push(request);
    else verdicts.set(request, status);
  }
  if (begun.length > 0) group.main.enterWithWorkspace().call.finish_in_lockstep_var(flags, begun.length);
  begun.forEach((request, index) => verdicts.set(request, instance.slots.result[index]));
}

/** Verifies in lockstep while enough requests remain, if the module can, and then verifies the rest one by one. */
function verifyUnderManyKeys(group: Group, requests: readonly Request[], flags: number, verdicts: Verdicts): void {
  const fewest = FEWEST_IN_LOCKSTEP[group.main.kernel.constants ? 'general' : 'tuned'];
  let done = 0;
  while (requests.length - done >= fewest && group.orderBits > TINY_ORDER_BITS) {
    const { call } = group.main.enter();
    if (!Object.hasOwn(call, 'lockstep_capacity')) break;
    const share = requests.slice(done, done + call.lockstep_capacity());
    verifyInLockstep(group, share, flags, verdicts);
    done += share.length;
  }
  for (const request of requests.slice(done)) verdicts.set(request, verdictOn(group, request));
}

/**
 * About how many signatures repay the cost of a key's table. It takes more on a curve with an endomorphism, which
 * verifies quickly without one.
 */
function fewestForTable({ description: { definition, params }, orderBits }: Group): number {
  if (isKoblitz(definition, params)) return orderBits / 2;
  return hasEndomorphism(definition, params) ? 36 : 20;
}

const hasTable = ({ flags }: Request): boolean => (flags & Flag.keyHasTable) !== 0;

/** Whether a request gets as far as its multiplication. One that fails earlier gains nothing from a table. */
const needsMultiplying = (group: Group, { signature, flags }: Request): boolean =>
  hasHalvesInRange(group, signature) && !(flags & Flag.lowS && hasHighS(group, signature));

/** Stops counting at `fewest`, so that a long list costs no more than a short one. */
function repaysTable(group: Group, requests: readonly Request[], fewest: number): boolean {
  let count = 0;
  return requests.length >= fewest && requests.some((request) => needsMultiplying(group, request) && ++count >= fewest);
}

/** Verifies requests that share one key. A table built here is not kept. A bad key sets no verdicts, so all fail. */
function verifyByTable(group: Group, requests: readonly Request[], verdicts: Verdicts): void {
  const chosen = requests.find(hasTable) ?? requests[0];
  const key = chosen.flags & Flag.keyIsRecord ? chosen.key : sec1Point(group, chosen.key)?.record;
  if (!key) return;
  const flags = chosen.flags | Flag.keyIsRecord | Flag.keyHasTable;
  for (const request of requests) verdicts.set(request, verdictOn(group, { ...request, key, flags }));
}

export function verifyMany(group: Group, items: unknown, options: unknown): boolean[] {
  const settings = verifySettings(group, options);
  const requests = readItems(
    items,
    (values, where) => {
      const request = readRequest(group, settings, values, where);
      return request && digested(group, request);
    },
    stateOf,
  );
  const verdicts: Verdicts = new Map();
  const others: Request[][] = [];
  const fewest = fewestForTable(group);
  for (const underKey of groupedByKey(requests)) {
    if (underKey.some(hasTable) || repaysTable(group, underKey, fewest)) verifyByTable(group, underKey, verdicts);
    else others.push(underKey);
  }
  verifyUnderManyKeys(group, others.flat(), settings.flags, verdicts);
  return requests.map((request) => !!request && verdicts.get(request) === Status.ok);
}
