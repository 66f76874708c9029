import { kernelsNamed } from '../field/kinds.js';
import { studyCurve, type StudyCurve, type StudyDescription } from './study-curve.js';
import modules from '../../wasm/built/lab-today.js';

const element = (c0: bigint, c1: bigint): bigint => c0 + (c1 << 127n);

/** y² + xy = x³ + ux² + z^27 + 1 over GF(2^127)[u], with Aardal and Aranha's generator. */
export const describeGls254 = (): StudyDescription => ({
  name: 'GLS254',
  // A tower has no polynomial over GF(2), so this gives only the field's size.
  definition: { kind: 'binary', polynomial: [254] },
  subfieldOrder: 1n << 127n,
  subfieldName: '2^127',
  hasAffineIdentity: false,
  params: {
    a: element(0x0n, 0x1n),
    b: element(0x8000001n, 0x0n),
    gx: element(0x5e0b72a98520f5a2d203cd2e4a5ae839n, 0x71b98581f8673a759639bbc43b8d797bn),
    gy: element(0x3adacc9b694b43db1d0cb95bee9d4c31n, 0x3c8194e0263521c800c63ff2d65c6505n),
    n: 0x200000000000000000000000000000003f1a47dedc1a1dad3cbde37cf43a8cf5n,
    h: 2n,
  },
  kernels: /* @__PURE__ */ kernelsNamed(modules, 'lab-today-gls254'),
});

/** The binary curve GLS254, y² + xy = x³ + ux² + z^27 + 1 over GF((2^127)²). It is for study only. */
export const gls254: StudyCurve = /* @__PURE__ */ studyCurve(/* @__PURE__ */ describeGls254());
