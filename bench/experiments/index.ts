import type { Experiment } from '../experiment.js';

/** Every experiment but `peers`, which needs its rivals handed in, in the order that they are run and shown. */
export const experiments: readonly Experiment[] = [];
