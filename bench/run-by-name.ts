import { optionalBoolean, requireChoice, requireMembers } from '../ts/runtime/arguments.js';
import { wrongType } from '../ts/runtime/error.js';
import { experiments } from './experiments/index.js';
import type { Run } from './results/run.js';
import { runExperiments, type RunOptions } from './runner.js';

export type ExperimentName = 'smart' | 'today' | 'glv' | 'oef' | 'comb' | 'miyaji' | 'simd';

export type ExperimentOptions = Pick<RunOptions, 'quick' | 'seconds' | 'signal' | 'onProgress'>;

/** Measures one experiment on this device, and gives what `fieldcurve bench --json` saves. */
export async function runExperiment(name: ExperimentName, options: ExperimentOptions = {}): Promise<Run> {
  requireChoice(
    name,
    'name',
    experiments.map(({ id }) => id),
  );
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
  return runExperiments(
    experiments.filter(({ id }) => id === name),
    options,
  );
}
