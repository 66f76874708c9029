// Each field with its scalar and its SIMD kernel.
import type { ScalarOrSimd } from '../../../ts/runtime/features.js';
import type { FieldDefinition } from '../../../ts/field/definition.js';
import type { Kernel } from '../../../ts/field/kernel.js';
import type { WasmSource } from '../../../ts/runtime/compile.js';
import { BINARY_KERNELS } from '../comb/kernels.js';
import { OEF_KERNELS } from '../oef/kernels.js';
import glvModules from '../../../wasm/built/lab-glv.js';
import simdModules from '../../../wasm/built/lab-simd.js';
import smartModules from '../../../wasm/built/lab-smart.js';

export interface Pairing extends Readonly<Record<ScalarOrSimd, Kernel>> {
  readonly definition: FieldDefinition;
}

const prime = (p: bigint, scalar: WasmSource, simd: WasmSource): Pairing => ({
  definition: { kind: 'prime', p },
  scalar: { wasm: scalar },
  simd: { wasm: simd },
});

const modules = { ...glvModules, ...simdModules, ...smartModules };

export const P174 = '2^174−3';

export const PRIME_FIELDS: Readonly<Record<string, Pairing>> = {
  '2^160−2013': prime((1n << 160n) - 2013n, modules['lab-simd-p160'], modules['lab-simd-p160-lanes']),
  '2^169−1825': prime((1n << 169n) - 1825n, modules['lab-simd-p169'], modules['lab-simd-p169-lanes']),
  [P174]: prime((1n << 174n) - 3n, modules['lab-glv-best'], modules['lab-simd-p174-lanes']),
  'P-192': prime((1n << 192n) - (1n << 64n) - 1n, modules['lab-smart-best-p192-mixed'], modules['lab-simd-p192-lanes']),
  'P-256': prime(
    (1n << 256n) - (1n << 224n) + (1n << 192n) + (1n << 96n) - 1n,
    modules['lab-simd-p256'],
    modules['lab-simd-p256-lanes'],
  ),
  secp256k1: prime(
    (1n << 256n) - (1n << 32n) - 977n,
    modules['lab-simd-secp256k1'],
    modules['lab-simd-secp256k1-lanes'],
  ),
};

/** Every kernel that we have for 2^174 − 3. */
export const P174_KERNELS = {
  'Scalar, ours': { requires: 'scalar', kernel: PRIME_FIELDS[P174].scalar },
  'Scalar, the paper’s': { requires: 'scalar', kernel: { wasm: modules['lab-glv-limbs'] } },
  'SIMD, dot products': { requires: 'simd', kernel: PRIME_FIELDS[P174].simd },
  'SIMD, extmul': { requires: 'simd', kernel: { wasm: modules['lab-simd-p174-extmul'] } },
} as const;

export const EXTENSION_FIELDS: Readonly<Record<string, Pairing>> = {
  ...Object.fromEntries(
    OEF_KERNELS.map(({ name, definition, scalar, lanes }) => [name, { definition, scalar, simd: lanes }]),
  ),
  '(2^31−19)^6': {
    definition: { kind: 'extension', p: (1n << 31n) - 19n, m: 6, omega: 2n },
    scalar: { wasm: modules['lab-smart-best-oef-mixed'] },
    simd: { wasm: modules['lab-simd-oef186-lanes'] },
  },
};

export const BYTE_FIELDS: readonly string[] = OEF_KERNELS.filter(({ definition }) => definition.p < 256n).map(
  ({ name }) => name,
);

export const BINARY_FIELDS: Readonly<Record<string, Pairing>> = Object.fromEntries(
  Object.entries(BINARY_KERNELS).map(([degree, pairing]) => [`GF(2^${degree})`, pairing]),
);
