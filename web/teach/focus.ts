// Which part of a table its claims are about, so that a chart opens there.

import { addressesIn } from '../../bench/cells.js';
import type { CellAddress, Claim, ClaimTest } from '../../bench/experiment.js';
import type { Sheet } from '../../bench/results/layout.js';
import { roomOf } from '../../bench/verdict.js';

export interface Focus {
  /** The chart to open on. */
  readonly facet?: string;
  /** The bars of one chart that some claim compares. */
  readonly labelsIn: (facet: string) => string[];
}

export const facetOf = ({ compare }: Sheet, [, row, column]: CellAddress): string =>
  compare === 'rows' ? column : row;
const labelOf = ({ compare }: Sheet, [, row, column]: CellAddress): string => (compare === 'rows' ? row : column);

/** Those of the comparison that comes nearest to failing, which is the one that a verdict quotes. */
export function decidingCells(tests: readonly ClaimTest[], sheets: readonly Sheet[]): CellAddress[] {
  const valueAt = ([table, row, column]: CellAddress): number =>
    sheets.find(({ id }) => id === table)?.result(row, column)?.value ?? NaN;
  const room = (test: ClaimTest): number => {
    if ('count' in test) return Number.MAX_VALUE;
    return roomOf(test, valueAt(test.higher) / valueAt(test.lower)) || Number.MAX_VALUE;
  };
  return tests
    .toSorted((a, b) => room(a) - room(b))
    .slice(0, 1)
    .flatMap(addressesIn);
}

export function focusOf(sheet: Sheet, claims: readonly Claim[], sheets: readonly Sheet[]): Focus {
  const groups = [...claims.map(({ tests }) => tests), ...claims.map(({ retest }) => retest?.tests ?? [])];
  const isHere = ([table]: CellAddress): boolean => table === sheet.id;
  const deciding = groups.flatMap((tests) => decidingCells(tests, sheets)).find(isHere);
  const compared = groups.flat().flatMap(addressesIn).filter(isHere);
  return {
    facet: deciding && facetOf(sheet, deciding),
    labelsIn: (facet) => compared.filter((cell) => facetOf(sheet, cell) === facet).map((cell) => labelOf(sheet, cell)),
  };
}
