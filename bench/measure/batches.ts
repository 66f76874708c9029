import type { Workload } from '../experiment.js';
import { median } from '../statistics.js';
import type { Stopwatch } from './stopwatch.js';

/** Milliseconds of calls that it takes an engine to decide that code is worth optimising. */
const FIRST_WARM_UP = 6;

/** Loop counts are 32-bit integers in WebAssembly. */
const MAX_PASSES = 2 ** 30;

/**
 * A kernel takes up to twice as long if a vector that the engine has spilled to the stack straddles two pages. A run
 * that stayed at such a stack depth would give steady but wrong times. So each batch starts at a different one of a
 * page's 512 words, by passing unused arguments. The stride is odd and near the golden section of 512, which spreads
 * even a few batches evenly.
 */
const STACK = { words: 512, stride: 317 };

/** Runs one workload in batches of a chosen duration. */
export class Batches {
  readonly workload: Workload;
  private readonly stopwatch: Stopwatch;
  /** Milliseconds for one pass of the loop, in each of the last few batches. */
  private recent: number[] = [];
  private depth = 0;

  constructor(workload: Workload, stopwatch: Stopwatch) {
    this.workload = workload;
    this.stopwatch = stopwatch;
  }

  /**
   * The expected milliseconds of a batch that aims at `slice`. It is longer if a single pass takes longer than that.
   */
  duration(slice: number): number {
    return Math.max(slice, median(this.recent));
  }

  /**
   * Grows the loop from one pass until it takes about `slice` milliseconds. It uses many calls, because engines switch
   * to optimised code only between calls.
   */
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
      // Wait for two long calls in a row, since a single one may be a short call that the system interrupted.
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

  /** Runs one batch, and returns the nanoseconds for one operation. */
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
