// The shape of an experiment: data that the runner measures and that the page and the command lay out.

import type { KernelName } from '../ts/runtime/features.js';
import type { Lesson } from './lesson.js';
import type { CellAddress, Family } from './names.js';

export type { CellAddress, Family };

export interface Experiment {
  readonly id: string;
  /** Short enough for a tab. */
  readonly title: string;
  readonly paper?: { readonly authors: string; readonly title: string; readonly year?: number };
  /** A few plain sentences on what is being asked. */
  readonly question: string;
  readonly lesson?: Lesson;
  /** What to call a row, a column or an entrant. Its name is a key in saved runs, and shows where it has no label. */
  readonly labels?: Readonly<Record<string, string>>;
  /**
   * Increase this when a table's method changes but its names do not, so that a stored run keeps its own description.
   */
  readonly revision?: number;
  /** The definitions of the entrants that the user chose. */
  readonly definitions?: readonly Definition[];
  readonly tables: readonly Table[];
  readonly claims: readonly Claim[];
  /** The first is the experiment's answer to "which is fastest?". */
  readonly races?: readonly Race[];
  /** Cells that a slow device must not leave out, though no claim rests on them. */
  readonly measuredFirst?: readonly CellAddress[];
  /** Seconds kept for it in a quick run of everything, where its share by the number of cells would be too few. */
  readonly reservedSeconds?: number;
  /**
   * Runs each cell on whatever WebAssembly memory the engine gives, as a program would. By default all cells get the
   * same kind: see measure/memories.ts.
   */
  readonly anyMemory?: boolean;
}

/** All that it takes to race an entrant again. */
export interface Definition {
  /** The name of its row in the tables, in which a long prime is abbreviated. */
  readonly name: string;
  /** The field in full, in the notation that the page and the command read. Absent if the run saved only the name. */
  readonly field?: string;
  /** A named curve's name, or a custom one's parameters. */
  readonly curve?: string;
}

/** An experiment whose code is fetched only when its turn comes. */
export interface LazyExperiment {
  readonly id: string;
  /** About how many cells it times, for its share of the time budget. */
  readonly timedCells: number;
  readonly load: () => Promise<Experiment>;
}

export interface Table {
  /** Saved in results, like row and column names, so none of the three changes once released. */
  readonly id: string;
  readonly title: string;
  readonly note?: string;
  readonly rows: readonly string[];
  readonly columns: readonly string[];
  /** A row and a column need not have a cell where they cross. */
  readonly cells: readonly Cell[];
  /** The paper's figures for this table, one set for each machine that it used. */
  readonly printed?: readonly PrintedFigures[];
  /** Whether a chart sets the rows against each other within a column, or the columns within a row. */
  readonly compare: 'rows' | 'columns';
  /** Columns in which more is faster. They get no bars, since a long bar means slow. */
  readonly speedUps?: readonly string[];
  /** Each row is one family at several sizes, and gets an exponent fitted to its times. */
  readonly grows?: boolean;
}

export interface PrintedFigures {
  readonly source: string;
  readonly machine: string;
  /** Exactly as printed, including the paper's mistakes. */
  readonly values: Figures;
  /** Corrections of those mistakes. The table's note explains them. */
  readonly corrected?: Figures;
}

/** By row, then column, in the unit of the matching cell: times are nanoseconds. */
export type Figures = Readonly<Record<string, Readonly<Record<string, number>>>>;

export type Unit = 'ns' | 'count' | 'ratio';

export type Cell = TimedCell | CountedCell | DerivedCell;

interface Placed {
  readonly row: string;
  readonly column: string;
  readonly subject?: Subject;
}

/** The field behind a figure, and the kernel that this engine gave it. */
export interface Subject {
  readonly bits: number;
  readonly family: Family;
  readonly kernel: KernelName;
  /** A tuned kernel has its field compiled in. A general one reads it from memory. */
  readonly tuned: boolean;
  /** The largest field that a general kernel takes, in bits. */
  readonly sizeClass?: number;
}

interface Measured extends Placed {
  /** Where the engine cannot run this kind of kernel, the cell is left out and says why. Default `'scalar'`. */
  readonly needs?: KernelName;
}

export interface TimedCell extends Measured {
  readonly kind: 'time';
  /** A remark to show with the time, such as which kernel this engine was given. */
  readonly remark?: () => string;
  /** Nothing is compiled or computed before this call. */
  readonly prepare: () => Workload | Promise<Workload>;
}

export interface Workload {
  /**
   * Runs the routine `count` times, each result feeding the next. Cells may share a module, so a workload must not rely
   * on the module's memory between calls.
   */
  run(count: number): void | Promise<void>;
  /** Runs the same loop and throws `WRONG_ANSWER` unless it ends on a known answer. Called before and after timing. */
  check(): void | Promise<void>;
  /** Operations in one pass of the loop, where a pass works on several lanes or a batch. Default 1. */
  readonly operations?: number;
}

export interface CountedCell extends Measured {
  readonly kind: 'count';
  /** Runs the real kernels with counters, on seeded inputs. */
  readonly count: () => number;
}

export interface DerivedCell extends Placed {
  readonly kind: 'derived';
  readonly unit: Unit;
  readonly from: readonly CellAddress[];
  /**
   * Must be monotonic in each input, because the result's interval is computed from the ends of the inputs' intervals.
   */
  readonly derive: (values: readonly number[]) => number;
  /** A remark to show with the value, such as which input was the faster. */
  readonly remark?: (values: readonly number[]) => string;
  /** A ratio that gets a verdict of its own, on whether it is above 1. */
  readonly judged?: boolean;
}

/** A claim holds if every test holds, fails if any test fails, and is otherwise too close to call. */
export interface Claim {
  readonly id: string;
  readonly says: string;
  /** What a reader must know beside the verdict, such as an exception that the paper makes, or an uneven comparison. */
  readonly note?: string;
  readonly tests: readonly ClaimTest[];
  /** The same tests on other cells, such as our best kernels. They add to the evidence and never to the verdict. */
  readonly retest?: { readonly label: string; readonly tests: readonly ClaimTest[] };
}

export type ClaimTest = RatioTest | CountTest;

/**
 * Tests that `higher` / `lower` is above `factor` and below `atMost`. The result is too close to call if the ratio's
 * interval contains either bound.
 */
export interface RatioTest {
  readonly lower: CellAddress;
  readonly higher: CellAddress;
  /** Default 1. */
  readonly factor?: number;
  readonly atMost?: number;
  /** The paper's ratio, where it does not follow from the two cells' printed figures. */
  readonly then?: number;
  /** What the cells count, such as "bytes". */
  readonly noun?: string;
}

/** A count is within 4% of a printed figure. */
export interface CountTest {
  readonly count: CellAddress;
  readonly near: number;
  readonly noun?: string;
}

/** Several curves at the same work. */
export interface Race {
  readonly id: string;
  readonly title: string;
  /** What is timed, as a sentence. */
  readonly note: string;
  readonly entrants: readonly Entrant[];
  /** In bits, where the experiment has a race at each of several sizes. */
  readonly size?: number;
}

export interface Entrant {
  readonly name: string;
  readonly group: Strength;
  readonly tuned?: boolean;
  /** The library neither signs nor agrees keys with it. */
  readonly isLabOnly?: boolean;
  /** The entrant's time is the geometric mean of these cells. */
  readonly times: readonly CellAddress[];
}

/** The security that an entrant's group gives. */
export interface Strength {
  /** The length of its prime order. */
  readonly bits: number;
  /** log₂ of the group operations that Pollard's rho takes. */
  readonly security: number;
  /** Why the true figure may be lower. */
  readonly caution?: string;
}
