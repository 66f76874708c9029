// The constants of wasm/field/prime/reduced_radix.h. A tuned module gets them when it is built, and a general one at
// run time.
import { bitLength, integerPower, jacobi, negatedInverse, toDigits } from '../runtime/integers.js';
import type { Constants } from './kernel.js';

export interface LimbLayout {
  readonly limbs: number;
  readonly limbBits: number;
}

export interface FloatLayout extends LimbLayout {
  /** The size of a tight element's top limb. */
  readonly topBound: number;
}

export type Reduction = 'montgomery' | 'folding';

export interface PrimeSizeClass {
  /** The widest prime that it takes. */
  readonly bits: number;
  readonly numberWords: number;
  readonly scalar: LimbLayout;
  readonly wide: LimbLayout;
  readonly fma: FloatLayout;
}

/**
 * A general prime of over 64 bits runs on the smallest of these that holds it. Unrolled code is over twice as fast as
 * one loop for all, and each class costs less than twice the one before.
 */
export const PRIME_SIZE_CLASSES: readonly PrimeSizeClass[] = [
  {
    bits: 199,
    numberWords: 8,
    scalar: { limbs: 7, limbBits: 29 },
    wide: { limbs: 4, limbBits: 52 },
    fma: { limbs: 5, limbBits: 43, topBound: 2 ** 33 },
  },
  {
    bits: 256,
    numberWords: 10,
    scalar: { limbs: 9, limbBits: 29 },
    wide: { limbs: 5, limbBits: 52 },
    fma: { limbs: 6, limbBits: 45, topBound: 2 ** 37 },
  },
  {
    bits: 314,
    numberWords: 10,
    scalar: { limbs: 11, limbBits: 29 },
    wide: { limbs: 6, limbBits: 53 },
    fma: { limbs: 7, limbBits: 46, topBound: 2 ** 43 },
  },
  {
    bits: 388,
    numberWords: 14,
    scalar: { limbs: 14, limbBits: 28 },
    wide: { limbs: 7, limbBits: 56 },
    fma: { limbs: 9, limbBits: 45, topBound: 2 ** 35 },
  },
  {
    bits: 448,
    numberWords: 16,
    scalar: { limbs: 16, limbBits: 29 },
    wide: { limbs: 8, limbBits: 57 },
    fma: { limbs: 10, limbBits: 46, topBound: 2 ** 40 },
  },
  {
    bits: 521,
    numberWords: 18,
    scalar: { limbs: 19, limbBits: 28 },
    wide: { limbs: 10, limbBits: 53 },
    fma: { limbs: 12, limbBits: 45, topBound: 2 ** 33 },
  },
  {
    bits: 640,
    numberWords: 22,
    scalar: { limbs: 23, limbBits: 28 },
    wide: { limbs: 12, limbBits: 54 },
    fma: { limbs: 15, limbBits: 44, topBound: 2 ** 33 },
  },
];

/** Digits of either sign, at most 2^(limbBits − 1) in size below the top one. */
export function exactDigits(value: bigint, { limbs, limbBits }: LimbLayout): bigint[] {
  return Array.from({ length: limbs }, (_, i) => {
    const digit = i < limbs - 1 ? BigInt.asIntN(limbBits, value) : value;
    value = (value - digit) >> BigInt(limbBits);
    return digit;
  });
}

/** Gives `exactDigits` as numbers, which are exact for limbs of up to 54 bits. */
export const balancedDigits = (value: bigint, layout: LimbLayout): number[] => exactDigits(value, layout).map(Number);

export function smallestNonResidue(p: bigint): bigint {
  let candidate = 2n;
  while (jacobi(candidate, p) !== -1) candidate++;
  return candidate;
}

/** The members that every prime kernel's context starts with. */
export function primeBasics(p: bigint, numberWords: number): Constants {
  return {
    largest: toDigits(p - 1n, numberWords),
    non_residue: toDigits(smallestNonResidue(p), numberWords),
    p: toDigits(p, numberWords),
    bits: bitLength(p),
  };
}

export function primeConstants(
  p: bigint,
  layout: LimbLayout,
  numberWords: number,
  reduction: Reduction = 'montgomery',
): Constants {
  const { limbs, limbBits } = layout;
  const width = BigInt(limbBits);
  const radix = 1n << (BigInt(limbs) * width);
  const multiple = (radix / (reduction === 'folding' ? 1n : 16n) / p) * p;
  const zeroSpan = (reduction === 'folding' ? 3n * radix : radix / 4n) / p + 1n;
  const asLimbs = (...values: bigint[]) => (limbBits > 30 ? BigInt64Array.from(values) : values.map(Number));
  return {
    ...primeBasics(p, numberWords),
    zero_span: Math.min(Number(zeroSpan), 2 ** 31),
    negated_inverse: asLimbs(negatedInverse(p, limbBits)),
    modulus: asLimbs(...exactDigits(p, layout)),
    multiple: asLimbs(...exactDigits(multiple, layout)),
    r_squared: asLimbs(
      ...Array.from({ length: limbs }, (_, i) =>
        BigInt.asUintN(limbBits, (integerPower(radix, 2) % p) >> (BigInt(i) * width)),
      ),
    ),
    quotient_factor: asLimbs((512n * radix + multiple / 2n) / multiple),
  };
}
