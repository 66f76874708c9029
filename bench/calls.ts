// The benchmark's calls in `fieldcurve/lab`, which check what a program hands them.

import type { Curve } from '../ts/curve/curve.js';
import type { Field } from '../ts/field/field.js';
import { optionalBoolean, requireChoice, requireMembers } from '../ts/runtime/arguments.js';
import { wrongType } from '../ts/runtime/error.js';
import type { Experiment } from './experiment.js';
import { experiments } from './experiments/index.js';
import { readEntrants } from './experiments/race/entrants.js';
import { raceOf } from './experiments/race/index.js';
import type { PrimeName } from './notation/named-primes.js';
import { withWords, type WordedRun } from './results/write.js';
import { runExperiments, type RunOptions } from './runner.js';

/**
 * An experiment that `runExperiment` can measure.
 * - `'smart'` repeats Smart's comparison of prime, binary and extension fields of about 190 bits.
 * - `'today'` asks the same question of today's curves, at 128 bits of security.
 * - `'sizes'` asks it of twenty fields, from 160 to 521 bits.
 * - `'glv'` repeats Großschädl and Page's measurements of the GLV method.
 * - `'oef'` repeats Bailey and Paar's measurements of optimal extension fields.
 * - `'comb'` repeats López and Dahab's measurements of multiplication in binary fields.
 * - `'miyaji'` repeats Miyaji, Ono and Cohen's comparison of coordinates and scalar multiplication methods.
 * - `'simd'` compares scalar code with SIMD.
 */
export type ExperimentName = 'smart' | 'today' | 'sizes' | 'glv' | 'oef' | 'comb' | 'miyaji' | 'simd';

/** The options of `runExperiment` and `race`. */
export type ExperimentOptions = Pick<RunOptions, 'quick' | 'seconds' | 'signal' | 'onProgress'>;

async function measure(chosen: readonly Experiment[], options: ExperimentOptions): Promise<WordedRun> {
  const { quick, seconds, signal, onProgress } = requireMembers(options, 'options', [
    'quick',
    'seconds',
    'signal',
    'onProgress',
  ]);
  optionalBoolean(quick, 'quick', false);
  if (seconds !== undefined && typeof seconds !== 'number') throw wrongType('seconds', 'a number', seconds);
  if (signal !== undefined && !('aborted' in Object(signal))) throw wrongType('signal', 'an AbortSignal', signal);
  if (onProgress !== undefined && typeof onProgress !== 'function')
    throw wrongType('onProgress', 'a function', onProgress);
  return withWords(await runExperiments(chosen, options));
}

/**
 * Measures one experiment on this device, and resolves to the data that `fieldcurve bench --json` saves. A measurement
 * that fails is recorded in the run, and does not reject the promise.
 * @throws `INVALID_OPTION` (as a rejection) for an unknown name or option, or for `seconds` without `quick: true`.
 */
export async function runExperiment(name: ExperimentName, options: ExperimentOptions = {}): Promise<WordedRun> {
  requireChoice(
    name,
    'name',
    experiments.map(({ id }) => id),
  );
  return measure(
    experiments.filter(({ id }) => id === name),
    options,
  );
}

/**
 * Times the field and curve operations of one to eight entrants on this device, under the same curve code. It resolves
 * to the data that `fieldcurve race --json` saves.
 * @param entrants Curves, fields, or the primes `'BabyBear'`, `'KoalaBear'`, `'Mersenne31'` and `'Goldilocks'` by name.
 * @throws `INVALID_ARGUMENT` (as a rejection) if there is no entrant, or the order of one has fewer than 16 bits.
 * @throws `LIMIT_EXCEEDED` for more than eight entrants, or `INVALID_OPTION` as in `runExperiment`.
 */
export async function race(
  entrants: readonly (Curve | Field | PrimeName)[],
  options: ExperimentOptions = {},
): Promise<WordedRun> {
  return measure([raceOf(readEntrants(entrants))], options);
}
