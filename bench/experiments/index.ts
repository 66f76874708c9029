import type { Experiment } from '../experiment.js';
import { comb } from './comb/index.js';
import { glv } from './glv/index.js';
import { miyaji } from './miyaji/index.js';
import { oef } from './oef/index.js';
import { simd } from './simd/index.js';
import { smart } from './smart/index.js';
import { today } from './today/index.js';

/** Every experiment but `peers`, which needs its rivals handed in, in the order that they are run and shown. */
export const experiments: readonly Experiment[] = [smart, today, glv, oef, comb, miyaji, simd];
