// The modules of tools/modules/lab/today.ts. Each list is best first, in the library's order.
import type { Kernels } from '../../../ts/field/kernel.js';
import modules from '../../../wasm/built/lab-today.js';

const prime = (curve: 'brainpoolP256r1' | 'curve25519' | 'secp256k1' | 'secp256r1'): Kernels => [
  { requires: 'fma', wasm: modules[`lab-today-${curve}-fma`] },
  { requires: 'wide', wasm: modules[`lab-today-${curve}-wide`] },
  { requires: 'simd', wasm: modules[`lab-today-${curve}-simd`] },
  { requires: 'scalar', wasm: modules[`lab-today-${curve}`] },
];

export const BRAINPOOL = prime('brainpoolP256r1');
export const CURVE25519 = prime('curve25519');
export const SECP256K1 = prime('secp256k1');
export const P256 = prime('secp256r1');

export const GF283: Kernels = [
  { requires: 'simd', relaxed: true, wasm: modules['lab-today-gf2-283-relaxed'] },
  { requires: 'simd', wasm: modules['lab-today-gf2-283-simd'] },
  { requires: 'scalar', wasm: modules['lab-today-gf2-283'] },
];

/** The new curves' scalar kernels, with operation counters. */
export const COUNTED = { FourQ: modules['lab-today-fourq-counted'], GLS254: modules['lab-today-gls254-counted'] };
