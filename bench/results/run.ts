// A run: what was measured and what was decided, as data. Members may be added; none may change its meaning.

import type { Definition, Family, Strength, Subject, Table, Unit } from '../experiment.js';
import type { Estimate } from '../statistics.js';

export const FORMAT = 1;
export const UNITS = ['ns', 'count', 'ratio'] as const satisfies readonly Unit[];
export const VERDICTS = ['holds', 'fails', 'too close'] as const;
export const CAUSES = [
  'needs SIMD',
  'out of time',
  'stopped',
  'failed',
  'needs wide arithmetic',
  'needs fused multiply-add',
] as const;
export const MODES = ['quick', 'thorough'] as const;
export const DOUBTS = ['few rounds', 'drift', 'noise'] as const;
export const FAMILIES = ['general prime', 'special prime', 'binary', 'extension'] as const satisfies readonly Family[];

export type Verdict = (typeof VERDICTS)[number];

export interface Run {
  /** The version of this data format. Members may be added within a version, but none changes its meaning. */
  readonly format: typeof FORMAT;
  /** The name that the user gave the run, if any. */
  readonly name?: string;
  /** When the run began, in ISO 8601. */
  readonly date?: string;
  /** Whether the run kept to a time budget (`'quick'`) or measured everything (`'thorough'`). */
  readonly mode?: (typeof MODES)[number];
  /** This is `true` if the run was ended early. */
  readonly stopped?: boolean;
  /** The JavaScript engine and the machine that the run was measured on. */
  readonly device: Device;
  /** A record of each experiment: how many seconds and rounds it took, and any doubts or error. */
  readonly experiments: readonly ExperimentRecord[];
  /**
   * Every figure, by experiment, table, row and column. Each has a `value`, an interval from `low` to `high`, and a
   * `unit`, which is nanoseconds, a count or a ratio.
   */
  readonly results: readonly Result[];
  /** The verdict on each claim that was tested. A claim that was not fully measured has no entry. */
  readonly claims: readonly ClaimResult[];
  /** The standings of each race, fastest first, with a winner if one is clearly ahead. */
  readonly races: readonly RaceResult[];
  /** For rows that were timed at several sizes, the power of the field's bits by which their time grows. */
  readonly growth: readonly Growth[];
  /** The figures that were not measured, each with the cause. */
  readonly omitted: readonly Omission[];
}

export interface Device {
  readonly engine: string;
  readonly simd: boolean;
  /** The processor or model where the platform tells it, or a name that the user gave. */
  readonly machine?: string;
  readonly system?: string;
  readonly cores?: number;
  /** The clock's smallest step, in nanoseconds. */
  readonly tick?: number;
}

export interface ExperimentRecord {
  readonly id: string;
  /** The version of the experiment's method. It is absent for the first version. */
  readonly revision?: number;
  /** The experiment's text as it was for this run's method, where today's text differs. */
  readonly words?: Words;
  readonly definitions?: readonly Definition[];
  readonly seconds: number;
  readonly rounds: number;
  /** Rounds left out because the device was disturbed or the tab hidden. */
  readonly discarded: number;
  readonly doubts?: readonly Doubt[];
  /** A run that was saved as prose has these sentences in place of `doubts`. */
  readonly warnings?: readonly string[];
  /** The device was busy, or changed its speed. */
  readonly disturbed: boolean;
  /** Whether the run came from a short link that left out some of this experiment's tables, rankings or evidence. */
  readonly abridged?: boolean;
  /** Whether the run was stopped during this experiment. */
  readonly stopped?: boolean;
  /** Why the experiment as a whole could not run. */
  readonly error?: string;
}

export interface Words {
  /** Replaces the `since` text of the experiment's lesson. */
  readonly since?: string;
  readonly tables: Partial<Record<string, Partial<Pick<Table, 'title' | 'note'>>>>;
}

export interface Doubt {
  readonly kind: (typeof DOUBTS)[number];
  /**
   * For 'few rounds', the number of rounds measured. For 'drift', the late times divided by the early ones. For
   * 'noise', half the width of an interval, as a share of its time.
   */
  readonly size: number;
}

export interface Place {
  readonly experiment: string;
  readonly table: string;
  readonly row: string;
  readonly column: string;
}

export interface Result extends Place, Estimate, Partial<Subject> {
  readonly unit: Unit;
  readonly remark?: string;
  /** For a ratio that gets a verdict of its own, whether it is above 1. */
  readonly verdict?: Verdict;
  /** For such a ratio, whether its interval is too wide to quote it or to call it a tie. */
  readonly noisy?: boolean;
}

export interface Omission extends Place {
  readonly cause: (typeof CAUSES)[number];
  readonly error?: string;
}

export interface Outcome {
  readonly verdict: Verdict;
  /** Set in a short link that left the ratio out, if its interval was too wide to call a tie. */
  readonly noisy?: boolean;
  readonly deciding?: Deciding;
  /** A run that was saved as prose has this sentence in place of `deciding`. A short link may have neither. */
  readonly evidence?: string;
  /** The paper's figure for the ratio in `now`, on the first of its machines that has one. */
  readonly then?: number;
  /** The measured ratio that decided the verdict. Its interval includes a margin for variation between runs. */
  readonly now?: Estimate;
}

/** The comparison that decided a verdict. */
export interface Deciding {
  /** Either one count, or two cells: first the one that the claim says is lower, and then the other. */
  readonly cells: readonly (Omit<Place, 'experiment'> & { readonly value: number })[];
  readonly unit: Unit;
  /** The name of the thing that is counted. */
  readonly noun?: string;
  /** This and the next two are the bounds that the claim sets on the cells, as in `ClaimTest`. */
  readonly factor?: number;
  readonly atMost?: number;
  readonly near?: number;
  /** The paper's ratio on each of its machines. */
  readonly printed?: readonly number[];
  /** How many comparisons the claim makes, and how many of them came out as this one did. */
  readonly comparisons: number;
  readonly alike: number;
}

export interface ClaimResult extends Outcome {
  readonly id: string;
  /** The text of the claim that was judged, if the experiment now makes a different claim under this id. */
  readonly says?: string;
  readonly retest?: Outcome & { readonly label: string };
}

export interface RaceResult {
  readonly experiment: string;
  readonly id: string;
  /** The entrants, fastest first. There are at least two. */
  readonly standings: readonly Standing[];
  /** Absent unless every other entrant is clearly behind the first. */
  readonly winner?: string;
  /** There is no winner and no tie: the entrants' intervals were too wide for either. */
  readonly noisy: boolean;
}

export interface Standing extends Strength {
  readonly name: string;
  /** Nanoseconds. */
  readonly time: Estimate;
  /** Its time divided by the fastest entrant's, with a verdict's margin. The two tie unless `low` is above 1. */
  readonly behind: Estimate;
  /** Whether its kernel was compiled for its field alone. It is set only in races whose entrants can differ in that. */
  readonly tuned?: boolean;
}

/** A row's times grow as its fields' bits to this power. */
export interface Growth extends Omit<Place, 'column'> {
  readonly exponent: Estimate;
}

/** The tables of the `peers` experiment whose ratios get a verdict, each with the call that it times. */
export const PEER_CALLS: ReadonlyMap<string, string> = new Map([
  ['sign-ratio', 'signing'],
  ['verify-ratio', 'verifying'],
  ['ecdh-ratio', 'ECDH'],
]);

export const isPeerRatio = ({ experiment, table }: Place): boolean => experiment === 'peers' && PEER_CALLS.has(table);

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Whether an experiment or a cell threw, as opposed to a claim not holding. */
export function hasFailures(run: Run): boolean {
  return run.experiments.some(({ error }) => error) || run.omitted.some(({ cause }) => cause === 'failed');
}
