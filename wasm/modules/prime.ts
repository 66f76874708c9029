// Prime fields: the general size classes, and the tuned curves.
import { PRIME_SIZE_CLASSES, balancedDigits, primeConstants, type LimbLayout } from '../../ts/field/prime-constants.js';
import { bitLength } from '../../ts/runtime/integers.js';
import { glvAdditions } from './glv.js';
import { JACOBIAN, batchModule, curveModule, numberWordsFor } from './module.js';
import type { ModuleList, ModuleSpec, Representation } from './module.js';
import { namedCurve } from './named-curves.js';

type Reduction = 'montgomery' | 'folding';
export type PrimeKernel = `${Reduction}${'' | '_lanes'}`;

/** Tuned when `p` is given. Throws if a column of products could overflow or the kernel cannot take the prime. */
export function primeRepresentation(
  kernel: PrimeKernel,
  layout: LimbLayout,
  { bits, numberWords, p }: { bits: number; numberWords: number; p?: bigint },
): Representation {
  const { limbs, limbBits } = layout;
  const folds = kernel.startsWith('folding');
  const lanes = kernel.endsWith('_lanes') ? 4 : 1;
  const constants =
    p === undefined ? undefined : primeConstants(p, layout, numberWords, folds ? 'folding' : 'montgomery');

  // In units of one full limb product. The last term covers the carry, the slack and the folded terms.
  const digits = p === undefined ? Array<number>(limbs).fill(2 ** (limbBits - 1)) : balancedDigits(p, layout);
  const reduction = folds ? 0 : digits.reduce((sum, digit) => sum + Math.abs(digit) / 2 ** limbBits, 0);
  const room = 2 ** ((lanes > 1 ? 31 : 63) - 2 * limbBits) - reduction - (folds ? 1 : 0.25);
  const foldLimits = lanes > 1 ? [2 ** 10, 2 ** 10, 2 ** 10] : [2 ** 16 - 1, 2 ** 8];
  const foldDigits = ((constants?.multiple ?? [Infinity, 0]) as number[]).slice(0, -1);
  const takesPrime = folds
    ? foldDigits.every((digit, i) => Math.abs(digit) <= (foldLimits[i] ?? 0)) && bits - (limbs - 1) * limbBits >= 3
    : bits + 4 <= limbs * limbBits;
  if (limbs > room || !takesPrime) throw new Error(`${kernel} cannot hold ${bits} bits in ${limbs}×${limbBits}`);

  const shared = lanes > 1 ? ['field/prime/lanewise.c'] : ['field/prime/limbwise.c', 'field/odd_root.c'];
  return {
    header: 'field/prime/reduced_radix.h',
    sources: [`field/prime/${kernel}.c`, 'field/prime/integer.c', 'base/invert.c', ...shared],
    simd: lanes > 1,
    lanes,
    bits,
    numberWords,
    definition: p === undefined ? undefined : { kind: 'prime', p },
    defines: {
      LIMBS: limbs,
      LIMB_BITS: limbBits,
      FOLDING: Number(folds),
      PAIRED_REDUCTION: Number(p !== undefined && !digits.includes(0)),
      SHIFTED_REDUCTION: Number(
        p !== undefined && digits.every((digit) => (Math.abs(digit) & (Math.abs(digit) - 1)) === 0),
      ),
      LAZY_SUMS: Number(lanes === 1 && 2 * limbs <= room),
      ...(constants && { FIELD_CONSTANTS: constants }),
    },
  };
}

interface Tuning {
  readonly kernel: Reduction;
  readonly scalar: readonly [limbs: number, limbBits: number];
  readonly lanes: readonly [limbs: number, limbBits: number];
  readonly glv?: true;
}

const TUNINGS: Readonly<Record<string, Tuning>> = {
  secp192r1: { kernel: 'montgomery', scalar: [7, 29], lanes: [16, 13] },
  secp224r1: { kernel: 'montgomery', scalar: [8, 29], lanes: [18, 13] },
  secp256r1: { kernel: 'montgomery', scalar: [9, 29], lanes: [20, 13] },
  secp384r1: { kernel: 'montgomery', scalar: [14, 28], lanes: [30, 13] },
  secp521r1: { kernel: 'folding', scalar: [18, 29], lanes: [44, 12] },
  secp256k1: { kernel: 'folding', scalar: [9, 29], lanes: [20, 13], glv: true },
  brainpoolP256r1: { kernel: 'montgomery', scalar: [9, 29], lanes: [20, 13] },
  brainpoolP384r1: { kernel: 'montgomery', scalar: [14, 28], lanes: [34, 12] },
  brainpoolP512r1: { kernel: 'montgomery', scalar: [18, 29], lanes: [44, 12] },
  glv174: { kernel: 'folding', scalar: [6, 29], lanes: [14, 13], glv: true },
};

/** The kernels that a tuned curve ships, for the lab to link with other methods. */
export function tunedPrimeField(name: string): { scalar: Representation; lanes: Representation } {
  const { field, params } = namedCurve(name);
  if (field.kind !== 'prime') throw new Error(`${name} is not over a prime field`);
  const { kernel, scalar, lanes } = TUNINGS[name];
  const bits = bitLength(field.p);
  const size = { bits, numberWords: numberWordsFor(Math.max(bits, bitLength(params.n))), p: field.p };
  return {
    scalar: primeRepresentation(kernel, { limbs: scalar[0], limbBits: scalar[1] }, size),
    lanes: primeRepresentation(`${kernel}_lanes`, { limbs: lanes[0], limbBits: lanes[1] }, size),
  };
}

function tunedModules(name: string): ModuleSpec[] {
  const { scalar, lanes } = tunedPrimeField(name);
  const additions = TUNINGS[name].glv && glvAdditions(namedCurve(name), scalar.numberWords);
  // The endomorphism speeds up plain verification alone, so a precomputed key needs wider tables to keep its lead.
  const defines = { ...additions?.defines, ...(additions && { BASE_TABLE_WIDTH: 7, POINT_TABLE_WIDTH: 7 }) };
  return [
    curveModule(name, scalar, JACOBIAN, { ...additions, defines }),
    batchModule(`${name}-lanes`, lanes, additions),
  ];
}

export const prime: ModuleList = {
  modules: [
    ...PRIME_SIZE_CLASSES.flatMap((size) => [
      curveModule(`prime-${size.bits}`, primeRepresentation('montgomery', size.scalar, size), JACOBIAN),
      batchModule(`prime-${size.bits}-lanes`, primeRepresentation('montgomery_lanes', size.lanes, size)),
    ]),
    ...Object.keys(TUNINGS).flatMap(tunedModules),
  ],
  curves: Object.fromEntries(Object.keys(TUNINGS).map((name) => [name, { scalar: name, lanes: `${name}-lanes` }])),
};
