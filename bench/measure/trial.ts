// Measures one experiment's cells: it prepares them, warms them up, times them in rounds and checks their answers.

import { runsHere } from '../../ts/runtime/features.js';
import type { Located } from '../cells.js';
import { LACKS } from '../lacks.js';
import { messageOf, type Omission } from '../results/run.js';
import { MIN_SAMPLES, sum } from '../statistics.js';
import { Batches } from './batches.js';
import { countSteady, type Round } from './disturbance.js';
import type { Session } from './session.js';

/** Times are milliseconds, and deadlines are readings of `Session.elapsed`. */
export interface Plan {
  /** When to finish. */
  readonly deadline: number;
  /** A cell is left out if its first few rounds would end after this. */
  readonly lastCall: number;
  /** The same for a cell that a verdict rests on. */
  readonly lastDecisiveCall: number;
  readonly rounds: number;
  readonly longestBatch: number;
  /** `false` leaves out every kind of kernel but the scalar one, as the others all need SIMD. */
  readonly simd: boolean;
}

interface Entrant {
  readonly key: string;
  readonly batches: Batches;
  /** Its batches are this many times as long as others'. */
  readonly weight: number;
  readonly checkCost: number;
}

/** Fewer rounds than this give no time at all. */
const FEWEST_ROUNDS = 3;
const MAX_WARM_UP_ROUNDS = 4;

/**
 * The error from a jittery clock falls in proportion to a batch's length, but only with the square root of the number
 * of rounds. So on such a clock, batches grow to as many as `ticks` ticks, and the rounds may drop to `roundsShare` of
 * those planned.
 */
const UNDER_JITTER = { ticks: 20, roundsShare: 0.25 };

export class Trial {
  readonly counts = new Map<string, number>();
  readonly omitted = new Map<string, Pick<Omission, 'cause' | 'error'>>();
  /** Rounds thrown away because the session was interrupted. */
  spoilt = 0;
  private readonly measured: Map<string, number>[] = [];
  private readonly entrants = new Map<string, Entrant>();
  private readonly session: Session;
  private readonly plan: Plan;
  private readonly shortestBatch: number;

  constructor(session: Session, plan: Plan) {
    this.session = session;
    this.plan = plan;
    this.shortestBatch = Math.max(1, 3 * session.stopwatch.tick);
  }

  get rounds(): readonly Round[] {
    return this.measured.length < FEWEST_ROUNDS ? [] : this.measured.filter((round) => round.size > 0);
  }

  async run(cells: readonly Located[], afterRound: () => void): Promise<void> {
    for (const cell of cells) await this.admit(cell);
    await this.warmUp();
    await this.measure(afterRound);
    for (const { key, batches } of this.entrants.values()) {
      if (this.rounds.length === 0) this.omitted.set(key, { cause: this.session.stopped ? 'stopped' : 'out of time' });
      else await this.guard(key, () => batches.workload.check());
    }
  }

  private async admit({ key, cell, decisive }: Located): Promise<void> {
    const { session, plan } = this;
    if (cell.kind === 'derived') return;
    await session.breathe();
    await session.wasInterrupted();
    const finish = session.elapsed + (MIN_SAMPLES + 2) * this.roundCost(this.shortestBatch) + this.checksCost();

    const { needs = 'scalar' } = cell;
    if (needs !== 'scalar' && !(plan.simd && runsHere(needs))) this.omitted.set(key, { cause: LACKS[needs].cause });
    else if (session.stopped) this.omitted.set(key, { cause: 'stopped' });
    else if (finish > (decisive ? plan.lastDecisiveCall : plan.lastCall))
      this.omitted.set(key, { cause: 'out of time' });
    else if (cell.kind === 'count') await this.guard(key, () => void this.counts.set(key, cell.count()));
    else {
      await this.guard(key, async () => {
        const batches = new Batches(await cell.prepare(), session.stopwatch);
        const before = session.elapsed;
        await batches.workload.check();
        const checkCost = session.elapsed - before;
        await batches.calibrate(this.shortestBatch);
        const weight = decisive && session.stopwatch.tick > 0.5 ? 2 : 1;
        this.entrants.set(key, { key, batches, weight, checkCost });
      });
    }
  }

  /** Engines optimise in the background, so each cell is revisited after the others until it stops getting faster. */
  private async warmUp(): Promise<void> {
    let unsettled = [...this.entrants.values()];
    for (let round = 0; round < MAX_WARM_UP_ROUNDS; round++) {
      if (round > 0 && this.timeLeft() < 2 * MIN_SAMPLES * this.roundCost(this.shortestBatch)) return;
      const speedingUp: Entrant[] = [];
      await this.visit(unsettled, async (entrant) => {
        if (await entrant.batches.stillSpeedingUp(this.shortestBatch)) speedingUp.push(entrant);
      });
      unsettled = speedingUp;
    }
  }

  /** Every round times every cell once, in a new order. Disturbed rounds are made up for while time remains. */
  private async measure(afterRound: () => void): Promise<void> {
    const { session, measured } = this;
    const slice = this.batchLength();
    await session.wasInterrupted();

    while (this.wantsRound(this.roundCost(slice))) {
      const round = new Map<string, number>();
      await this.visit(session.shuffled([...this.entrants.values()]), async ({ key, batches, weight }) => {
        round.set(key, await batches.sample(slice * weight));
      });
      if (await session.wasInterrupted()) this.spoilt++;
      else if (!session.stopped) measured.push(round);
      afterRound();
    }
  }

  private batchLength(): number {
    const { jitters, tick } = this.session.stopwatch;
    const rounds = this.plan.rounds * (jitters ? UNDER_JITTER.roundsShare : 1);
    const longest = Math.max(this.plan.longestBatch, jitters ? UNDER_JITTER.ticks * tick : 0);
    const fairShare = this.timeLeft() / rounds / sum([...this.entrants.values()].map(({ weight }) => weight));
    return Math.max(this.shortestBatch, Math.min(longest, 0.7 * fairShare));
  }

  private wantsRound(cost: number): boolean {
    const done = this.measured.length;
    if (this.entrants.size === 0 || this.session.stopped) return false;
    if (done < FEWEST_ROUNDS) return true;
    if (done < MIN_SAMPLES) return this.session.elapsed + cost + this.checksCost() < this.plan.lastDecisiveCall;
    if (cost > this.timeLeft()) return false;
    return done < this.plan.rounds || (done < 2 * this.plan.rounds && countSteady(this.rounds) < this.plan.rounds);
  }

  private async visit(entrants: readonly Entrant[], action: (entrant: Entrant) => Promise<void>): Promise<void> {
    this.session.stopwatch.interrupt();
    for (const entrant of entrants) {
      if (this.session.stopped) return;
      await this.session.breathe();
      await this.guard(entrant.key, () => action(entrant));
    }
  }

  /** Runs `action` for one cell. If it throws, that cell is dropped with all its times, and the other cells go on. */
  private async guard(key: string, action: () => void | Promise<void>): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.session.stopwatch.interrupt();
      this.omitted.set(key, { cause: 'failed', error: messageOf(error) });
      this.entrants.delete(key);
      for (const round of this.measured) round.delete(key);
    }
  }

  private roundCost(slice: number): number {
    const { tick } = this.session.stopwatch;
    return sum([...this.entrants.values()].map(({ batches, weight }) => batches.duration(slice * weight) + tick));
  }

  private checksCost(): number {
    return sum([...this.entrants.values()].map(({ checkCost }) => checkCost));
  }

  private timeLeft(): number {
    return this.plan.deadline - this.session.elapsed - this.checksCost();
  }
}
