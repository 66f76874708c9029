// Prime fields: the general size classes, and the tuned curves.
import { withLanes } from '../../ts/field/kinds.js';
import { WORD_SIZE_CLASSES } from '../../ts/field/prime-class.js';
import {
  PRIME_SIZE_CLASSES,
  balancedDigits,
  primeConstants,
  type LimbLayout,
  type PrimeSizeClass,
  type Reduction,
} from '../../ts/field/prime-constants.js';
import type { KernelName } from '../../ts/runtime/features.js';
import { bitLength } from '../../ts/runtime/integers.js';
import { wordField } from './extension.js';
import { floatRepresentation } from './float.js';
import { glvAdditions } from './glv.js';
import { JACOBIAN } from './groups.js';
import { swuPart } from './maps.js';
import { curveModule, lanesModule, numberWordsFor, wholeModules, withVectorScan } from './module.js';
import type { FieldSize, ModuleList, ModuleSpec, Representation, WholeKernels } from './module.js';
import { joined, type Part } from './part.js';
import { namedCurve } from './named-curves.js';
import { SEC1 } from './protocols.js';

export type PrimeKernel = `${Reduction}${'' | '_lanes'}`;

/** Products of such limbs need 128 bits. */
const isWide = (limbBits: number): boolean => limbBits > 30;

/**
 * How many products of two limbs a column can sum without overflow. Sizes here are in units of β², where the radix β is
 * 2^limbBits.
 */
function roomForProducts({ limbBits }: LimbLayout, lanes: number, reductionDigits: readonly number[]): number {
  // A column is a signed word of 32 bits on lanes, and otherwise of 64. With wide limbs, only its carry must fit a
  // word.
  const wordBits = lanes > 1 ? 31 : 63;
  const columnBits = isWide(limbBits) ? wordBits + limbBits : wordBits;
  const capacity = 2 ** (columnBits - 2 * limbBits);
  // Folding adds no products. Its carry, its slack and its folded terms are below β² together.
  if (reductionDigits.length === 0) return capacity - 1;
  // Montgomery's reduction adds each digit of p times a limb below β. Its carry is below β² / 4.
  const reduction = reductionDigits.reduce((sum, digit) => sum + Math.abs(digit) / 2 ** limbBits, 0);
  return capacity - reduction - 0.25;
}

/**
 * Whether the overflow of the top limb can be folded back without taking a limb past its allowed slack (see
 * wasm/field/bounds.md). `multiple` has the limbs of R − (R mod p), where R = β^limbs.
 */
function canFold({ limbs, limbBits }: LimbLayout, lanes: number, bits: number, multiple: readonly number[]): boolean {
  const oneLaneLimits = isWide(limbBits) ? [2 ** 40] : [2 ** 16 - 1, 2 ** 8];
  const limits = lanes > 1 ? [2 ** 10, 2 ** 10, 2 ** 10] : oneLaneLimits;
  const topLimbBits = bits - (limbs - 1) * limbBits;
  return topLimbBits >= 3 && multiple.slice(0, -1).every((digit, i) => Math.abs(digit) <= (limits[i] ?? 0));
}

/** Tuned when `p` is given. Throws if a column of products could overflow or the kernel cannot take the prime. */
export function primeRepresentation(
  kernel: PrimeKernel,
  layout: LimbLayout,
  { bits, numberWords, p }: FieldSize,
): Representation {
  const { limbs, limbBits } = layout;
  const folds = kernel.startsWith('folding');
  const lanes = kernel.endsWith('_lanes') ? 4 : 1;
  const oneLaneKernel = isWide(limbBits) ? 'wide' : 'scalar';
  const constants =
    p === undefined ? undefined : primeConstants(p, layout, numberWords, folds ? 'folding' : 'montgomery');

  // Any prime of a size class has digits of at most β / 2.
  const digits = p === undefined ? Array<number>(limbs).fill(2 ** (limbBits - 1)) : balancedDigits(p, layout);
  const room = roomForProducts(layout, lanes, folds ? [] : digits);
  // Montgomery's results stay tight (within the limb bounds of wasm/field/bounds.md) if p is at most R / 16.
  const takesPrime = folds
    ? constants !== undefined && canFold(layout, lanes, bits, Array.from(constants.multiple as number[], Number))
    : bits + 4 <= limbs * limbBits;
  if (limbs > room || !takesPrime) throw new Error(`${kernel} cannot hold ${bits} bits in ${limbs}×${limbBits}`);

  const shared = lanes > 1 ? ['field/prime/lanewise.c'] : ['field/prime/limbwise.c', 'field/odd_root.c'];
  return {
    header: 'field/prime/reduced_radix.h',
    sources: ['field/prime/products.c', 'field/prime/convert.c', 'field/prime/integer.c', 'base/invert.c', ...shared],
    requires: lanes > 1 ? 'simd' : oneLaneKernel,
    // SIMD is kept to the table scans. Elsewhere the compiler would copy an element with vector loads just after it was
    // stored limb by limb, which stalls the processor.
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
  readonly wide: Layout;
  readonly fma: readonly [...Layout, Reduction];
  readonly glv?: true;
}

const TUNINGS: Readonly<Record<string, Tuning>> = {
  secp192r1: { kernel: 'montgomery', scalar: [7, 29], wide: [4, 50], fma: [4, 48, 'folding'] },
  secp224r1: { kernel: 'montgomery', scalar: [8, 29], wide: [4, 57], fma: [5, 45, 'folding'] },
  secp256r1: { kernel: 'montgomery', scalar: [9, 29], wide: [5, 52], fma: [6, 48, 'montgomery'] },
  secp384r1: { kernel: 'montgomery', scalar: [14, 28], wide: [7, 56], fma: [8, 48, 'folding'] },
  secp521r1: { kernel: 'folding', scalar: [18, 29], wide: [9, 58], fma: [11, 48, 'folding'] },
  secp256k1: { kernel: 'folding', scalar: [9, 29], wide: [5, 52], fma: [6, 43, 'folding'], glv: true },
  brainpoolP256r1: { kernel: 'montgomery', scalar: [9, 29], wide: [5, 52], fma: [6, 45, 'montgomery'] },
  brainpoolP384r1: { kernel: 'montgomery', scalar: [14, 28], wide: [7, 56], fma: [9, 44, 'montgomery'] },
  brainpoolP512r1: { kernel: 'montgomery', scalar: [18, 29], wide: [9, 58], fma: [12, 44, 'montgomery'] },
  glv174: { kernel: 'folding', scalar: [6, 29], wide: [3, 58], fma: [4, 44, 'folding'], glv: true },
};

export type PrimeKernels = Readonly<Record<KernelName, Representation>>;

export function primeKernelsFor({ kernel, scalar, wide, fma }: Tuning, size: FieldSize): PrimeKernels {
  const layoutOf = ([limbs, limbBits]: readonly [...Layout, ...unknown[]]): LimbLayout => ({ limbs, limbBits });
  const narrow = primeRepresentation(kernel, layoutOf(scalar), size);
  return {
    scalar: narrow,
    simd: withVectorScan(narrow),
    wide: primeRepresentation(kernel, layoutOf(wide), size),
    fma: floatRepresentation(fma[2], layoutOf(fma), size),
  };
}

export function sizeOfCurve(name: string): FieldSize {
  const { field, params } = namedCurve(name);
  if (field.kind !== 'prime') throw new Error(`${name} is not over a prime field`);
  const bits = bitLength(field.p);
  return { bits, numberWords: numberWordsFor(Math.max(bits, bitLength(params.n))), p: field.p };
}

/** The kernels that a tuned curve ships, for the lab to link with other methods. */
export const tunedPrimeField = (name: string): PrimeKernels => primeKernelsFor(TUNINGS[name], sizeOfCurve(name));

/** The kernels of one lane for any prime of a size class. */
export const generalPrimeField = (size: PrimeSizeClass): WholeKernels => ({
  fma: floatRepresentation('montgomery', size.fma, size),
  wide: primeRepresentation('montgomery', size.wide, size),
  scalar: primeRepresentation('montgomery', size.scalar, size),
});

/**
 * Batch verification of ECDSA. The workspace holds 256 signatures of 256 bits. On the largest tuned curves it would
 * hold too few to gain anything, so those are built without it.
 */
function lockstep({ bits, definition }: Representation): Part {
  const sources = definition && bits >= 512 ? [] : ['multiply/lockstep.c', 'exports/verify_batch.c'];
  return { sources, defines: { LEAST_WORKSPACE: bits <= 256 ? 409600 : 196608 } };
}

export const ecdsaModule = (name: string, field: Representation, additions?: Part): ModuleSpec =>
  curveModule(name, field, JACOBIAN, SEC1, joined(lockstep(field), additions));

/**
 * The endomorphism speeds up verification only for a key without a table. The tables are wider here, so that a
 * precomputed key is still faster.
 */
export const glvPart = (name: string): Part =>
  joined(glvAdditions(namedCurve(name), tunedPrimeField(name).scalar.numberWords), {
    defines: { A_SHAPE: 'A_IS_ZERO', BASE_TABLE_WIDTH: 7, POINT_TABLE_WIDTH: 7 },
  });

function tunedModules(name: string): ModuleSpec[] {
  const kernels = tunedPrimeField(name);
  // The curves without GLV have a = −3, or are computed on an isomorphic curve with a = −3.
  const additions = TUNINGS[name].glv ? glvPart(name) : { defines: { A_SHAPE: 'A_IS_MINUS_THREE' } };
  return wholeModules(name, kernels, (module, field) =>
    ecdsaModule(module, field, joined(additions, swuPart(namedCurve(name), field.numberWords))),
  );
}

const wordModules = WORD_SIZE_CLASSES.flatMap((size) => {
  const [name, kernels] = [`prime-${size.bits}`, wordField(size)];
  const whole = wholeModules(name, kernels, ecdsaModule);
  return kernels.lanes ? withLanes(lanesModule(name, kernels.lanes), whole) : whole;
});

const curves = Object.fromEntries(Object.keys(TUNINGS).map((name) => [name, tunedModules(name)]));

export const prime: ModuleList = {
  modules: [
    ...PRIME_SIZE_CLASSES.flatMap((size) => wholeModules(`prime-${size.bits}`, generalPrimeField(size), ecdsaModule)),
    ...wordModules,
    ...Object.values(curves).flat(),
  ],
  curves,
};
