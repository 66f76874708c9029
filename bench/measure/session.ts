import { Stopwatch } from './stopwatch.js';

export interface SessionOptions {
  /** An `AbortSignal` that ends the run early. The run still resolves, with what was measured and checked by then. */
  readonly signal?: {
    /** Whether the run should stop. */
    readonly aborted: boolean;
  };
  /**
   * The runner calls this between rounds. It resolves once it is fair to measure again, with `true` if the last round
   * is not to be trusted, as when the tab was hidden. The wait is not charged to the time budget.
   */
  readonly interrupted?: () => boolean | Promise<boolean>;
  /** The clock, in milliseconds. The default is `performance.now`. */
  readonly now?: () => number;
  /** The source of randomness that shuffles each round. The default is `Math.random`. */
  readonly random?: () => number;
}

/** Milliseconds of work between turns of the event loop. A request to stop can only arrive during such a turn. */
const BREATH_EVERY = 150;

/** What the experiments of one run share: the clock, the signal to stop, and regular turns of the event loop. */
export class Session {
  readonly stopwatch: Stopwatch;
  private readonly options: SessionOptions;
  private readonly onBreath: () => void;
  private origin: number;
  private lastBreath = 0;
  private lastAsked = 0;

  constructor(options: SessionOptions, onBreath: () => void) {
    const now = options.now ?? (() => performance.now());
    this.options = options;
    this.onBreath = onBreath;
    this.origin = now();
    this.stopwatch = new Stopwatch(now);
  }

  /** Milliseconds charged to the budget so far. */
  get elapsed(): number {
    return this.stopwatch.now() - this.origin;
  }

  get stopped(): boolean {
    return this.options.signal?.aborted ?? false;
  }

  /** Reports progress and yields to the event loop, if `BREATH_EVERY` milliseconds have passed since it last did. */
  async breathe(): Promise<void> {
    if (this.elapsed - this.lastBreath < BREATH_EVERY) return;
    this.onBreath();
    this.lastBreath = this.elapsed;
    await new Promise((resolve) => setTimeout(resolve));
    this.stopwatch.interrupt();
  }

  /** Whether the work since the last call is spoilt. */
  async wasInterrupted(): Promise<boolean> {
    this.stopwatch.interrupt();
    if (!this.options.interrupted) return false;
    const interrupted = await this.options.interrupted();
    // A hidden tab may be frozen at any point, so none of the time since the last answer is charged.
    if (interrupted) this.origin = this.stopwatch.now() - this.lastAsked;
    this.lastAsked = this.elapsed;
    this.lastBreath = Math.min(this.lastBreath, this.lastAsked);
    return interrupted;
  }

  /** Waits for something that is not measuring, such as a download, and charges none of it to the budget. */
  async uncharged<T>(work: () => Promise<T>): Promise<T> {
    const before = this.elapsed;
    try {
      return await work();
    } finally {
      this.origin = this.stopwatch.now() - before;
    }
  }

  shuffled<T>(items: readonly T[]): T[] {
    const random = this.options.random ?? Math.random;
    const order = [...items];
    for (let i = order.length - 1; i > 0; i--) {
      const j = Math.floor(random() * (i + 1));
      [order[i], order[j]] = [order[j], order[i]];
    }
    return order;
  }
}
