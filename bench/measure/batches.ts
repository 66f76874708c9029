import type { Workload } from '../experiment.js';
import { median } from '../statistics.js';
import type { Stopwatch } from './stopwatch.js';

/** Milliseconds of calls that it takes an engine to decide that code is worth optimising. */
const FIRST_WARM_UP = 6;

/** Loop counts are 32-bit integers in WebAssembly. */
const MAX_PASSES = 2 ** 30;

/**
 * Where a vector that the engine has spilt lies across two pages of the stack, a kernel takes up to twice as long. A run
 * that stayed at such a depth would be steady and wrong. So each batch starts at another of a page's 512 words, pushed
 * there by unused arguments. The stride is odd, and near the golden section, which spreads even a few batches evenly.
 */
const STACK = { words: 512, stride: 317 };

/** Runs one workload in batches of a chosen duration. */
export class Batches {
  readonly workload: Workload;
  private readonly stopwatch: Stopwatch;
  /** Milliseconds a pass of the loop, in the last few batches. */
  private recent: number[] = [];
  private depth = 0;

  constructor(workload: Workload, stopwatch: Stopwatch) {
    this.workload = workload;
    this.stopwatch = stopwatch;
  }

  /** Milliseconds that a batch aimed at `slice` should take: a slow routine cannot run less than once. */
  duration(slice: number): number {
    return Math.max(slice, median(this.recent));
  }

  /** Grows the loop from one pass to about `slice`, in many calls, since engines swap code only between calls. */
  async calibrate(slice: number): Promise<void> {
    const { now, tick } = this.stopwatch;
    const began = now();
    let previous: number | undefined;
    for (let passes = 1; passes <= MAX_PASSES;) {
      const start = now();
      await this.workload.run(passes);
      const end = now();
      const took = Math.max(end - start, tick);
      const perPass = took >= slice / 2 ? took / passes : undefined;
      // Two long calls running, since one may be a short call that the system interrupted.
      if (perPass && previous && end - began >= FIRST_WARM_UP) {
        this.recent = [Math.min(perPass, previous)];
        return;
      }
      previous = perPass;
      passes = Math.ceil(passes * Math.min(8, slice / took));
    }
    throw new Error('The loop takes no longer as its count grows, so it cannot be timed.');
  }

  /** Runs a batch and says whether it was still clearly faster than the one before. */
  async stillSpeedingUp(slice: number): Promise<boolean> {
    const before = Math.min(...this.recent);
    await this.sample(slice);
    this.recent = this.recent.slice(-1);
    return this.recent[0] < before * 0.85;
  }

  /** Nanoseconds an operation. */
  async sample(slice: number): Promise<number> {
    const passes = Math.min(MAX_PASSES, Math.max(1, Math.round(slice / median(this.recent))));
    this.depth = (this.depth + STACK.stride) % STACK.words;
    const padding = new Array<undefined>(this.depth);
    const run: (...unused: undefined[]) => void | Promise<void> = () => this.workload.run(passes);
    // A reading of zero would make the next batch endless.
    const took = Math.max(await this.stopwatch.time(() => run(...padding)), this.stopwatch.tick);
    this.recent = [...this.recent.slice(-2), took / passes];
    return (took * 1e6) / passes / (this.workload.operations ?? 1);
  }
}
