// A verdict's evidence, as sentences.

import { known } from '../known.js';
import { withExponents } from '../notation/exponents.js';
import type { ClaimResult, Deciding, Outcome, Verdict } from '../results/run.js';
import type { Estimate } from '../statistics.js';
import { formatNumber, formatRatio, formatValue } from '../units.js';
import { unlabelled, type Label } from './labels.js';

type Cell = Omit<Deciding['cells'][number], 'value'>;

/** Names two cells by what differs between them, and returns what they share separately. */
export function contrast(a: Cell, b: Cell, label: Label = unlabelled): { names: string[]; shared: string } {
  const parts = ['row', 'column'] as const;
  const differing = parts.filter((part) => a[part] !== b[part]);
  const name = (cell: Cell): string => {
    const [first = cell.table, second] = differing.map((part) => label(cell[part]));
    return second ? `${first} (${second})` : first;
  };
  const shared = parts.filter((part) => !differing.includes(part)).map((part) => label(a[part]));
  return { names: [name(a), name(b)], shared: shared.join(', ') };
}

/** Such as "1.83 to 1.98×". */
export function span(ratios: readonly number[]): string {
  const ends = [Math.min(...ratios), Math.max(...ratios)].filter(Number.isFinite).map((end) => formatNumber(end));
  return `${[...new Set(ends)].join(' to ')}×`;
}

const figureText = (value: number, { unit, noun }: Pick<Deciding, 'unit' | 'noun'>): string =>
  noun ? `${formatValue(value, unit)} ${noun}` : formatValue(value, unit);

export function countText(
  { cells: [{ row, column, value }], ...kind }: Pick<Deciding, 'cells' | 'unit' | 'noun'>,
  near: number,
  label: Label = unlabelled,
): string {
  const off = Math.abs(value / near - 1);
  const gap = off === 0 ? 'as printed' : `${formatNumber(off * 100, 2)}% from the printed ${near}`;
  return `${label(row)} (${label(column)}) is ${figureText(value, kind)}, ${gap}.`;
}

/** What a verdict's ratio is of, in a few words. */
export function comparedIn({ cells, unit, noun, near }: Deciding, label: Label): string {
  if (near !== undefined)
    return `${label(cells[0].row)}: ${figureText(cells[0].value, { unit, noun })}, over the printed ${near}`;
  const { names, shared } = contrast(cells[0], cells[1], label);
  const [lower, higher] = names;
  const pair = unit === 'ns' ? `${lower} against ${higher}` : `${higher} over ${lower}`;
  return shared ? `${shared}: ${pair}` : pair;
}

function ratioText(deciding: Deciding, now: Estimate, label: Label): string {
  const {
    cells: [lower, higher],
    unit,
    factor = 1,
    atMost = Infinity,
    printed,
  } = deciding;
  const { names, shared } = contrast(lower, higher, label);
  return [
    `${figureText(lower.value, deciding)} for ${names[0]},`,
    ` against ${figureText(higher.value, deciding)} for ${names[1]}${shared && ` (${shared})`}`,
    unit === 'ns' ? `: ${formatRatio(now)} as fast` : `: a ratio of ${formatRatio(now)}`,
    factor === 1 && atMost === Infinity ? '.' : `, where the claim needs ${span([factor, atMost])}.`,
    printed ? ` The paper has ${span(printed)}.` : '',
  ].join('');
}

/** The words that introduce a comparison that is quoted from among several. */
export function leadIn(verdict: Verdict, alike: number, comparisons: number): string {
  if (comparisons === 1) return '';
  return {
    holds: `True in all ${comparisons} comparisons. The narrowest: `,
    fails: `Untrue in ${alike} of ${comparisons} comparisons. The clearest: `,
    'too close': `Undecided in ${alike} of ${comparisons} comparisons. The weakest: `,
  }[verdict];
}

/** Empty where a short link left it out. */
export function evidenceOf({ verdict, now, deciding, evidence }: Outcome, label: Label = unlabelled): string {
  if (!deciding) return evidence ?? '';
  const { near, alike, comparisons } = deciding;
  const quoted = near === undefined ? ratioText(deciding, known(now), label) : countText(deciding, near, label);
  return leadIn(verdict, alike, comparisons) + quoted;
}

/** What stands before a retest's verdict. */
export const retestTitle = ({ label }: NonNullable<ClaimResult['retest']>): string => `Retest, ${withExponents(label)}`;
