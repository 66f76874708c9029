// Each field with its scalar and its SIMD kernel.
import p174 from '#wasm/lab-glv-best';
import p174Printed from '#wasm/lab-glv-limbs';
import oef186Lanes from '#wasm/lab-simd-oef186-lanes';
import p160 from '#wasm/lab-simd-p160';
import p160Lanes from '#wasm/lab-simd-p160-lanes';
import p169 from '#wasm/lab-simd-p169';
import p169Lanes from '#wasm/lab-simd-p169-lanes';
import p174Extmul from '#wasm/lab-simd-p174-extmul';
import p174Lanes from '#wasm/lab-simd-p174-lanes';
import p192Lanes from '#wasm/lab-simd-p192-lanes';
import p256 from '#wasm/lab-simd-p256';
import p256Lanes from '#wasm/lab-simd-p256-lanes';
import secp256k1 from '#wasm/lab-simd-secp256k1';
import secp256k1Lanes from '#wasm/lab-simd-secp256k1-lanes';
import oef186 from '#wasm/lab-smart-best-oef-mixed';
import p192 from '#wasm/lab-smart-best-p192-mixed';
import type { FieldDefinition } from '../../../ts/field/definition.js';
import type { Kernel } from '../../../ts/field/kernel.js';
import type { Backend } from '../../../ts/field/selection.js';
import type { WasmSource } from '../../../ts/runtime/compile.js';
import { BINARY_KERNELS } from '../comb/kernels.js';
import { OEF_KERNELS } from '../oef/kernels.js';

export interface Pairing extends Readonly<Record<Backend, Kernel>> {
  readonly definition: FieldDefinition;
}

const prime = (p: bigint, scalar: WasmSource, simd: WasmSource): Pairing => ({
  definition: { kind: 'prime', p },
  scalar: { wasm: scalar },
  simd: { wasm: simd },
});

export const P174 = '2^174−3';

export const PRIME_FIELDS: Readonly<Record<string, Pairing>> = {
  '2^160−2013': prime(2n ** 160n - 2013n, p160, p160Lanes),
  '2^169−1825': prime(2n ** 169n - 1825n, p169, p169Lanes),
  [P174]: prime(2n ** 174n - 3n, p174, p174Lanes),
  'P-192': prime(2n ** 192n - 2n ** 64n - 1n, p192, p192Lanes),
  'P-256': prime(2n ** 256n - 2n ** 224n + 2n ** 192n + 2n ** 96n - 1n, p256, p256Lanes),
  secp256k1: prime(2n ** 256n - 2n ** 32n - 977n, secp256k1, secp256k1Lanes),
};

/** Every kernel that we have for 2^174 − 3. */
export const P174_KERNELS = {
  'Scalar, ours': { backend: 'scalar', kernel: PRIME_FIELDS[P174].scalar },
  'Scalar, the paper’s': { backend: 'scalar', kernel: { wasm: p174Printed } },
  'SIMD, dot products': { backend: 'simd', kernel: PRIME_FIELDS[P174].simd },
  'SIMD, extmul': { backend: 'simd', kernel: { wasm: p174Extmul } },
} as const;

export const EXTENSION_FIELDS: Readonly<Record<string, Pairing>> = {
  ...Object.fromEntries(
    OEF_KERNELS.map(({ name, definition, scalar, lanes }) => [name, { definition, scalar, simd: lanes }]),
  ),
  '(2^31−19)^6': {
    definition: { kind: 'extension', p: 2n ** 31n - 19n, m: 6, omega: 2n },
    scalar: { wasm: oef186 },
    simd: { wasm: oef186Lanes },
  },
};

export const BYTE_FIELDS: readonly string[] = OEF_KERNELS.filter(({ definition }) => definition.p < 256n).map(
  ({ name }) => name,
);

export const BINARY_FIELDS: Readonly<Record<string, Pairing>> = Object.fromEntries(
  Object.entries(BINARY_KERNELS).map(([degree, pairing]) => [`GF(2^${degree})`, pairing]),
);
