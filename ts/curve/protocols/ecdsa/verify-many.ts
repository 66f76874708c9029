// Batches. A key with many signatures gets a table. The rest are checked and prepared one by one, and their
// multiplications then run side by side.
import { Flag, Status, TableOf } from '../../../runtime/binding.js';
import { groupedByKey, readItems } from '../../batch-items.js';
import type { CurveInstance } from '../../bound-curve.js';
import type { Group } from '../../group.js';
import { hashOf } from '../../message.js';
import { stateOf } from '../../point.js';
import { sec1Point } from '../../codecs/sec1.js';
import { hasEndomorphism, isKoblitz } from '../../special.js';
import { hasHalvesInRange, hasHighS } from './signature.js';
import { readRequest, submit, verdictOn, verifySettings, type Request } from './verify.js';

/** With fewer jobs than these, idle lanes cost more than busy ones save, and so does each round's inversion. */
const [FEWEST_ON_LANES, FEWEST_IN_LOCKSTEP] = [4, 56];
/** As in wasm/multiply/tiny.h. */
const TINY_ORDER_BITS = 9;

/** A way to finish the jobs that were begun in `main`, up to `capacity` at once. */
interface Finisher {
  readonly main: CurveInstance;
  readonly capacity: number;
  readonly finish: (flags: number, count: number) => ArrayLike<number>;
}

function onLanes(group: Group): Finisher {
  const [main, lanes] = [group.main, group.batch].map((bound) => bound.enterWith(TableOf.baseMultiples));
  function finish(flags: number, count: number): number[] {
    main.call.write_jobs_var(count);
    if (count >= FEWEST_ON_LANES) {
      lanes.slots.jobs.set(main.slots.jobs);
      lanes.call.run_jobs_var(count);
      main.slots.jobs.set(lanes.slots.jobs);
    }
    const statuses: number[] = [];
    while (statuses.length < count) statuses.push(main.call.finish_job_var(flags, statuses.length));
    return statuses;
  }
  return { main, capacity: lanes.lanes, finish };
}

function inLockstep(group: Group, total: number): Finisher | undefined {
  const main = group.main.enterWith(TableOf.baseMultiples);
  const limit = main.call.lockstep_capacity();
  if (limit === 0) return undefined;
  // In equal shares, so that none is too small to pay.
  const shares = Math.ceil(total / limit);
  function finish(flags: number, count: number): Uint8Array {
    group.main.enterWithWorkspace().call.finish_in_lockstep_var(flags, count);
    return main.slots.result.slice(0, count);
  }
  return { main, capacity: Math.ceil(total / shares), finish };
}

function finisherFor(group: Group, total: number): Finisher | undefined {
  if (total < FEWEST_ON_LANES || group.orderBits <= TINY_ORDER_BITS) return undefined;
  if (group.batch.kernel.only) return onLanes(group);
  return total >= FEWEST_IN_LOCKSTEP ? inLockstep(group, total) : undefined;
}

/** The same request with a digest of its own, which the caller can no longer change. */
function digested(group: Group, { signature, message, key, flags }: Request): Request {
  if (!(flags & Flag.prehash)) return { signature, message: message.slice(), key, flags };
  return { signature, message: hashOf(group.main.enter(), message, flags), key, flags: flags & ~Flag.prehash };
}

type Verdicts = Map<Request, number>;

function verifySideBySide(group: Group, requests: readonly Request[], flags: number, verdicts: Verdicts): void {
  const finisher = finisherFor(group, requests.length);
  if (!finisher) {
    for (const request of requests) verdicts.set(request, verdictOn(group, request));
    return;
  }
  const begun: Request[] = [];
  requests.forEach((request, i) => {
    const status = finisher.main.call.begin_job_var(...submit(finisher.main, request), begun.length);
    if (status === Status.ok) begun.push(request);
    else verdicts.set(request, status);
    const isDue = begun.length === finisher.capacity || i === requests.length - 1;
    if (!isDue || begun.length === 0) return;
    const statuses = finisher.finish(flags, begun.length);
    begun.splice(0).forEach((job, index) => verdicts.set(job, statuses[index]));
  });
}

/** About how many signatures repay a key's table. A curve's own map speeds up verification without one. */
function fewestForTable({ description: { definition, params }, orderBits }: Group): number {
  if (isKoblitz(definition, params)) return orderBits / 2;
  return hasEndomorphism(definition, params) ? 36 : 20;
}

const hasTable = ({ flags }: Request): boolean => (flags & Flag.keyHasTable) !== 0;

/** Any other fails before its multiplication, so it repays nothing of a table. */
const needsMultiplying = (group: Group, { signature, flags }: Request): boolean =>
  hasHalvesInRange(group, signature) && !(flags & Flag.lowS && hasHighS(group, signature));

/** Stops counting at `fewest`, so that a long list costs no more than a short one. */
function repaysTable(group: Group, requests: readonly Request[], fewest: number): boolean {
  let count = 0;
  return requests.length >= fewest && requests.some((request) => needsMultiplying(group, request) && ++count >= fewest);
}

/** The requests share one key. A table that the caller did not bring is not kept. A bad key gives no verdicts. */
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
  verifySideBySide(group, others.flat(), settings.flags, verdicts);
  return requests.map((request) => !!request && verdicts.get(request) === Status.ok);
}
