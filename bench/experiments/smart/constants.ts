// The constants that describe a field, at run time, to each of Smart's representations in wasm/lab/smart.
import { traceMask } from '../../../ts/field/binary-constants.js';
import type { BinaryDefinition, ExtensionDefinition, PrimeDefinition } from '../../../ts/field/definition.js';
import { orderOf, type FieldDefinition } from '../../../ts/field/definition.js';
import { extensionConstants } from '../../../ts/field/extension-constants.js';
import type { Constants } from '../../../ts/field/kernel.js';
import { smallestNonResidue } from '../../../ts/field/prime-constants.js';
import { FieldcurveError } from '../../../ts/runtime/error.js';
import { bitLength, integerPower, modPow, negatedInverse, toDigits } from '../../../ts/runtime/integers.js';

const WORDS = 8;
const FROBENIUS_MAPS = WORDS / 2;

const digits = (value: bigint): number[] => toDigits(value, WORDS);

function requireFit(fits: boolean, limit: string): void {
  if (!fits) throw new FieldcurveError('LIMIT_EXCEEDED', `Smart's representation takes ${limit}.`);
}

function primeContext({ p }: PrimeDefinition): Constants {
  const words = Math.ceil(bitLength(p) / 32);
  requireFit(words <= WORDS, 'a prime of at most 256 bits');
  return {
    largest: digits(p - 1n),
    non_residue: digits(smallestNonResidue(p)),
    words,
    modulus: digits(p),
    r_squared: digits((1n << BigInt(64 * words)) % p),
    negated_inverse: Number(negatedInverse(p, 32)),
    reciprocal: toDigits((1n << BigInt(64 * words)) / p, WORDS + 1),
  };
}

/**
 * The i-th Frobenius map, as a table. It sends x^j to x^(j·p^i), which reduces to a power of omega times a power of x
 * below x^m. The table lists those factors, and then those exponents.
 */
function frobeniusMap({ p, m, omega }: ExtensionDefinition, i: number): number[] {
  const exponents = Array.from({ length: WORDS }, (_, j) => BigInt(j) * integerPower(p, i));
  const factors = exponents.map((exponent) => modPow(omega, exponent / BigInt(m), p));
  return [...factors, ...exponents.map((exponent) => exponent % BigInt(m))].map(Number);
}

function oefContext(field: ExtensionDefinition): Constants {
  const { p, m, omega } = field;
  const k = bitLength(p);
  const c = 2 ** k - Number(p);
  requireFit(k <= 31 && c < 2 ** 16 && omega < 256n && m <= WORDS, 'p = 2^k − c with k ≤ 31, c < 2^16, ω < 256, m ≤ 8');
  const { largest, non_residue } = extensionConstants(field, { capacity: m, radixBits: 0, numberWords: WORDS });
  const frobenius = Array.from({ length: FROBENIUS_MAPS }, (_, i) => frobeniusMap(field, i)).flat();
  return { largest, non_residue, words: m, p: Number(p), k, c, omega: Number(omega), frobenius };
}

function binaryContext(field: BinaryDefinition): Constants {
  const [degree, ...lower] = field.polynomial;
  requireFit(degree < 32 * WORDS, 'a polynomial of degree below 256');
  const gaps = [...lower, 0, 0].slice(0, 4).map((exponent) => degree - exponent);
  return {
    largest: digits(orderOf(field) - 1n),
    trace_mask: digits(traceMask(field.polynomial)),
    words: Math.floor(degree / 32) + 1,
    modulus: digits(field.polynomial.reduce((sum, exponent) => sum + (1n << BigInt(exponent)), 0n)),
    degree,
    lower_terms: lower.length,
    term: gaps.flatMap((gap) => [Math.ceil(gap / 32), -gap & 31]),
  };
}

export function printedConstants(field: FieldDefinition): Constants {
  if (field.kind === 'binary') return binaryContext(field);
  return field.kind === 'prime' ? primeContext(field) : oefContext(field);
}
