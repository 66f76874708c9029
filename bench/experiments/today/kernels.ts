// The modules of wasm/modules/lab/today.ts. Each list is best first, in the library's order.
import brainpoolScalar from '#wasm/lab-today-brainpoolP256r1';
import brainpoolFma from '#wasm/lab-today-brainpoolP256r1-fma';
import brainpoolSimd from '#wasm/lab-today-brainpoolP256r1-simd';
import brainpoolWide from '#wasm/lab-today-brainpoolP256r1-wide';
import curve25519Scalar from '#wasm/lab-today-curve25519';
import curve25519Fma from '#wasm/lab-today-curve25519-fma';
import curve25519Simd from '#wasm/lab-today-curve25519-simd';
import curve25519Wide from '#wasm/lab-today-curve25519-wide';
import secp256k1Scalar from '#wasm/lab-today-secp256k1';
import secp256k1Fma from '#wasm/lab-today-secp256k1-fma';
import secp256k1Simd from '#wasm/lab-today-secp256k1-simd';
import secp256k1Wide from '#wasm/lab-today-secp256k1-wide';
import p256Scalar from '#wasm/lab-today-secp256r1';
import p256Fma from '#wasm/lab-today-secp256r1-fma';
import p256Simd from '#wasm/lab-today-secp256r1-simd';
import p256Wide from '#wasm/lab-today-secp256r1-wide';
import gf283Scalar from '#wasm/lab-today-gf2-283';
import gf283Relaxed from '#wasm/lab-today-gf2-283-relaxed';
import gf283Simd from '#wasm/lab-today-gf2-283-simd';
import fourqCounted from '#wasm/lab-today-fourq-counted';
import gls254Counted from '#wasm/lab-today-gls254-counted';
import type { Kernels } from '../../../ts/field/kernel.js';
import type { WasmSource } from '../../../ts/runtime/compile.js';

const prime = (...modules: WasmSource[]): Kernels =>
  (['fma', 'wide', 'simd', 'scalar'] as const).map((requires, i) => ({ requires, wasm: modules[i] }));

export const BRAINPOOL = prime(brainpoolFma, brainpoolWide, brainpoolSimd, brainpoolScalar);
export const CURVE25519 = prime(curve25519Fma, curve25519Wide, curve25519Simd, curve25519Scalar);
export const SECP256K1 = prime(secp256k1Fma, secp256k1Wide, secp256k1Simd, secp256k1Scalar);
export const P256 = prime(p256Fma, p256Wide, p256Simd, p256Scalar);

export const GF283: Kernels = [
  { requires: 'simd', relaxed: true, wasm: gf283Relaxed },
  { requires: 'simd', wasm: gf283Simd },
  { requires: 'scalar', wasm: gf283Scalar },
];

/** The new curves' scalar kernels, with operation counters. */
export const COUNTED = { FourQ: fourqCounted, GLS254: gls254Counted };
