// The kernels of the `simd` experiment that no other experiment times.
import { bitLength, toDigits } from '../../../ts/runtime/integers.js';
import { tunedExtensionCurve } from '../extension.js';
import { numberWordsFor, type ModuleList, type ModuleSpec, type Representation } from '../module.js';
import { primeRepresentation, sizeOfCurve, tunedPrimeField, type PrimeKernel } from '../prime.js';
import { timedFieldModule } from './harness.js';

/** Miyaji, Ono and Cohen's primes are of the form 2^k − c, and their curves ship on the general kernels. */
function pseudoMersenne(p: bigint, limbBits: number): { scalar: Representation; lanes: Representation } {
  const size = { bits: bitLength(p), numberWords: numberWordsFor(bitLength(p)), p };
  return {
    scalar: primeRepresentation('folding', { limbs: 6, limbBits }, size),
    lanes: primeRepresentation('montgomery_lanes', { limbs: 14, limbBits: 13 }, size),
  };
}

/** A tuned curve's field on four lanes. No curve ships these, because they gain too little over one lane. */
const onLanes = (curve: string, kernel: PrimeKernel, limbs: number) => ({
  scalar: tunedPrimeField(curve).scalar,
  lanes: primeRepresentation(kernel, { limbs, limbBits: 13 }, sizeOfCurve(curve)),
});

const P174 = 2n ** 174n - 3n;

const extmul: Representation = {
  header: 'lab/simd/extmul.h',
  sources: ['lab/simd/extmul.c', 'field/prime/integer.c', 'base/invert.c'],
  requires: 'simd',
  lanes: 2,
  bits: 174,
  numberWords: 6,
  definition: { kind: 'prime', p: P174 },
  defines: { FIELD_CONSTANTS: { largest: toDigits(P174 - 1n, 6), p: toDigits(P174, 6), bits: 174 } },
};

const scalarAndLanes = (name: string, { scalar, lanes }: Record<'scalar' | 'lanes', Representation>): ModuleSpec[] => [
  timedFieldModule(`lab-simd-${name}`, scalar),
  timedFieldModule(`lab-simd-${name}-lanes`, lanes),
];

export const simd: ModuleList = {
  modules: [
    ...scalarAndLanes('p160', pseudoMersenne(2n ** 160n - 2013n, 27)),
    ...scalarAndLanes('p169', pseudoMersenne(2n ** 169n - 1825n, 29)),
    ...scalarAndLanes('p256', onLanes('secp256r1', 'montgomery_lanes', 20)),
    ...scalarAndLanes('secp256k1', onLanes('secp256k1', 'folding_lanes', 20)),
    timedFieldModule('lab-simd-p174-lanes', onLanes('glv174', 'folding_lanes', 14).lanes),
    timedFieldModule('lab-simd-p174-extmul', extmul),
    timedFieldModule('lab-simd-p192-lanes', onLanes('secp192r1', 'montgomery_lanes', 16).lanes),
    timedFieldModule('lab-simd-oef186-lanes', tunedExtensionCurve('smartOef186').lanes),
  ],
};
