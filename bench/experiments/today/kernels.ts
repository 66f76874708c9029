// The modules of tools/modules/lab/today.ts.
import type { Kernels } from '../../../ts/field/kernel.js';
import { kernelsNamed } from '../../../ts/field/kinds.js';
import modules from '../../../wasm/built/lab-today.js';

const timedKernels = (name: string): Kernels => kernelsNamed(modules, `lab-today-${name}`);

export const BRAINPOOL = timedKernels('brainpoolP256r1');
export const CURVE25519 = timedKernels('curve25519');
export const SECP256K1 = timedKernels('secp256k1');
export const P256 = timedKernels('secp256r1');
export const GF283 = timedKernels('gf2-283');

/** The new curves' scalar kernels, with operation counters. */
export const COUNTED = { FourQ: modules['lab-today-fourq-counted'], GLS254: modules['lab-today-gls254-counted'] };
