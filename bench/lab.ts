// The package's `fieldcurve/lab` entry.
export * from '../ts/lab/index.js';
export { runExperiment, type ExperimentName, type ExperimentOptions } from './run-by-name.js';
export type { Run } from './results/run.js';
