// Describes how far several runs' verdicts agree. A verdict that is missing or too noisy does not count as agreement.

import type { Outline } from '../../bench/results/layout.js';
import { listed, plural } from '../../bench/units.js';
import { accountOf } from '../../bench/wording/account.js';
import type { ClaimAccount } from '../../bench/wording/rulings.js';
import { LETTERS, type Rival } from './comparison.js';

export interface Agreement {
  /** For each claim that some run judged, what each run made of it. */
  readonly rows: readonly (readonly ClaimAccount[])[];
  readonly summary: string;
}

function summaryOf(rows: Agreement['rows'], measured: readonly boolean[]): string {
  const sides = measured.map((_, side) => side).filter((side) => rows.some((row) => row[side].ruling));
  const who = listed(sides.map((side) => LETTERS[side]));
  if (sides.length === 1)
    return `only ${who} ${measured.filter(Boolean).length > 1 ? 'has verdicts' : 'measured this'}`;
  const comparable = rows
    .map((row) => sides.map((side) => row[side]))
    .filter((row) =>
      row.every(({ ruling, claim }) => ruling && ruling !== 'too noisy' && claim.says === row[0].claim.says),
    );
  if (comparable.length === 0) return 'no verdict can be compared';
  const alike = comparable.filter((row) => row.every(({ ruling }) => ruling === row[0].ruling)).length;
  const rest = rows.length - comparable.length;
  const agreed = `${who} agree on ${alike} of ${plural(comparable.length, 'claim')}`;
  return rest > 0 ? `${agreed}, and ${rest} more cannot be compared` : agreed;
}

/** Undefined if no run has a verdict in this experiment. */
export function agreementOn(outline: Outline, rivals: readonly Rival[]): Agreement | undefined {
  const accounts = rivals.map(({ run }) => accountOf(outline, run));
  const rows = outline.claims
    .map((_, place) => accounts.map(({ claims }) => claims[place]))
    .filter((row) => row.some(({ ruling }) => ruling));
  const measured = accounts.map(({ stage }) => stage !== 'not run');
  return rows.length > 0 ? { rows, summary: summaryOf(rows, measured) } : undefined;
}
