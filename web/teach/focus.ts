// Which part of a table its claims are about, so that a chart opens there.

import { addressesIn } from '../../bench/cells.js';
import type { CellAddress, Claim, ClaimTest } from '../../bench/experiment.js';
import type { Sheet } from '../../bench/results/layout.js';
import type { Outcome, Run } from '../../bench/results/run.js';
import { claimIn } from './findings.js';

export interface Focus {
  /** The chart to open on. */
  readonly facet?: string;
  /** The bars of one chart that some claim compares. */
  readonly namesIn: (facet: string) => string[];
}

export const facetOf = ({ compare }: Sheet, [, row, column]: CellAddress): string =>
  compare === 'rows' ? column : row;
const nameOf = ({ compare }: Sheet, [, row, column]: CellAddress): string => (compare === 'rows' ? row : column);

/** Those that a verdict quotes. A run saved as prose does not say which, unless there was only one comparison. */
export function decidingCells(tests: readonly ClaimTest[], outcome: Outcome | undefined): CellAddress[] {
  const saved = outcome?.deciding?.cells.map(({ table, row, column }) => [table, row, column] as const);
  return saved ?? (tests.length === 1 ? addressesIn(tests[0]) : []);
}

export function focusOf(sheet: Sheet, claims: readonly Claim[], run: Run | undefined): Focus {
  const judged = [
    ...claims.map(({ id, tests }) => ({ tests, outcome: claimIn(run, id) })),
    ...claims.map(({ id, retest }) => ({ tests: retest?.tests ?? [], outcome: claimIn(run, id)?.retest })),
  ];
  const isHere = ([table]: CellAddress): boolean => table === sheet.id;
  const compared = judged.flatMap(({ tests }) => tests.flatMap(addressesIn)).filter(isHere);
  const first = judged.flatMap(({ tests, outcome }) => decidingCells(tests, outcome)).find(isHere) ?? compared.at(0);
  return {
    facet: first && facetOf(sheet, first),
    namesIn: (facet) => compared.filter((cell) => facetOf(sheet, cell) === facet).map((cell) => nameOf(sheet, cell)),
  };
}
