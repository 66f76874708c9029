// Judges a claim. bench/wording turns the result into sentences.

import { addressesIn } from './cells.js';
import type { CellAddress, Claim, ClaimTest, CountTest, RatioTest, Unit } from './experiment.js';
import { known } from './known.js';
import type { Reading } from './measure/derived.js';
import { hasEnoughRounds, ratioOf } from './ratio.js';
import type { ClaimResult, Deciding, Outcome, Verdict } from './results/run.js';
import { exactly, rounded, type Estimate } from './statistics.js';

export interface Figure extends Reading {
  readonly unit: Unit;
  /** The paper's figure for the same cell, by machine. */
  readonly printed?: ReadonlyMap<string, number>;
}

export type Lookup = (address: CellAddress) => Figure | undefined;

/** A count holds when it is within this share of the printed one. */
export const COUNT_TOLERANCE = 0.04;

interface Comparison extends Pick<Outcome, 'verdict' | 'then' | 'now'> {
  /** How comfortably the test passes: above 1 if the figures support the claim. The smallest is the weakest. */
  readonly room: number;
  readonly figures: Omit<Deciding, 'comparisons' | 'alike'>;
}

/** Undefined when a cell that the verdict needs was not measured, or in too few rounds. */
export function judge(claim: Claim, lookup: Lookup): ClaimResult | undefined {
  const outcome = judgeAll(claim.tests, lookup);
  if (!outcome) return undefined;
  const again = claim.retest && judgeAll(claim.retest.tests, lookup);
  return { id: claim.id, ...outcome, ...(again && { retest: { label: known(claim.retest).label, ...again } }) };
}

/**
 * The comparisons that decide a claim, weakest first: those that fail, or else those that are too close, or else all.
 * Empty if none fails and fewer than `wanted` were made.
 */
export function decisiveOf<Made extends Pick<Comparison, 'verdict' | 'room'>>(
  made: readonly Made[],
  wanted: number,
): Made[] {
  const sorted = made.toSorted((a, b) => a.room - b.room);
  const [failing, close] = (['fails', 'too close'] as const).map((v) => sorted.filter(({ verdict }) => verdict === v));
  if (failing.length > 0) return failing;
  if (made.length < wanted) return [];
  return close.length > 0 ? close : sorted;
}

function judgeAll(tests: readonly ClaimTest[], lookup: Lookup): Outcome | undefined {
  const comparisons = tests
    .filter((test) => addressesIn(test).every((address) => isUsable(lookup(address))))
    .map((test) => ('count' in test ? judgeCount(test, lookup) : judgeRatio(test, lookup)));
  const decisive = decisiveOf(comparisons, tests.length);
  if (decisive.length === 0) return undefined;
  const [{ verdict, then, now, figures }] = decisive;
  const deciding = { ...figures, comparisons: tests.length, alike: decisive.length };
  return { verdict, ...(then && { then }), now, deciding };
}

const isUsable = (figure: Figure | undefined): boolean => figure !== undefined && hasEnoughRounds(figure);

const quoted = ([table, row, column]: CellAddress, { value }: Figure) => ({ table, row, column, value });

/** The comparison's ratio is the measured count divided by the printed one. */
function judgeCount({ count, near, noun }: CountTest, lookup: Lookup): Comparison {
  const figure = known(lookup(count));
  const off = Math.abs(figure.value / near - 1);
  const verdict = off <= COUNT_TOLERANCE ? 'holds' : 'fails';
  return {
    verdict,
    // A count that matches says nothing about the size of an effect, so it sorts last, and a ratio is quoted instead.
    room: verdict === 'holds' ? Number.MAX_VALUE : 1 + COUNT_TOLERANCE - off,
    then: 1,
    now: rounded(exactly(figure.value / near)),
    figures: { cells: [quoted(count, figure)], unit: figure.unit, ...(noun && { noun }), near },
  };
}

/** Whether a ratio lies between two bounds. Its interval must already include the margin of `withMargin`. */
export function verdictOn({ low, high }: Estimate, factor = 1, atMost = Infinity): Verdict {
  if (low > factor && high < atMost) return 'holds';
  return high < factor || low > atMost ? 'fails' : 'too close';
}

function judgeRatio(test: RatioTest, lookup: Lookup): Comparison {
  const { factor, atMost, noun } = test;
  const [lower, higher] = [known(lookup(test.lower)), known(lookup(test.higher))];
  const now = ratioOf(higher, lower);
  const printed = test.then ? [test.then] : printedRatios(higher, lower);
  return {
    verdict: verdictOn(now, factor, atMost),
    room: Math.min(now.value / (factor ?? 1), (atMost ?? Infinity) / now.value),
    then: printed.at(0),
    now,
    figures: {
      cells: [quoted(test.lower, lower), quoted(test.higher, higher)],
      unit: lower.unit,
      ...(noun && { noun }),
      ...(factor && { factor }),
      ...(atMost && { atMost }),
      ...(printed.length > 0 && { printed }),
    },
  };
}

/** One for each machine on which the paper has both figures. */
export function printedRatios(top: Pick<Figure, 'printed'>, bottom: Pick<Figure, 'printed'>): number[] {
  return [...(top.printed ?? [])].flatMap(([machine, figure]) => {
    const below = bottom.printed?.get(machine);
    return below ? Number((figure / below).toPrecision(3)) : [];
  });
}
