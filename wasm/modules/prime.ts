// Prime fields: the general size classes, and the tuned curves.
import {
  PRIME_SIZE_CLASSES,
  balancedDigits,
  primeConstants,
  type LimbLayout,
  type Reduction,
} from '../../ts/field/prime-constants.js';
import type { KernelName } from '../../ts/runtime/features.js';
import { bitLength } from '../../ts/runtime/integers.js';
import { floatRepresentation } from './float.js';
import { glvAdditions } from './glv.js';
import { JACOBIAN } from './groups.js';
import { curveModule, joined, lanesModule, numberWordsFor } from './module.js';
import type { FieldSize, ModuleList, ModuleSpec, Part, Representation } from './module.js';
import { namedCurve } from './named-curves.js';
import { SEC1 } from './protocols.js';

export type PrimeKernel = `${Reduction}${'' | '_lanes'}`;

/** Tuned when `p` is given. Throws if a column of products could overflow or the kernel cannot take the prime. */
export function primeRepresentation(
  kernel: PrimeKernel,
  layout: LimbLayout,
  { bits, numberWords, p }: FieldSize,
): Representation {
  const { limbs, limbBits } = layout;
  const folds = kernel.startsWith('folding');
  const lanes = kernel.endsWith('_lanes') ? 4 : 1;
  const wide = limbBits > 30;
  const constants =
    p === undefined ? undefined : primeConstants(p, layout, numberWords, folds ? 'folding' : 'montgomery');

  // In units of one full limb product. The last term covers the carry, the slack and the folded terms.
  const digits = p === undefined ? Array<number>(limbs).fill(2 ** (limbBits - 1)) : balancedDigits(p, layout);
  const reduction = folds ? 0 : digits.reduce((sum, digit) => sum + Math.abs(digit) / 2 ** limbBits, 0);
  // On wide limbs, what binds is that a column's carry fits a word.
  const sumBits = lanes > 1 ? 31 : wide ? 63 + limbBits : 63;
  const room = 2 ** (sumBits - 2 * limbBits) - reduction - (folds ? 1 : 0.25);
  const foldLimits = lanes > 1 ? [2 ** 10, 2 ** 10, 2 ** 10] : wide ? [2 ** 40] : [2 ** 16 - 1, 2 ** 8];
  const foldDigits = Array.from((constants?.multiple ?? [Infinity, 0]) as number[], Number).slice(0, -1);
  const takesPrime = folds
    ? foldDigits.every((digit, i) => Math.abs(digit) <= (foldLimits[i] ?? 0)) && bits - (limbs - 1) * limbBits >= 3
    : bits + 4 <= limbs * limbBits;
  if (limbs > room || !takesPrime) throw new Error(`${kernel} cannot hold ${bits} bits in ${limbs}×${limbBits}`);

  const shared = lanes > 1 ? ['field/prime/lanewise.c'] : ['field/prime/limbwise.c', 'field/odd_root.c'];
  return {
    header: 'field/prime/reduced_radix.h',
    sources: ['field/prime/products.c', 'field/prime/convert.c', 'field/prime/integer.c', 'base/invert.c', ...shared],
    requires: lanes > 1 ? 'simd' : wide ? 'wide' : 'scalar',
    // A copy by vectors of what was just stored by limbs would stall.
    simdOnlyIn: lanes === 1 ? 'multiply/scan.c' : undefined,
    lanes,
    bits,
    numberWords,
    definition: p === undefined ? undefined : { kind: 'prime', p },
    defines: {
      PRIME_REDUCTION: `"field/prime/${kernel}.h"`,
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

type Layout = readonly [limbs: number, limbBits: number];

export interface Tuning {
  readonly kernel: Reduction;
  readonly scalar: Layout;
  readonly lanes: Layout;
  readonly wide: Layout;
  readonly fma: readonly [...Layout, Reduction];
  readonly glv?: true;
}

const TUNINGS: Readonly<Record<string, Tuning>> = {
  secp192r1: { kernel: 'montgomery', scalar: [7, 29], lanes: [16, 13], wide: [4, 50], fma: [4, 48, 'folding'] },
  secp224r1: { kernel: 'montgomery', scalar: [8, 29], lanes: [18, 13], wide: [4, 57], fma: [5, 45, 'folding'] },
  secp256r1: { kernel: 'montgomery', scalar: [9, 29], lanes: [20, 13], wide: [5, 52], fma: [6, 48, 'montgomery'] },
  secp384r1: { kernel: 'montgomery', scalar: [14, 28], lanes: [30, 13], wide: [7, 56], fma: [8, 48, 'folding'] },
  secp521r1: { kernel: 'folding', scalar: [18, 29], lanes: [44, 12], wide: [9, 58], fma: [11, 48, 'folding'] },
  secp256k1: { kernel: 'folding', scalar: [9, 29], lanes: [20, 13], wide: [5, 52], fma: [6, 43, 'folding'], glv: true },
  brainpoolP256r1: {
    kernel: 'montgomery',
    scalar: [9, 29],
    lanes: [20, 13],
    wide: [5, 52],
    fma: [6, 45, 'montgomery'],
  },
  brainpoolP384r1: {
    kernel: 'montgomery',
    scalar: [14, 28],
    lanes: [34, 12],
    wide: [7, 56],
    fma: [9, 44, 'montgomery'],
  },
  brainpoolP512r1: {
    kernel: 'montgomery',
    scalar: [18, 29],
    lanes: [44, 12],
    wide: [9, 58],
    fma: [12, 44, 'montgomery'],
  },
  glv174: { kernel: 'folding', scalar: [6, 29], lanes: [14, 13], wide: [3, 58], fma: [4, 44, 'folding'], glv: true },
};

export type PrimeKernels = Readonly<Record<KernelName | 'lanes', Representation>>;

export function primeKernelsFor({ kernel, scalar, lanes, wide, fma }: Tuning, size: FieldSize): PrimeKernels {
  const layoutOf = ([limbs, limbBits]: readonly [...Layout, ...unknown[]]): LimbLayout => ({ limbs, limbBits });
  const narrow = primeRepresentation(kernel, layoutOf(scalar), size);
  return {
    scalar: narrow,
    simd: { ...narrow, requires: 'simd' },
    lanes: primeRepresentation(`${kernel}_lanes`, layoutOf(lanes), size),
    wide: primeRepresentation(kernel, layoutOf(wide), size),
    fma: floatRepresentation(fma[2], layoutOf(fma), size),
  };
}

/** The kernels that a tuned curve ships, for the lab to link with other methods. */
export function tunedPrimeField(name: string): PrimeKernels {
  const { field, params } = namedCurve(name);
  if (field.kind !== 'prime') throw new Error(`${name} is not over a prime field`);
  const bits = bitLength(field.p);
  return primeKernelsFor(TUNINGS[name], {
    bits,
    numberWords: numberWordsFor(Math.max(bits, bitLength(params.n))),
    p: field.p,
  });
}

/** Whole modules, best first. The 'simd' one multiplies as the scalar one does, and scans tables twice as fast. */
export const wholeModules = (
  name: string,
  kernels: PrimeKernels,
  make: (name: string, field: Representation) => ModuleSpec,
): ModuleSpec[] =>
  (['fma', 'wide', 'simd', 'scalar'] as const).map((kind) =>
    make(kind === 'scalar' ? name : `${name}-${kind}`, kernels[kind]),
  );

/** Batches of ECDSA without lanes. The workspace holds 256 signatures of 256 bits. */
const lockstep = ({ bits }: Representation): Part => ({
  sources: ['multiply/lockstep.c'],
  defines: { LOCKSTEP: 1, LEAST_WORKSPACE: bits <= 256 ? 409600 : 196608 },
});

const ecdsaModule = (name: string, field: Representation, additions?: Part): ModuleSpec =>
  curveModule(name, field, JACOBIAN, SEC1, joined(lockstep(field), additions));

/** The endomorphism speeds up plain verification alone, so a precomputed key needs wider tables to keep its lead. */
export const glvPart = (name: string): Part =>
  joined(glvAdditions(namedCurve(name), tunedPrimeField(name).scalar.numberWords), {
    defines: { A_SHAPE: 'A_IS_ZERO', BASE_TABLE_WIDTH: 7, POINT_TABLE_WIDTH: 7 },
  });

function tunedModules(name: string): ModuleSpec[] {
  const kernels = tunedPrimeField(name);
  // The others have a = −3, or are worked on as an isomorphic curve that has.
  const additions = TUNINGS[name].glv ? glvPart(name) : { defines: { A_SHAPE: 'A_IS_MINUS_THREE' } };
  const [fma, wide, ...narrow] = wholeModules(name, kernels, (module, field) => ecdsaModule(module, field, additions));
  return [fma, wide, lanesModule(`${name}-lanes`, kernels.lanes, JACOBIAN, additions), ...narrow];
}

const curves = Object.fromEntries(Object.keys(TUNINGS).map((name) => [name, tunedModules(name)]));

export const prime: ModuleList = {
  modules: [
    ...PRIME_SIZE_CLASSES.flatMap((size) => [
      ecdsaModule(`prime-${size.bits}`, primeRepresentation('montgomery', size.scalar, size)),
      ecdsaModule(`prime-${size.bits}-fma`, floatRepresentation('montgomery', size.fma, size)),
      ecdsaModule(`prime-${size.bits}-wide`, primeRepresentation('montgomery', size.wide, size)),
      lanesModule(`prime-${size.bits}-lanes`, primeRepresentation('montgomery_lanes', size.lanes, size), JACOBIAN),
    ]),
    ...Object.values(curves).flat(),
  ],
  curves,
};
