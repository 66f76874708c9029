// Batches: the curve's module checks and prepares each item, and four multiplications run at once on SIMD lanes.
import { requireArray } from '../runtime/arguments.js';
import { wrongType } from '../runtime/error.js';
import type { Instance } from '../runtime/instance.js';
import { Flag, Slot, Status, TableKind } from './calls.js';
import type { Engine } from './engine.js';
import { readRequest, submit, verdictOn, verifySettings, type Request } from './verify.js';

/** With fewer jobs than this, the idle lanes cost more than the busy ones save. */
const FEWEST_JOBS = 3;
/** As in wasm/multiply/tiny.h. */
const TINY_ORDER_BITS = 9;

function copyJobs(from: Instance, to: Instance, length: number): void {
  const start = from.io + Slot.jobs;
  to.bytes.set(from.bytes.subarray(start, start + length), to.io + Slot.jobs);
}

function verifyOnLanes(engine: Engine, laneEngine: Engine, requests: readonly (Request | undefined)[]): boolean[] {
  const [main, lanes] = [engine.enter(), laneEngine.enter()];
  engine.useTable(main, TableKind.baseMultiples);
  laneEngine.useTable(lanes, TableKind.baseMultiples);
  const answers = requests.map(() => false);
  const jobs: { index: number; flags: number }[] = [];

  const finishJobs = (): void => {
    if (jobs.length > 0) main.call.write_jobs_var(jobs.length);
    if (jobs.length >= FEWEST_JOBS) {
      const length = lanes.call.jobs_bytes();
      copyJobs(main, lanes, length);
      lanes.call.run_jobs_var(jobs.length);
      copyJobs(lanes, main, length);
    }
    jobs.splice(0).forEach(({ index, flags }, job) => {
      answers[index] = main.call.finish_job_var(flags, job) === Status.ok;
    });
  };

  requests.forEach((request, index) => {
    if (!request) return;
    if (request.flags & Flag.keyHasTable) answers[index] = verdictOn(engine, request) === Status.ok;
    else if (submit(main, 'begin_job_var', request, jobs.length) === Status.ok)
      jobs.push({ index, flags: request.flags });
    if (jobs.length === lanes.lanes) finishJobs();
  });
  finishJobs();
  return answers;
}

/** `laneEngine` is given where the curve has a module for batches. */
export function verifyMany(
  engine: Engine,
  laneEngine: Engine | undefined,
  items: unknown,
  options: unknown,
): boolean[] {
  const settings = verifySettings(engine, options);
  // All are read first: a getter among them could call the library in the middle of a batch.
  const requests = Array.from(requireArray(items, 'items'), (item, i) => {
    if (typeof item !== 'object' || item === null) {
      throw wrongType(`items[${i}]`, 'an object with signature, message and publicKey', item);
    }
    const { signature, message, publicKey } = item as Record<string, unknown>;
    return readRequest(engine, settings, [signature, message, publicKey], `items[${i}].`);
  });
  if (laneEngine && requests.length >= FEWEST_JOBS && engine.orderBits > TINY_ORDER_BITS) {
    return verifyOnLanes(engine, laneEngine, requests);
  }
  return requests.map((request) => request !== undefined && verdictOn(engine, request) === Status.ok);
}
