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
  readonly format: typeof FORMAT;
  /** What the user called it. */
  readonly name?: string;
  /** When it began, in ISO 8601. */
  readonly date?: string;
  readonly mode?: (typeof MODES)[number];
  readonly stopped?: boolean;
  readonly device: Device;
  readonly experiments: readonly ExperimentRecord[];
  readonly results: readonly Result[];
  /** A claim whose cells were not all measured has no entry. */
  readonly claims: readonly ClaimResult[];
  readonly races: readonly RaceResult[];
  readonly growth: readonly Growth[];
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
  /** Absent for an experiment's first method. */
  readonly revision?: number;
  /** What the experiment said of the method that this run used, where it now says otherwise. */
  readonly words?: Words;
  readonly definitions?: readonly Definition[];
  readonly seconds: number;
  readonly rounds: number;
  /** Rounds left out because the device was disturbed or the tab hidden. */
  readonly discarded: number;
  readonly doubts?: readonly Doubt[];
  /** In place of `doubts`, in a run that was saved as prose. */
  readonly warnings?: readonly string[];
  /** The device was busy, or changed its speed. */
  readonly disturbed: boolean;
  /** A short link left some of its tables, rankings or evidence out. */
  readonly abridged?: boolean;
  /** The run was stopped during it. */
  readonly stopped?: boolean;
  /** Why the experiment as a whole could not run. */
  readonly error?: string;
}

export interface Words {
  /** In place of the lesson's. */
  readonly since?: string;
  readonly tables: Partial<Record<string, Partial<Pick<Table, 'title' | 'note'>>>>;
}

export interface Doubt {
  readonly kind: (typeof DOUBTS)[number];
  /** By kind: the rounds measured; the late times over the early ones; half an interval, as a share of its time. */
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
  /** Of a ratio that is judged by itself: whether it is above 1. */
  readonly verdict?: Verdict;
  /** Of the same: its interval is too wide for it to be quoted, or to be called a tie. */
  readonly noisy?: boolean;
}

export interface Omission extends Place {
  readonly cause: (typeof CAUSES)[number];
  readonly error?: string;
}

export interface Outcome {
  readonly verdict: Verdict;
  /** In a short link that left the ratio out: its interval was too wide to call a tie. */
  readonly noisy?: boolean;
  readonly deciding?: Deciding;
  /** In place of `deciding`, in a run that was saved as prose. A short link may have neither. */
  readonly evidence?: string;
  /** The paper's figure for `now`, on the first machine that has one. */
  readonly then?: number;
  /** The ratio that decided, with the margin for what changes between runs. */
  readonly now?: Estimate;
}

/** The comparison that decided a verdict. */
export interface Deciding {
  /** A count alone, or the cell that should be the lower and then the other. */
  readonly cells: readonly (Omit<Place, 'experiment'> & { readonly value: number })[];
  readonly unit: Unit;
  /** What a count is of. */
  readonly noun?: string;
  /** What the claim asked of them, as in `ClaimTest`. */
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
  /** The claim that was judged, where the experiment now makes another under this id. */
  readonly says?: string;
  readonly retest?: Outcome & { readonly label: string };
}

export interface RaceResult {
  readonly experiment: string;
  readonly id: string;
  /** Fastest first, and at least two. */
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
  /** Its time over the first's, with the margin of a verdict. It ties with the first unless `low` is above 1. */
  readonly behind: Estimate;
  /** Whether its kernel has its field compiled in, where the race's entrants can differ in that. */
  readonly tuned?: boolean;
}

/** A row's times grow as its fields' bits to this power. */
export interface Growth extends Omit<Place, 'column'> {
  readonly exponent: Estimate;
}

/** The tables of `peers` whose ratios are judged, and the call that each is of. */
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
