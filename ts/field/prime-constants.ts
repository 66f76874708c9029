// The constants of wasm/field/prime/reduced_radix.h: for a tuned module when it is built, for a general one at run time.
import { bitLength, jacobi, negatedInverse, toDigits } from '../runtime/integers.js';
import type { Constants } from './kernel.js';

export interface LimbLayout {
  readonly limbs: number;
  readonly limbBits: number;
}

export interface PrimeSizeClass {
  /** The widest prime that it takes. */
  readonly bits: number;
  readonly numberWords: number;
  readonly scalar: LimbLayout;
  readonly lanes: LimbLayout;
}

/** A general prime runs on the smallest of these that holds it. Unrolled code is over twice as fast as one loop for all. */
export const PRIME_SIZE_CLASSES: readonly PrimeSizeClass[] = [
  { bits: 199, numberWords: 8, scalar: { limbs: 7, limbBits: 29 }, lanes: { limbs: 16, limbBits: 13 } },
  { bits: 256, numberWords: 10, scalar: { limbs: 9, limbBits: 29 }, lanes: { limbs: 20, limbBits: 13 } },
  { bits: 388, numberWords: 14, scalar: { limbs: 14, limbBits: 28 }, lanes: { limbs: 34, limbBits: 12 } },
  { bits: 640, numberWords: 22, scalar: { limbs: 23, limbBits: 28 }, lanes: { limbs: 54, limbBits: 12 } },
];

/** Digits of either sign, at most 2^(limbBits − 1) in size below the top one. */
export function balancedDigits(value: bigint, { limbs, limbBits }: LimbLayout): number[] {
  return Array.from({ length: limbs }, (_, i) => {
    const digit = i < limbs - 1 ? BigInt.asIntN(limbBits, value) : value;
    value = (value - digit) >> BigInt(limbBits);
    return Number(digit);
  });
}

export function smallestNonResidue(p: bigint): bigint {
  let candidate = 2n;
  while (jacobi(candidate, p) !== -1) candidate++;
  return candidate;
}

export function primeConstants(
  p: bigint,
  layout: LimbLayout,
  numberWords: number,
  reduction: 'montgomery' | 'folding' = 'montgomery',
): Constants {
  const { limbs, limbBits } = layout;
  const width = BigInt(limbBits);
  const radix = 1n << (BigInt(limbs) * width);
  const multiple = (radix / (reduction === 'folding' ? 1n : 16n) / p) * p;
  const zeroSpan = (reduction === 'folding' ? 3n * radix : radix / 4n) / p + 1n;
  return {
    largest: toDigits(p - 1n, numberWords),
    non_residue: toDigits(smallestNonResidue(p), numberWords),
    p: toDigits(p, numberWords),
    bits: bitLength(p),
    negated_inverse: Number(negatedInverse(p, limbBits)),
    zero_span: Math.min(Number(zeroSpan), 2 ** limbBits),
    modulus: balancedDigits(p, layout),
    multiple: balancedDigits(multiple, layout),
    quotient_factor: Number((512n * radix + multiple / 2n) / multiple),
    r_squared: toDigits((radix * radix) % p, limbs, limbBits),
  };
}
