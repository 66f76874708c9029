// Ranks the curves of a race. To win, a curve must beat every other by the same standard that a verdict needs.

import { bitLength } from '../ts/runtime/integers.js';
import type { Strength, Race } from './experiment.js';
import { deriveReading } from './measure/derived.js';
import { hasEnoughRounds, isTooWideForATie, ratioOf } from './ratio.js';
import type { RaceResult, Standing } from './results/run.js';
import { exactly, geometricMean, rounded } from './statistics.js';
import type { Lookup } from './verdict.js';

/** Rho takes √(πn / 2a) steps in a group of prime order n with a automorphisms. Every curve has 2, from negation. */
export function strengthOf(n: bigint, automorphisms = 2): Strength {
  const security = Math.log2((Math.PI * Number(n)) / (2 * automorphisms)) / 2;
  return { bits: bitLength(n), security: Number(security.toFixed(1)) };
}

/** `undefined` unless there are at least two entrants, and all their times were measured in enough rounds. */
export function rank(experiment: string, { id, entrants }: Race, lookup: Lookup): RaceResult | undefined {
  if (entrants.length < 2) return undefined;
  const timed = [];
  for (const { name, group, tuned, times } of entrants) {
    const readings = times.flatMap((address) => lookup(address) ?? []).filter(hasEnoughRounds);
    if (readings.length < times.length) return undefined;
    timed.push({ name, group, tuned, time: deriveReading({ unit: 'ns', derive: geometricMean }, readings) });
  }
  const [first] = timed.sort((a, b) => a.time.value - b.time.value);
  const standings = timed.map(({ name, group, tuned, time }, place) => ({
    name,
    ...group,
    time: rounded(time),
    behind: place === 0 ? exactly(1) : ratioOf(time, first.time),
    ...(tuned !== undefined && { tuned }),
  }));
  const leaders = leadersOf(standings);
  const noisy = leaders.some((leader, place) => leader !== standings[place] || isTooWideForATie(leader.behind));
  return { experiment, id, standings, ...(leaders.length === 1 && { winner: first.name }), noisy };
}

/** The first, and those that tie with it. */
export const leadersOf = <Placed extends Standing>(standings: readonly Placed[]): Placed[] =>
  standings.filter(({ behind }, place) => place === 0 || behind.low <= 1);
