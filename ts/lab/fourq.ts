import { kernelsNamed } from '../field/kinds.js';
import { studyCurve, type StudyCurve, type StudyDescription } from './study-curve.js';
import modules from '../../wasm/built/lab-today.js';

const P = 0x7fffffffffffffffffffffffffffffffn;
const element = (c0: bigint, c1: bigint): bigint => c0 + c1 * P;

/** −x² + y² = 1 + dx²y² over F_p(i), with Costello and Longa's generator. Its d is given as b. */
export const describeFourQ = (): StudyDescription => ({
  name: 'FourQ',
  definition: { kind: 'extension', p: P, m: 2, omega: P - 1n },
  subfieldOrder: P,
  subfieldName: '2^127 − 1',
  hasAffineIdentity: true,
  params: {
    a: P - 1n,
    b: element(0xe40000000000000142n, 0x5e472f846657e0fcb3821488f1fc0c8dn),
    gx: element(0x1a3472237c2fb305286592ad7b3833aan, 0x1e1f553f2878aa9c96869fb360ac77f6n),
    gy: element(0xe3fee9ba120785ab924a2462bcbb287n, 0x6e1c4af8630e024249a7c344844c8b5cn),
    n: 0x29cbc14e5e0a72f05397829cbc14e5dfbd004dfe0f79992fb2540ec7768ce7n,
    h: 392n,
  },
  kernels: /* @__PURE__ */ kernelsNamed(modules, 'lab-today-fourq'),
});

/** Costello and Longa's curve FourQ, −x² + y² = 1 + dx²y² over GF((2^127 − 1)²). It is for study only. */
export const fourq: StudyCurve = /* @__PURE__ */ studyCurve(/* @__PURE__ */ describeFourQ());
