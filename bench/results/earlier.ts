// What a run decided. An earlier release saved less, and worked the rest out on opening: its runs get its own rules.

import { keyOf, placeKey } from '../cells.js';
import type { CellAddress, Claim, ClaimTest, Experiment, Race, RatioTest } from '../experiment.js';
import { exactly, geometricMean, isUnsteady, rounded, type Estimate } from '../statistics.js';
import { printedRatios } from '../verdict.js';
import { printedByMachine, resultAt, type Outline } from './layout.js';
import type { ClaimResult, Deciding, RaceResult, Result, Run, Verdict } from './run.js';

const atEveryProtocol = (table: string): RatioTest[] =>
  ['Sign', 'Verify', 'ECDH', 'MQV'].flatMap((row) =>
    ['Montgomery', 'Solinas', 'Binary'].map((other) => ({ lower: [table, row, 'OEF'], higher: [table, row, other] })),
  );

/** The claims that the first release put otherwise. */
const FIRST_CLAIMS: readonly Claim[] = [
  {
    id: 'smart-oef-fastest',
    says: 'The OEF is fastest at all four protocols',
    tests: atEveryProtocol('printed-protocols'),
    retest: { label: 'our best kernels', tests: atEveryProtocol('best-protocols') },
  },
];

/** By the experiment and today's label. */
const FIRST_RETEST_LABELS: Partial<Record<string, string>> = {
  'glv: our scalar kernel': 'our best kernel',
  'oef: our best kernels': 'our best OEF kernels',
};

/** The first release had the binary rivals only in the table of the printed comparison. */
const againstPrintedRival = (test: ClaimTest): ClaimTest =>
  'higher' in test ? { ...test, higher: ['rivals', test.higher[1], test.higher[2]] } : test;

export function asFirstPut(stated: Claim): Claim {
  const claim = FIRST_CLAIMS.find(({ id }) => id === stated.id) ?? stated;
  if (!claim.retest) return claim;
  const { label, tests } = claim.retest;
  const retest = {
    label: FIRST_RETEST_LABELS[`${claim.id.split('-')[0]}: ${label}`] ?? label,
    tests: claim.id === 'oef-binary' ? tests.map(againstPrintedRival) : tests,
  };
  return { ...claim, retest };
}

/** The claim that a saved verdict answered. Only the first release saved words and no ratio. */
export const claimBehind = (claim: Claim, result: ClaimResult | undefined): Claim =>
  result?.evidence && !result.now ? asFirstPut(claim) : claim;

/** A run saved as prose does not say which comparison decided, so it has one only where the claim makes no other. */
export function decidingOf(outline: Outline, claim: Claim, result: ClaimResult, run: Run): Deciding | undefined {
  const { tests } = claimBehind(claim, result);
  const [test] = tests;
  if (result.deciding || tests.length > 1 || 'count' in test) return result.deciding;
  const [lower, higher] = [test.lower, test.higher].map((address) => resultAt(run, outline.id, address));
  if (!lower || !higher) return undefined;
  const inPrint = (address: CellAddress) => ({ printed: printedByMachine(outline, address) });
  const printed = test.then ? [test.then] : printedRatios(inPrint(test.higher), inPrint(test.lower));
  const { factor, atMost, noun } = test;
  const asked = { factor, atMost, noun, ...(printed.length > 0 && { printed }) };
  return { cells: [lower, higher], unit: lower.unit, ...asked, comparisons: 1, alike: 1 };
}

/** The first release had no margin, and set only the second entrant against the first: it won if their intervals were apart. */
function rankAsAtFirst(experiment: string, { id, entrants }: Race, results: ReadonlyMap<string, Result>): RaceResult[] {
  const timeAt = (address: CellAddress) => results.get(keyOf([experiment, ...address])) ?? [];
  const timed = [];
  for (const { name, group, times } of entrants) {
    const found = times.flatMap(timeAt);
    if (found.length < times.length) return [];
    const mean = (end: keyof Estimate): number => geometricMean(found.map((time) => time[end]));
    timed.push({ name, ...group, time: { value: mean('value'), low: mean('low'), high: mean('high') } });
  }
  const [first, second] = timed.sort((a, b) => a.time.value - b.time.value);
  const standings = timed.map((entrant) => {
    const value = entrant.time.value / first.time.value;
    const ends = { low: entrant.time.low / first.time.high, high: entrant.time.high / first.time.low };
    return {
      ...entrant,
      time: rounded(entrant.time),
      behind: entrant === second ? { value, ...ends } : exactly(value),
    };
  });
  return [{ experiment, id, standings, ...(first.time.high < second.time.low && { winner: first.name }) }];
}

export function racesOf({ id, races = [] }: Pick<Experiment, 'id' | 'races'>, run: Run): RaceResult[] {
  if (run.races) return run.races.filter(({ experiment }) => experiment === id);
  const results = new Map(run.results.map((result) => [placeKey(result), result]));
  return races.flatMap((race) => rankAsAtFirst(id, race, results));
}

/** Whether fieldcurve is ahead, by one ratio of `peers`. */
export function verdictOf({ verdict, low, high }: Result): Verdict {
  return verdict ?? (low > 1.05 ? 'holds' : high * 1.05 < 1 ? 'fails' : 'too close');
}

/** Whether the device was busy or changed its speed during one experiment. */
export function wasDisturbed({ experiments, results }: Run, id: string): boolean {
  const { doubts, warnings = [] } = experiments.find((record) => record.id === id) ?? {};
  if (doubts) return doubts.some(({ kind }) => kind !== 'few rounds');
  const times = results.filter(({ experiment, unit }) => experiment === id && unit === 'ns');
  return warnings.some((text) => text.startsWith('The device')) || times.filter(isUnsteady).length > times.length / 4;
}
