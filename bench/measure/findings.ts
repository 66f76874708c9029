// From what a trial measured to what a run saves.

import { keyOf, unitOf, type Located } from '../cells.js';
import type { Experiment } from '../experiment.js';
import { growthOf } from '../growth.js';
import { known } from '../known.js';
import { hasEnoughRounds, isTooWideForATie, isTooWideToQuote, withMargin } from '../ratio.js';
import { printedByMachine } from '../results/layout.js';
import type { ClaimResult, Doubt, Growth, Omission, RaceResult, Result } from '../results/run.js';
import { rank } from '../standings.js';
import { estimate, exactly, rounded } from '../statistics.js';
import { judge, verdictOn, type Lookup } from '../verdict.js';
import { deriveReading, type Reading } from './derived.js';
import { sift } from './disturbance.js';
import type { Trial } from './trial.js';

export interface Findings {
  readonly results: readonly Result[];
  readonly claims: readonly ClaimResult[];
  readonly races: readonly RaceResult[];
  readonly growth: readonly Growth[];
  readonly omitted: readonly Omission[];
  readonly rounds: number;
  readonly discarded: number;
  readonly doubts: readonly Doubt[];
}

export function judgeAlone(ratio: Reading): Pick<Result, 'verdict' | 'noisy'> {
  if (!hasEnoughRounds(ratio)) return { verdict: 'too close', noisy: true };
  const widened = withMargin(ratio);
  const verdict = verdictOn(widened);
  return { verdict, noisy: verdict === 'too close' ? isTooWideForATie(widened) : isTooWideToQuote(ratio) };
}

/** `cells` lists a derived cell after its inputs. */
export function findingsOf(experiment: Experiment, cells: readonly Located[], trial: Trial): Findings {
  const { samples, kept, doubts } = sift(trial.rounds);
  const readings = new Map<string, Reading>();
  for (const [key, count] of trial.counts) readings.set(key, exactly(count));
  for (const [key, times] of samples) readings.set(key, { ...estimate([...times.values()]), samples: times });

  const results = new Map<string, Result>();
  const omitted = new Map<string, Omission>();
  for (const { key, address, cell } of cells) {
    const place = { experiment: experiment.id, table: address[0], row: cell.row, column: cell.column };
    let gap = trial.omitted.get(key);
    let remark = cell.kind === 'time' ? cell.remark?.() : undefined;
    if (cell.kind === 'derived') {
      const keys = cell.from.map(keyOf);
      gap = keys.map((input) => omitted.get(input)).find(Boolean);
      if (keys.every((input) => readings.has(input))) {
        const inputs = keys.map((input) => known(readings.get(input)));
        readings.set(key, deriveReading(cell, inputs));
        remark = cell.remark?.(inputs.map(({ value }) => value));
      }
    }

    const reading = readings.get(key);
    if (reading && ![reading.value, reading.low, reading.high].every(Number.isFinite)) {
      readings.delete(key);
      omitted.set(key, { ...place, cause: 'failed', error: 'The value is not a finite number.' });
    } else if (reading) {
      const isJudged = cell.kind === 'derived' && cell.judged;
      const said = { ...(remark && { remark }), ...(isJudged && judgeAlone(reading)) };
      results.set(key, { ...place, ...rounded(reading), unit: unitOf(cell), ...said, ...cell.subject });
    } else if (gap) omitted.set(key, { ...gap, ...place });
  }

  const lookup: Lookup = (address) => {
    const result = results.get(keyOf(address));
    const samples = readings.get(keyOf(address))?.samples;
    return result && { ...result, samples, printed: printedByMachine(experiment, address) };
  };
  const inTableOrder = experiment.tables.flatMap(({ id, cells }) => cells.map((c) => keyOf([id, c.row, c.column])));
  return {
    results: inTableOrder.flatMap((key) => results.get(key) ?? []),
    claims: experiment.claims.flatMap((claim) => judge(claim, lookup) ?? []),
    races: (experiment.races ?? []).flatMap((race) => rank(experiment.id, race, lookup) ?? []),
    growth: growthOf(experiment, lookup),
    omitted: inTableOrder.flatMap((key) => omitted.get(key) ?? []),
    rounds: kept,
    discarded: trial.rounds.length - kept + trial.spoilt,
    doubts,
  };
}
