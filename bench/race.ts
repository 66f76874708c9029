// Which of several curves is fastest. A winner needs a lead that a verdict would accept over every other.

import { bitLength } from '../ts/runtime/integers.js';
import { keyOf, placeKey } from './cells.js';
import type { Experiment, Strength, Race } from './experiment.js';
import { deriveReading } from './measure/derived.js';
import { hasEnoughRounds, ratioOf } from './ratio.js';
import type { RaceResult, Run, Standing } from './results/run.js';
import { MIN_SAMPLES, exactly, geometricMean, rounded } from './statistics.js';
import { formatRatio, listed } from './units.js';
import type { Lookup } from './verdict.js';

/** Rho takes √(πn / 2a) steps in a group of prime order n with a automorphisms. Every curve has 2, from negation. */
export function strengthOf(n: bigint, automorphisms = 2): Strength {
  const security = Math.log2((Math.PI * Number(n)) / (2 * automorphisms)) / 2;
  return { bits: bitLength(n), security: Number(security.toFixed(1)) };
}

/** Undefined unless every entrant has all its times, from enough rounds. */
export function rank(experiment: string, { id, entrants }: Race, lookup: Lookup): RaceResult | undefined {
  const timed = [];
  for (const { name, group, times } of entrants) {
    const readings = times.flatMap((address) => lookup(address) ?? []).filter(hasEnoughRounds);
    if (readings.length < times.length) return undefined;
    timed.push({ name, group, time: deriveReading({ unit: 'ns', derive: geometricMean }, readings) });
  }
  const [first] = timed.sort((a, b) => a.time.value - b.time.value);
  const standings = timed.map(({ name, group, time }, place) => ({
    name,
    ...group,
    time: rounded(time),
    behind: place === 0 ? exactly(1) : ratioOf(time, first.time),
  }));
  return { experiment, id, standings, ...(leadersOf(standings).length === 1 && { winner: first.name }) };
}

/** The first, and those that tie with it. */
export const leadersOf = (standings: readonly Standing[]): Standing[] =>
  standings.filter(({ behind }) => behind.low <= 1);

/** An experiment's races as the run saved them. A run that saved none is ranked from its results' own intervals. */
export function racesOf({ id, races = [] }: Pick<Experiment, 'id' | 'races'>, run: Run): RaceResult[] {
  if (run.races) return run.races.filter(({ experiment }) => experiment === id);
  const rounds = run.experiments.find((record) => record.id === id)?.rounds ?? MIN_SAMPLES;
  if (rounds < MIN_SAMPLES) return [];
  const results = new Map(run.results.map((result) => [placeKey(result), result]));
  return races.flatMap((race) => rank(id, race, (address) => results.get(keyOf([id, ...address]))) ?? []);
}

export const securityOf = ({ security, caution }: Strength): string => `${caution ? 'at most ' : ''}${security}`;

export const cautionsOf = ({ standings }: RaceResult): string[] =>
  standings.flatMap(({ name, caution }) => (caution ? `${name}: ${caution}` : []));

const withSecurity = (standing: Standing): string => `${standing.name} (${securityOf(standing)} bits of security)`;

/** The result as a sentence, which never names a winner without its interval and its security. */
export function raceSummary({ standings, winner }: RaceResult): string {
  const [first, second] = standings;
  if (winner) return `${withSecurity(first)} is ${formatRatio(second.behind)} as fast as ${withSecurity(second)}.`;
  return `${listed(leadersOf(standings).map(withSecurity))} are too close to call.`;
}
