import { addressesIn } from './cells.js';
import type { CellAddress, Claim, ClaimTest, CountTest, RatioTest, Unit } from './experiment.js';
import { known } from './known.js';
import type { Reading } from './measure/derived.js';
import { hasEnoughRounds, ratioOf } from './ratio.js';
import type { ClaimResult, Outcome } from './results/run.js';
import { exactly, rounded } from './statistics.js';
import { formatNumber, formatRatio, formatValue } from './units.js';

export interface Figure extends Reading {
  readonly unit: Unit;
  /** The paper's figure for the same cell, by machine. */
  readonly printed?: ReadonlyMap<string, number>;
}

export type Lookup = (address: CellAddress) => Figure | undefined;

/** A count holds when it is within this share of the printed one. */
const COUNT_TOLERANCE = 0.04;

interface Comparison extends Outcome {
  /** Above 1 when the figures are on the claim's side, so the smallest is the weakest link. */
  readonly room: number;
}

/** Undefined when a cell that the verdict needs was not measured, or in too few rounds. */
export function judge(claim: Claim, lookup: Lookup): ClaimResult | undefined {
  const outcome = judgeAll(claim.tests, lookup);
  if (!outcome) return undefined;
  const again = claim.retest && judgeAll(claim.retest.tests, lookup);
  return { id: claim.id, ...outcome, ...(again && { retest: { label: known(claim.retest).label, ...again } }) };
}

function judgeAll(tests: readonly ClaimTest[], lookup: Lookup): Outcome | undefined {
  const comparisons = tests
    .filter((test) => addressesIn(test).every((address) => isUsable(lookup(address))))
    .map((test) => ('count' in test ? judgeCount(test, lookup) : judgeRatio(test, lookup)))
    .sort((a, b) => a.room - b.room);
  const [failing, close] = (['fails', 'too close'] as const).map((v) => comparisons.filter((c) => c.verdict === v));
  if (comparisons.length === 0 || (failing.length === 0 && comparisons.length < tests.length)) return undefined;

  const deciding = known([failing, close, comparisons].find((group) => group.length > 0));
  const { verdict, evidence, then, now } = deciding[0];
  const lead = {
    holds: `True in all ${tests.length} comparisons. The narrowest: `,
    fails: `Untrue in ${deciding.length} of ${tests.length} comparisons. The clearest: `,
    'too close': `Undecided in ${deciding.length} of ${tests.length} comparisons. The weakest: `,
  }[verdict];
  return { verdict, evidence: tests.length === 1 ? evidence : lead + evidence, ...(then && { then }), now };
}

const isUsable = (figure: Figure | undefined): boolean => figure !== undefined && hasEnoughRounds(figure);

/** Its ratio is the count over the printed one. */
function judgeCount({ count, near }: CountTest, lookup: Lookup): Comparison {
  const { value, unit } = known(lookup(count));
  const off = Math.abs(value / near - 1);
  const gap = off === 0 ? 'as printed' : `${formatNumber(off * 100, 2)}% from the printed ${near}`;
  const verdict = off <= COUNT_TOLERANCE ? 'holds' : 'fails';
  return {
    verdict,
    // A count that agrees says nothing of how large an effect is, so any ratio speaks before it.
    room: verdict === 'holds' ? Number.MAX_VALUE : 1 + COUNT_TOLERANCE - off,
    evidence: `${count[1]} (${count[2]}) is ${formatValue(value, unit)}, ${gap}.`,
    then: 1,
    now: rounded(exactly(value / near)),
  };
}

/** How far inside the claim's bounds a ratio lies: above 1 if it is inside. */
export const roomOf = ({ factor = 1, atMost = Infinity }: RatioTest, ratio: number): number =>
  Math.min(ratio / factor, atMost / ratio);

function judgeRatio(test: RatioTest, lookup: Lookup): Comparison {
  const { factor = 1, atMost = Infinity } = test;
  const [lower, higher] = [known(lookup(test.lower)), known(lookup(test.higher))];
  const now = ratioOf(higher, lower);
  const [inside, outside] = [now.low > factor && now.high < atMost, now.high < factor || now.low > atMost];
  const printed = test.then ? [test.then] : printedRatios(higher, lower);

  const { names, shared } = contrast(test.lower, test.higher);
  const isTime = lower.unit === 'ns';
  const evidence = [
    `${names[0]} ${isTime ? 'takes' : 'is'} ${formatValue(lower.value, lower.unit)}`,
    ` against ${formatValue(higher.value, higher.unit)} for ${names[1]}${shared && ` (${shared})`}`,
    isTime ? `: ${formatRatio(now)} as fast` : `: a ratio of ${formatRatio(now)}`,
    factor === 1 && atMost === Infinity ? '.' : `, where the claim needs ${span([factor, atMost])}.`,
    printed.length > 0 ? ` The paper has ${span(printed)}.` : '',
  ];
  return {
    verdict: inside ? 'holds' : outside ? 'fails' : 'too close',
    room: roomOf(test, now.value),
    evidence: evidence.join(''),
    then: printed.at(0),
    now,
  };
}

/** One for each machine on which the paper has both figures. */
function printedRatios(top: Figure, bottom: Figure): number[] {
  return [...(top.printed ?? [])].flatMap(([machine, figure]) => {
    const below = bottom.printed?.get(machine);
    return below ? Number((figure / below).toPrecision(3)) : [];
  });
}

/** Such as "1.83 to 1.98×". */
function span(ratios: readonly number[]): string {
  const ends = [Math.min(...ratios), Math.max(...ratios)].filter(Number.isFinite).map((end) => formatNumber(end));
  return `${[...new Set(ends)].join(' to ')}×`;
}

/** Names two cells by what differs between them, and gives what they share apart. */
function contrast(a: CellAddress, b: CellAddress): { names: string[]; shared: string } {
  const differing = [1, 2].filter((part) => a[part] !== b[part]);
  const name = (address: CellAddress): string => {
    const [first, second] = (differing.length > 0 ? differing : [0]).map((part) => address[part]);
    return second ? `${first} (${second})` : first;
  };
  const shared = [1, 2].filter((part) => !differing.includes(part)).map((part) => a[part]);
  return { names: [name(a), name(b)], shared: shared.join(', ') };
}
