// Batches: the curve's module checks and prepares each item, and the multiplications then run side by side.
import { Flag, Status, TableOf } from '../../../runtime/binding.js';
import { readItems } from '../../batch-items.js';
import type { CurveInstance } from '../../bound-curve.js';
import type { Group } from '../../group.js';
import { feedMessage } from '../../message.js';
import { stateOf } from '../../point.js';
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
  const [main, lanes] = [group.public, group.batch].map((bound) => bound.enterWith(TableOf.baseMultiples));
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

function inLockstep({ batch }: Group, total: number): Finisher | undefined {
  const main = batch.enterWith(TableOf.baseMultiples);
  const limit = main.call.lockstep_capacity();
  if (limit === 0) return undefined;
  // In equal shares, so that none is too small to pay.
  const shares = Math.ceil(total / limit);
  function finish(flags: number, count: number): Uint8Array {
    batch.enterWithWorkspace().call.finish_in_lockstep_var(flags, count);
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
  const instance = group.public.enter();
  const length = instance.call.hash_message(...feedMessage(instance, message, flags));
  return { signature, message: instance.slots.result.slice(0, length), key, flags: flags & ~Flag.prehash };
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
  // A key with a table is quicker alone.
  const shared = requests.filter((request): request is Request => !!request && !(request.flags & Flag.keyHasTable));
  const verdicts = new Map<Request, number>();
  const finisher = finisherFor(group, shared.length);
  const begun: Request[] = [];
  if (finisher) {
    shared.forEach((request, i) => {
      const status = finisher.main.call.begin_job_var(...submit(finisher.main, request), begun.length);
      if (status === Status.ok) begun.push(request);
      else verdicts.set(request, status);
      const isDue = begun.length === finisher.capacity || i === shared.length - 1;
      if (!isDue || begun.length === 0) return;
      const statuses = finisher.finish(settings.flags, begun.length);
      begun.splice(0).forEach((job, index) => verdicts.set(job, statuses[index]));
    });
  }
  return requests.map((request) => !!request && (verdicts.get(request) ?? verdictOn(group, request)) === Status.ok);
}
