import { addressesIn } from './cells.js';
import type { CellAddress, Claim, ClaimTest } from './experiment.js';
import { known } from './known.js';
import type { ClaimResult, Result, Verdict } from './results/run.js';
import { formatNumber, formatValue } from './units.js';

export type Lookup = (address: CellAddress) => Pick<Result, 'value' | 'low' | 'high' | 'unit'> | undefined;

/** A count holds when it is within this share of the printed one. */
const COUNT_TOLERANCE = 0.04;

interface Outcome {
  readonly verdict: Verdict;
  /** Above 1 when the values are on the claim's side, so the smallest is the weakest link. */
  readonly margin: number;
  readonly evidence: string;
}

/** Undefined when a cell that the verdict needs was not measured. */
export function judge(claim: Claim, lookup: Lookup): ClaimResult | undefined {
  const outcome = judgeAll(claim.tests, lookup);
  if (!outcome) return undefined;
  const result = { id: claim.id, verdict: outcome.verdict, evidence: outcome.evidence };
  const again = claim.retest && judgeAll(claim.retest.tests, lookup);
  if (!claim.retest || !again) return result;
  return { ...result, retest: { label: claim.retest.label, verdict: again.verdict, evidence: again.evidence } };
}

function judgeAll(tests: readonly ClaimTest[], lookup: Lookup): Omit<Outcome, 'margin'> | undefined {
  const outcomes = tests
    .filter((test) => addressesIn(test).every(lookup))
    .map((test) => ('count' in test ? judgeCount(test, lookup) : judgeOrder(test, lookup)))
    .sort((a, b) => a.margin - b.margin);
  const [failing, close] = (['fails', 'too close'] as const).map((v) => outcomes.filter((o) => o.verdict === v));
  if (outcomes.length === 0 || (failing.length === 0 && outcomes.length < tests.length)) return undefined;

  const deciding = known([failing, close, outcomes].find((group) => group.length > 0));
  const { verdict, evidence } = deciding[0];
  if (tests.length === 1) return { verdict, evidence };
  const lead = {
    holds: `True in all ${tests.length} comparisons. The narrowest`,
    fails: `Untrue in ${deciding.length} of ${tests.length} comparisons. The clearest`,
    'too close': `Undecided in ${deciding.length} of ${tests.length} comparisons. The weakest`,
  }[verdict];
  return { verdict, evidence: `${lead}: ${evidence}` };
}

function judgeCount({ count, near }: Extract<ClaimTest, { count: unknown }>, lookup: Lookup): Outcome {
  const { value, unit } = known(lookup(count));
  const off = value === near ? 0 : Math.abs(value / near - 1);
  const gap = off === 0 ? 'as printed' : `${formatNumber(off * 100, 2)}% from the printed ${near}`;
  return {
    verdict: off <= COUNT_TOLERANCE ? 'holds' : 'fails',
    margin: 1 + COUNT_TOLERANCE - off,
    evidence: `${count[1]} (${count[2]}) is ${formatValue(value, unit)}, ${gap}.`,
  };
}

function judgeOrder(test: Extract<ClaimTest, { lower: unknown }>, lookup: Lookup): Outcome {
  const factor = test.factor ?? 1;
  const [lower, higher] = [known(lookup(test.lower)), known(lookup(test.higher))];
  const verdict = lower.high * factor < higher.low ? 'holds' : lower.low * factor > higher.high ? 'fails' : 'too close';

  const ratio = higher.value / lower.value;
  const { names, shared } = contrast(test.lower, test.higher);
  const isTime = lower.unit === 'ns';
  const speed = ratio < 1 && factor === 1 ? `${formatNumber(1 / ratio)}× as slow` : `${formatNumber(ratio)}× as fast`;
  const parts = [
    `${names[0]} ${isTime ? 'takes' : 'is'} ${formatValue(lower.value, lower.unit)}`,
    ` against ${formatValue(higher.value, higher.unit)} for ${names[1]}${shared && ` (${shared})`}`,
    isTime ? `, so it is ${speed}` : factor === 1 ? '' : `, a ratio of ${formatNumber(ratio)}×`,
    factor === 1 ? '' : ` where the claim needs ${formatNumber(factor)}×`,
    verdict === 'too close' ? '; the intervals overlap.' : '.',
  ];
  return { verdict, margin: ratio / factor, evidence: parts.join('') };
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
