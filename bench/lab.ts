// The package's `fieldcurve/lab` entry.
export * from '../ts/lab/index.js';
export { race, runExperiment, type ExperimentName, type ExperimentOptions } from './calls.js';
export { toCsv, type WordedRun as Run } from './results/write.js';
