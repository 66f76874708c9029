// The constants of wasm/field/extension/element.h: for a tuned module when it is built, for a general one at run time.
import { bitLength, integerPower, jacobi, mod, modPow, negatedInverse, toDigits } from '../runtime/integers.js';
import { orderOf, type ExtensionDefinition } from './definition.js';
import type { Constants } from './kernel.js';
import { smallestNonResidue } from './prime-constants.js';

export interface ExtensionLayout {
  /** The most coefficients in an element. */
  readonly capacity: number;
  /** Coefficients are stored times 2 to this power. */
  readonly radixBits: number;
  readonly numberWords: number;
}

export interface ExtensionSizeClass extends ExtensionLayout {
  /** The widest p that it takes. */
  readonly pBits: 16 | 32 | 64;
  /** The most bits in an element's integer. */
  readonly bits: number;
}

/** A general field runs on the first of these that holds it. The last serves only vectors, for any p below 2^16. */
export const EXTENSION_SIZE_CLASSES: readonly ExtensionSizeClass[] = [
  { pBits: 32, capacity: 8, radixBits: 64, bits: 256, numberWords: 10 },
  { pBits: 32, capacity: 32, radixBits: 64, bits: 640, numberWords: 22 },
  { pBits: 64, capacity: 4, radixBits: 88, bits: 256, numberWords: 10 },
  { pBits: 64, capacity: 19, radixBits: 88, bits: 640, numberWords: 22 },
  { pBits: 16, capacity: 32, radixBits: 32, bits: 512, numberWords: 16 },
];

export const sizeClassName = ({ pBits, capacity }: ExtensionSizeClass): string => `extension-${pBits}x${capacity}`;

/** The size classes that hold the field, smallest first. */
export const sizeClassesOf = ({ p, m }: ExtensionDefinition): ExtensionSizeClass[] =>
  EXTENSION_SIZE_CLASSES.filter(({ pBits, capacity }) => bitLength(p) <= pBits && m <= capacity);

/** The Montgomery radix R of a general kernel on wide arithmetic is 2 to this power. */
export const WIDE_RADIX_BITS = 128;

const LARGEST_FACTOR = 16;
const FROBENIUS_MAPS = 5;

/**
 * Finds a non-square. One of GF(p) stays a non-square in an extension of odd degree. For an even m, GF(p^2) is spanned
 * by y = x^(m/2) with y² = omega, and t + y is a non-square there when its norm t² − omega is one in GF(p). If 4
 * divides m, x itself is a non-square.
 */
function nonResidue({ p, m, omega }: ExtensionDefinition): bigint {
  if (m % 2 === 1) return smallestNonResidue(p);
  if (m % 4 === 0) return p;
  let t = 0n;
  while (jacobi(t * t - omega, p) !== -1) t++;
  return t + integerPower(p, m / 2);
}

/** Raising to the power p^e takes x^i to scales[i] · x^(i · stride mod m). */
function frobeniusMap({ p, m, omega }: ExtensionDefinition, e: number): { stride: number; scales: bigint[] } {
  const power = integerPower(p, e);
  const stride = Number(power % BigInt(m));
  const step = modPow(omega, (power / BigInt(m)) % (p - 1n), p);
  const scales = [1n];
  for (let i = 1; i < m; i++) {
    const wraps = (((i - 1) * stride) % m) + stride >= m;
    scales.push((scales[i - 1] * step * (wraps ? omega : 1n)) % p);
  }
  return { stride, scales };
}

/** `store` gives a list of coefficients in the kernel's own form. */
export function constantsStoredBy(
  field: ExtensionDefinition,
  { capacity, radixBits, numberWords }: ExtensionLayout,
  store: (coefficients: bigint[]) => Constants[string],
): Constants {
  const { p, m, omega } = field;
  const stored = (...values: bigint[]) => store(values.map((value) => mod(value << BigInt(radixBits), p)));
  const maps = Array.from({ length: FROBENIUS_MAPS }, (_, s) => frobeniusMap(field, Math.max(1, (m - 1) >> (s + 1))));
  return {
    largest: toDigits(orderOf(field) - 1n, numberWords),
    non_residue: toDigits(nonResidue(field), numberWords),
    degree: m,
    p_bits: bitLength(p),
    frobenius_stride: maps.map(({ stride }) => stride),
    splits: 0,
    p: toDigits(p, 2),
    p_inverse: toDigits(BigInt.asUintN(64, -negatedInverse(p, 64)), 2),
    r: stored(1n << BigInt(radixBits)),
    omega: stored(omega),
    factor: stored(...Array.from({ length: 2 * LARGEST_FACTOR + 1 }, (_, i) => BigInt(i - LARGEST_FACTOR))),
    frobenius_scale: stored(
      ...maps.flatMap(({ scales }) => Array.from({ length: capacity }, (_, i) => scales[i] ?? 0n)),
    ),
  };
}

export const extensionConstants = (field: ExtensionDefinition, layout: ExtensionLayout): Constants =>
  constantsStoredBy(field, layout, (coefficients) => coefficients.flatMap((value) => toDigits(value, 2)));
