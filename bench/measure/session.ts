import { Stopwatch } from './stopwatch.js';

export interface SessionOptions {
  /** Ends the run early. What has been measured and checked by then is kept. */
  readonly signal?: { readonly aborted: boolean };
  /**
   * Asked between rounds. Resolves once it is fair to measure again, with `true` if the last round is not to be
   * trusted, as when the tab was hidden. The wait is not charged to the time budget.
   */
  readonly interrupted?: () => boolean | Promise<boolean>;
  /** Milliseconds. Defaults to `performance.now`. */
  readonly now?: () => number;
  /** For the order of each round. Defaults to `Math.random`. */
  readonly random?: () => number;
}

/** Milliseconds of work between turns of the event loop, which is where Stop arrives. */
const BREATH_EVERY = 150;

/** What the experiments of one run share: the clock, the wish to stop, and a turn for the event loop. */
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

  /** Lets messages and progress through, if it is time to. */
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
