// A link that starts with "1." holds verdicts but no evidence. The release that made such links wrote the evidence when
// one was opened, and this file does the same. It works from the rounded figures, with no margin, and gives evidence
// only where those figures lead to the sender's verdict.

import { addressesIn, keyOf, placeKey } from '../../bench/cells.js';
import type { CellAddress, Claim, ClaimTest, CountTest, RatioTest } from '../../bench/experiment.js';
import { known } from '../../bench/known.js';
import type { Outline } from '../../bench/results/layout.js';
import { VERDICTS, type ClaimResult, type Outcome, type Result, type Run } from '../../bench/results/run.js';
import { formatNumber, formatValue } from '../../bench/units.js';
import { decisiveOf } from '../../bench/verdict.js';
import { contrast, countText, leadIn } from '../../bench/wording/claims.js';

export type PackedClaim = [id: string, verdict: number, retest?: number];

type Lookup = (address: CellAddress) => Result | undefined;
type Comparison = Required<Pick<Outcome, 'verdict' | 'evidence'>> & { readonly room: number };

const atEveryProtocol = (table: string): RatioTest[] =>
  ['Sign', 'Verify', 'ECDH', 'MQV'].flatMap((row) =>
    ['Montgomery', 'Solinas', 'Binary'].map((other) => ({ lower: [table, row, 'OEF'], higher: [table, row, other] })),
  );

const FIRST_OEF_FASTEST = {
  tests: atEveryProtocol('printed-protocols'),
  retest: { label: 'our best kernels', tests: atEveryProtocol('best-protocols') },
};

/** The first release's labels for retests, by the experiment and the current label. */
const FIRST_RETEST_LABELS: Partial<Record<string, string>> = {
  'glv: our scalar kernel': 'our best kernel',
  'oef: our best kernels': 'our best OEF kernels',
};

/** The first release had the binary rivals only in the table of the printed comparison. */
const againstPrintedRival = (test: ClaimTest): ClaimTest =>
  'higher' in test ? { ...test, higher: ['rivals', test.higher[1], test.higher[2]] } : test;

function asFirstPut(claim: Claim): Claim {
  if (claim.id === 'smart-oef-fastest') return { ...claim, ...FIRST_OEF_FASTEST };
  if (!claim.retest) return claim;
  const { label, tests } = claim.retest;
  const retest = {
    label: FIRST_RETEST_LABELS[`${claim.id.split('-')[0]}: ${label}`] ?? label,
    tests: claim.id === 'oef-binary' ? tests.map(againstPrintedRival) : tests,
  };
  return { ...claim, retest };
}

function compareCount({ count, near }: CountTest, lookup: Lookup): Comparison {
  const result = known(lookup(count));
  const room = 1.04 - Math.abs(result.value / near - 1);
  return {
    verdict: room >= 1 ? 'holds' : 'fails',
    room,
    evidence: countText({ cells: [result], unit: result.unit }, near),
  };
}

function compareRatio({ factor = 1, ...test }: RatioTest, lookup: Lookup): Comparison {
  const [lower, higher] = [known(lookup(test.lower)), known(lookup(test.higher))];
  const verdict = lower.high * factor < higher.low ? 'holds' : lower.low * factor > higher.high ? 'fails' : 'too close';
  const ratio = higher.value / lower.value;
  const { names, shared } = contrast(lower, higher);
  const isTime = lower.unit === 'ns';
  const speed = ratio < 1 && factor === 1 ? `${formatNumber(1 / ratio)}× as slow` : `${formatNumber(ratio)}× as fast`;
  const parts = [
    `${names[0]} ${isTime ? 'takes' : 'is'} ${formatValue(lower.value, lower.unit)}`,
    ` against ${formatValue(higher.value, higher.unit)} for ${names[1]}${shared && ` (${shared})`}`,
    isTime ? `, so it is ${speed}` : factor === 1 ? '' : `, a ratio of ${formatNumber(ratio)}×`,
    factor === 1 ? '' : ` where the claim needs ${formatNumber(factor)}×`,
    verdict === 'too close' ? '; the intervals overlap.' : '.',
  ];
  return { verdict, room: ratio / factor, evidence: parts.join('') };
}

function restoreOutcome(index: number, tests: readonly ClaimTest[], lookup: Lookup): Outcome {
  const verdict = VERDICTS[index];
  const comparisons = tests
    .filter((test) => addressesIn(test).every(lookup))
    .map((test) => ('count' in test ? compareCount(test, lookup) : compareRatio(test, lookup)));
  const decisive = decisiveOf(comparisons, tests.length);
  if (decisive.at(0)?.verdict !== verdict)
    return { verdict, evidence: 'Judged on exact figures, which a link does not carry.' };
  return { verdict, evidence: leadIn(verdict, decisive.length, tests.length) + decisive[0].evidence };
}

export function restoreClaim([id, verdict, again]: PackedClaim, run: Run, outlines: readonly Outline[]): ClaimResult {
  const { id: experiment = '', claims = [] } =
    outlines.find((one) => one.claims.some((claim) => claim.id === id)) ?? {};
  const { tests = [], retest } = claims.map(asFirstPut).find((claim) => claim.id === id) ?? {};
  const results = new Map(run.results.map((result) => [placeKey(result), result]));
  const lookup: Lookup = (address) => results.get(keyOf([experiment, ...address]));
  const second = retest &&
    again !== undefined && { label: retest.label, ...restoreOutcome(again, retest.tests, lookup) };
  return { id, ...restoreOutcome(verdict, tests, lookup), ...(second && { retest: second }) };
}
