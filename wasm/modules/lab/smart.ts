import { JACOBIAN, type ModuleList } from '../module.js';
import { tunedPrimeField } from '../prime.js';
import { MULTIPLY_LOOPS, PROTOCOL_LOOPS, timedCurveModule, timedFieldModule } from './harness.js';

const METHODS = ['multiply/bgmw.c', 'multiply/naf.c', 'multiply/signed_window.c', 'lab/smart/methods.c'];
const sources = [...METHODS, ...MULTIPLY_LOOPS, ...PROTOCOL_LOOPS];

export const smart: ModuleList = {
  modules: [
    timedCurveModule('lab-smart-best-prime-mixed', tunedPrimeField('secp192r1').scalar, JACOBIAN, { sources }),
    timedFieldModule('lab-simd-p192-lanes', tunedPrimeField('secp192r1').lanes),
  ],
};
