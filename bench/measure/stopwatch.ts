import { FieldcurveError } from '../../ts/runtime/error.js';
import { median } from '../statistics.js';

/** Milliseconds. A clock that ticks more slowly than this is coarse, and is read between its ticks. */
const FINE_TICK = 0.03;

/**
 * A clock counts as jittery if one of two consecutive ticks is typically this many times as long as the other. Random
 * steps give 1.7.
 */
const UNEVEN = 1.25;

/** About a second of readings. The coarsest clock that a browser has ticks every 100 ms. */
const MOST_READS = 2e7;

/**
 * Times work on a clock that may tick only once a millisecond. Rounded readings would tie, and a median of ties
 * looks exact while it is up to a tick out. So on a coarse clock the work starts on a tick, and the unused part
 * of its last tick is measured by counting how often the clock can be read before the next one.
 */
export class Stopwatch {
  readonly now: () => number;
  /** The clock's smallest step, in milliseconds. */
  readonly tick: number;
  readonly coarse: boolean;
  /**
   * Whether the clock steps at a random moment of each tick. A batch is then timed only to within about half a tick.
   */
  readonly jitters: boolean;
  private readonly recentReadsPerTick: number[] = [];
  private readsPerTick = 1;
  private lastTick: number | undefined;

  constructor(now: () => number) {
    this.now = now;
    const steps: number[] = [];
    const began = this.awaitTick(now()).at;
    for (let from = began; steps.length < 3 || (steps.length < 25 && from - began < 25);) {
      const { at, reads } = this.awaitTick(from);
      steps.push(at - from);
      this.noteReads(reads);
      from = at;
    }
    this.tick = median(steps);
    this.coarse = this.tick > FINE_TICK;
    const lengths = this.recentReadsPerTick;
    const unevenness = lengths.slice(1).map((length, i) => Math.max(length / lengths[i], lengths[i] / length));
    this.jitters = this.coarse && median(unevenness) > UNEVEN;
  }

  /** Call this after any work outside `time`, so that the next measurement waits for a fresh tick to start on. */
  interrupt(): void {
    this.lastTick = undefined;
  }

  /** Milliseconds that `work` took. */
  async time(work: () => void | Promise<void>): Promise<number> {
    const start = this.coarse ? (this.lastTick ?? this.align()) : this.now();
    const pending = work();
    if (pending) await pending;
    const end = this.now();
    if (!this.coarse) return end - start;

    const { at, reads } = this.awaitTick(end);
    this.lastTick = at;
    // With jitter the wait can last two ticks.
    const unused = Math.min(reads / this.readsPerTick, this.jitters ? 2 : 1) * this.tick;
    return end + this.tick - unused - start;
  }

  /** Waits out one whole tick, which also tracks the cost of a reading as the processor's speed changes. */
  private align(): number {
    const { at, reads } = this.awaitTick(this.awaitTick(this.now()).at);
    this.noteReads(reads);
    return at;
  }

  private noteReads(reads: number): void {
    if (this.recentReadsPerTick.push(reads) > 15) this.recentReadsPerTick.shift();
    this.readsPerTick = median(this.recentReadsPerTick);
  }

  private awaitTick(from: number): { at: number; reads: number } {
    for (let reads = 1; reads <= MOST_READS; reads++) {
      const at = this.now();
      if (at !== from) return { at, reads };
    }
    const advice = 'Cloudflare Workers, for one, stop it. Run the benchmark in a browser, Node, Deno or Bun.';
    const message = `The clock, performance.now(), does not advance while code runs, so nothing can be timed. ${advice}`;
    throw new FieldcurveError('UNSUPPORTED', message);
  }
}
