import type { Experiment } from '../experiment.js';
import { comb } from './comb/index.js';
import { glv } from './glv/index.js';
import { miyaji } from './miyaji/index.js';
import { oef } from './oef/index.js';
import { simd } from './simd/index.js';
import { sizes } from './sizes/index.js';
import { smart } from './smart/index.js';
import { today } from './today/index.js';

/**
 * The experiments, in the order that they are run and shown. `peers` and `race` are not here, because they are built
 * from entrants that the caller supplies.
 */
export const experiments: readonly Experiment[] = [smart, today, sizes, glv, oef, comb, miyaji, simd];
