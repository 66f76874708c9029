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

export type ExperimentName = 'smart' | 'today' | 'sizes' | 'glv' | 'oef' | 'comb' | 'miyaji' | 'simd';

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

/** Measures one experiment on this device, and gives what `fieldcurve bench --json` saves. */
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

/** Puts up to eight curves, bare fields or named primes through Smart's tables, and gives what `fieldcurve race --json` saves. */
export async function race(
  entrants: readonly (Curve | Field | PrimeName)[],
  options: ExperimentOptions = {},
): Promise<WordedRun> {
  return measure([raceOf(readEntrants(entrants))], options);
}
