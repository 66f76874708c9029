import type { Experiment } from '../../experiment.js';
import { claims } from './claims.js';
import { comparison, montgomeryMethods } from './comparison.js';
import { movingBase } from './moving-base.js';
import { publicCalls } from './public-calls.js';
import { races } from './races.js';
import { speedUps } from './speed-ups.js';
import { storage } from './storage.js';
import { lesson } from './lesson.js';

export const smart: Experiment = {
  id: 'smart',
  title: 'Four fields',
  revision: 2,
  lesson,
  paper: {
    authors: 'N. P. Smart',
    title: 'A Comparison of Different Finite Fields for Elliptic Curve Cryptosystems',
    year: 2001,
  },
  question:
    'A curve can stand on a prime field, a binary field or an optimal extension field (OEF). Smart wrote four kernels ' +
    'of about 190 bits under the same curve code: Montgomery’s and Solinas’s for P-192, one for GF((2³¹ − 19)⁶) and one ' +
    'for GF(2¹⁹¹). The OEF won narrowly, helped by its cheap inversion. Does it still?',
  labels: { 'GF(2¹⁹¹), scalar': 'GF(2¹⁹¹), scalar code' },
  tables: [
    ...comparison('printed'),
    storage,
    montgomeryMethods,
    ...comparison('best'),
    publicCalls,
    speedUps,
    movingBase('printed'),
    movingBase('best'),
  ],
  claims,
  races,
};
