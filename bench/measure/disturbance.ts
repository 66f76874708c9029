// Separates changes in the device's speed from the routines' own speed. A round times every cell once, and a round in
// which every cell was slow says nothing about any of them.

import { known } from '../known.js';
import type { Doubt } from '../results/run.js';
import { MIN_SAMPLES, UNSTEADY, estimate, median, spread, upperQuartile } from '../statistics.js';

/** Nanoseconds an operation, by cell. */
export type Round = ReadonlyMap<string, number>;

/** One cell's times by the number of their round, so that two cells' times can be paired. */
export type Samples = ReadonlyMap<number, number>;

/** A round, or a stretch of them, counts as disturbed when it is this many times as slow or fast as usual. */
const DISTURBED = 1.1;

/**
 * A cell's first times are dropped while they exceed its later median by this factor, as its code was not yet
 * optimised.
 */
const UNSETTLED = 1.25;

/** A round with fewer cells than this is not levelled, because its median would reflect one cell and not the device. */
const FEWEST_TO_LEVEL = 8;

const apart = (a: number, b: number): boolean => Math.max(a / b, b / a) > DISTURBED;

function byCell(rounds: readonly Round[], keep: (round: number) => boolean = () => true): Map<string, Samples> {
  const cells = new Map<string, Map<number, number>>();
  rounds.forEach((round, index) => {
    if (!keep(index)) return;
    for (const [key, time] of round) cells.set(key, (cells.get(key) ?? new Map<number, number>()).set(index, time));
  });
  return cells;
}

/** For each round, how many times as long as usual its typical cell took. */
function slowness(rounds: readonly Round[]): number[] {
  const usual = new Map([...byCell(rounds)].map(([key, samples]) => [key, median([...samples.values()])]));
  return rounds.map((round) => median([...round].map(([key, time]) => time / known(usual.get(key)))));
}

export function countSteady(rounds: readonly Round[]): number {
  return slowness(rounds).filter((factor) => !apart(factor, 1)).length;
}

/**
 * Scales each round to the device's usual speed, so that a slowdown that affects every cell does not widen intervals.
 */
function levelled(rounds: readonly Round[], factors: readonly number[]): Round[] {
  return rounds.map((round, index) =>
    round.size < FEWEST_TO_LEVEL ? round : new Map([...round].map(([key, time]) => [key, time / factors[index]])),
  );
}

function withoutWarmUp(samples: Samples): Samples {
  const entries = [...samples];
  const later = median(entries.slice(entries.length >> 1).map(([, time]) => time));
  let first = 0;
  while (first < entries.length - MIN_SAMPLES && entries[first][1] > later * UNSETTLED) first++;
  return new Map(entries.slice(first));
}

const spreadsOf = (cells: ReadonlyMap<string, Samples>): number[] =>
  [...cells.values()].map((times) => spread(estimate([...times.values()])));

export interface Sifted {
  readonly samples: ReadonlyMap<string, Samples>;
  readonly kept: number;
  readonly doubts: readonly Doubt[];
}

/** Drops the disturbed rounds if most are steady, and otherwise keeps them all and says what was wrong. */
export function sift(rounds: readonly Round[]): Sifted {
  if (rounds.length === 0) return { samples: new Map(), kept: 0, doubts: [] };
  const factors = slowness(rounds);
  const steady = countSteady(rounds);
  const dropping = steady >= Math.max(MIN_SAMPLES, rounds.length / 2);
  const keep = (round: number): boolean => !dropping || !apart(factors[round], 1);
  const samples = new Map(
    [...byCell(levelled(rounds, factors), keep)].map(([key, times]) => [key, withoutWarmUp(times)]),
  );

  const doubts: Doubt[] = [];
  const doubt = (kind: Doubt['kind'], size: number): number => doubts.push({ kind, size: Number(size.toPrecision(3)) });
  const third = Math.ceil(rounds.length / 3);
  const [early, late] = [median(factors.slice(0, third)), median(factors.slice(-third))];
  if (rounds.length < MIN_SAMPLES) doubt('few rounds', rounds.length);
  else if (apart(early, late)) doubt('drift', late / early);
  // Noise has two measures. A device that swings between speeds shows in the median spread before levelling. Stray
  // interruptions survive levelling, and show in the upper quartile of the spreads after it.
  const noise = Math.max(median(spreadsOf(byCell(rounds, keep))), upperQuartile(spreadsOf(samples)));
  if (noise > UNSTEADY) doubt('noise', noise);
  return { samples, kept: dropping ? steady : rounds.length, doubts };
}
