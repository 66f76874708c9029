// The text and pictures that present an experiment: its background, and which of its figures to show first.

import type { CellAddress, Family } from './names.js';

export interface Lesson {
  /** One line, for a list of experiments. */
  readonly about: string;
  /** The paper's answer to the experiment's question. */
  readonly found?: string;
  /** This device's answer to each part of the question, for an experiment whose first race does not give the answer. */
  readonly answers?: readonly Answer[];
  /** What separates this device from the paper's, or why the answer is as it is. */
  readonly since: string;
  /** By claim. These are likely causes: no run tests them. */
  readonly reasons?: Partial<Record<string, Reason>>;
  /** By the name of a row, a column or an entrant. */
  readonly families?: Readonly<Record<string, Family>>;
  /** Columns that are not families of field. Each gets its own colour. */
  readonly rivals?: readonly string[];
  readonly pictures?: readonly Picture[];
}

export type Answer =
  | { readonly claim: string }
  /** In `says`, {0} stands for the first cell's figure, and so on. {least} names the rows that may have the lowest. */
  | { readonly says: string; readonly cells: readonly CellAddress[] };

/** Why a claim's effect may be weaker or stronger than in the paper. */
export interface Reason {
  readonly weaker?: string;
  readonly stronger?: string;
  /** If set, the reason is shown only when the deciding comparison involves this row. */
  readonly onlyFor?: string;
}

export type Picture = LinesPicture | ThenAndNowPicture | BarsPicture;

export interface LinesPicture {
  readonly title: string;
  /** What the horizontal axis shows, and the values to mark on it. */
  readonly across: string;
  readonly ticks: readonly number[];
  readonly scale: 'linear' | 'logarithmic';
  readonly lines: readonly Line[];
}

export interface Line {
  readonly name: string;
  /** An x of 'bits' stands for the size of the field that the run used in that cell. */
  readonly points: readonly (readonly [x: number | 'bits', cell: CellAddress])[];
  /** Draws the paper's figures for the cells, from its first machine. */
  readonly isPrinted?: boolean;
}

/** One row or column of a table, on this device and on the paper's machines. */
export interface ThenAndNowPicture {
  readonly title: string;
  readonly table: string;
  readonly facet: string;
}

/** The same row of several tables, each as a group of bars. */
export interface BarsPicture {
  readonly title: string;
  readonly facet: string;
  /** The column that the others' ratios are taken against. */
  readonly base: string;
  /** By the group's label: the table of times, and that of their judged ratios. */
  readonly tables: Readonly<Record<string, readonly [times: string, ratios: string]>>;
}

export const allOf = (family: Family, names: readonly string[]): Record<string, Family> =>
  Object.fromEntries(names.map((name) => [name, family]));
