// Converts a stored run to the current shape, and keeps the conclusions that its own release drew. No other code
// depends on a run's age. Earlier releases saved less and computed the rest when a run was opened, so their rules are
// kept here and must never change. Upgrading a run twice changes nothing.

import { keyOf, placeKey } from '../cells.js';
import type { Definition, Strength } from '../experiment.js';
import { exactly, geometricMean, isUnsteady, rounded, type Estimate } from '../statistics.js';
import { FIRST_WORDS } from './first-words.js';
import { isPeerRatio } from './run.js';
import type { ClaimResult, ExperimentRecord, Growth, Outcome, RaceResult, Result, Run } from './run.js';

type Lacking<Whole, Names extends keyof Whole> = Omit<Whole, Names> & Partial<Pick<Whole, Names>>;

export type StoredRecord = Lacking<ExperimentRecord, 'disturbed'>;
export type StoredRace = Lacking<RaceResult, 'noisy'>;

export interface StoredRun extends Omit<Run, 'experiments' | 'races' | 'growth'> {
  readonly experiments: readonly StoredRecord[];
  /** The first release saved no races. */
  readonly races?: readonly StoredRace[];
  readonly growth?: readonly Growth[];
}

/**
 * Whether the run's release could call a result too noisy. The first two could not, and saved sentences for `doubts`.
 */
const knewNoise = ({ experiments }: StoredRun, id: string): boolean =>
  experiments.some((record) => record.id === id && record.doubts);

function wasDisturbed({ id, doubts, warnings = [] }: StoredRecord, { results }: StoredRun): boolean {
  if (doubts) return doubts.some(({ kind }) => kind !== 'few rounds');
  const times = results.filter(({ experiment, unit }) => experiment === id && unit === 'ns');
  return warnings.some((text) => text.startsWith('The device')) || times.filter(isUnsteady).length > times.length / 4;
}

/** Earlier releases saved only the row name of each entrant in a race. */
function entrantsByRow({ results, omitted }: StoredRun): Definition[] {
  const rows = [...results, ...omitted].flatMap(({ experiment, row }) => (experiment === 'race' ? row : []));
  return [...new Set(rows)].map((name) => ({ name }));
}

/** The second release marked a short link with this warning alone. */
const TABLES_LEFT_OUT = 'The sender left some tables out, to keep the link short.';

function upgradeRecord(record: StoredRecord, run: StoredRun): ExperimentRecord {
  const { id, revision, warnings } = record;
  // The first release kept the unfinished last experiment of a stopped run, without marking it as stopped.
  const isFragment = run.stopped && !run.races && record === run.experiments.at(-1);
  return {
    ...record,
    disturbed: record.disturbed ?? wasDisturbed(record, run),
    ...(warnings?.includes(TABLES_LEFT_OUT) && {
      abridged: true,
      warnings: warnings.filter((text) => text !== TABLES_LEFT_OUT),
    }),
    ...(isFragment && { stopped: true }),
    ...(id === 'race' && { definitions: record.definitions ?? entrantsByRow(run) }),
    ...(revision === undefined && Object.hasOwn(FIRST_WORDS, id) && { words: FIRST_WORDS[id] }),
  };
}

function upgradeResult(result: Result, run: StoredRun): Result {
  if (!isPeerRatio(result)) return result;
  const { low, high, verdict = low > 1.05 ? 'holds' : high * 1.05 < 1 ? 'fails' : 'too close' } = result;
  return { ...result, verdict, noisy: result.noisy ?? (knewNoise(run, result.experiment) && high >= 2 * low) };
}

/** What the third release wrote where a short link had no room for the first release's evidence. */
const EVIDENCE_LEFT_OUT = 'A short link left the evidence out.';

function withoutPlaceholder<Judged extends Outcome>(outcome: Judged): Judged {
  const { evidence, ...rest } = outcome;
  return evidence && evidence !== EVIDENCE_LEFT_OUT ? outcome : (rest as Judged);
}

function upgradeClaim(claim: ClaimResult): ClaimResult {
  // Only the first release saved evidence as text with no ratio, and it worded this one claim differently.
  const isFirstPut = claim.id === 'smart-oef-fastest' && claim.evidence && !claim.now;
  return {
    ...withoutPlaceholder(claim),
    ...(isFirstPut && { says: 'The OEF is fastest at all four protocols' }),
    ...(claim.retest && { retest: withoutPlaceholder(claim.retest) }),
  };
}

const PRIME: Strength = { bits: 192, security: 95.8 };
const OEF: Strength = {
  bits: 184,
  security: 91.8,
  caution: 'Logarithms have since been solved on smaller curves over fields of degree 6, by a faster attack.',
};
const Binary: Strength = { bits: 191, security: 94.8 };
const FOUR_FIELDS = { Montgomery: PRIME, Solinas: PRIME, OEF, Binary };
const PROTOCOLS = ['Sign', 'Verify', 'ECDH', 'MQV'];

const FIRST_RACES = [
  { id: 'smart-best', table: 'best-protocols', rows: PROTOCOLS, entrants: FOUR_FIELDS },
  { id: 'smart-printed', table: 'printed-protocols', rows: PROTOCOLS, entrants: FOUR_FIELDS },
  {
    id: 'smart-public',
    table: 'public-calls',
    rows: PROTOCOLS.map((name) => name.toLowerCase()),
    entrants: { 'P-192': PRIME, OEF, Binary },
  },
];

/**
 * Ranks Smart's races as the first release did. It had no margin, and compared only the two fastest entrants. The
 * faster one won if their intervals did not overlap.
 */
function rankAsAtFirst({ results }: StoredRun): StoredRace[] {
  const byPlace = new Map(results.map((result) => [placeKey(result), result]));
  return FIRST_RACES.flatMap(({ id, table, rows, entrants }) => {
    const timed = [];
    for (const [name, strength] of Object.entries(entrants)) {
      const times = rows.flatMap((row) => byPlace.get(keyOf(['smart', table, row, name])) ?? []);
      if (times.length < rows.length) return [];
      const mean = (end: keyof Estimate): number => geometricMean(times.map((time) => time[end]));
      timed.push({ name, ...strength, time: { value: mean('value'), low: mean('low'), high: mean('high') } });
    }
    const [first, second] = timed.sort((a, b) => a.time.value - b.time.value);
    const standings = timed.map((entrant) => {
      const value = entrant.time.value / first.time.value;
      const ends = { low: entrant.time.low / first.time.high, high: entrant.time.high / first.time.low };
      const behind = entrant === second && Number.isFinite(ends.high) ? { value, ...ends } : exactly(value);
      return { ...entrant, time: rounded(entrant.time), behind };
    });
    return { experiment: 'smart', id, standings, ...(first.time.high < second.time.low && { winner: first.name }) };
  });
}

/**
 * Applies the third release's rule: a tie was too noisy if it skipped a faster entrant, or included one that was over
 * 20% behind.
 */
function upgradeRace(race: StoredRace, run: StoredRun): RaceResult {
  const leaders = race.standings.filter(({ behind }) => behind.low <= 1);
  const isOdd = leaders.some((leader, place) => leader !== race.standings[place] || leader.behind.value > 1.2);
  return { ...race, noisy: race.noisy ?? (knewNoise(run, race.experiment) && isOdd) };
}

export const upgraded = (run: StoredRun): Run => ({
  ...run,
  experiments: run.experiments.map((record) => upgradeRecord(record, run)),
  results: run.results.map((result) => upgradeResult(result, run)),
  claims: run.claims.map(upgradeClaim),
  races: (run.races ?? rankAsAtFirst(run)).map((race) => upgradeRace(race, run)),
  growth: run.growth ?? [],
});
