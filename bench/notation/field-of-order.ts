// Makes a field from its order and an optional polynomial, or throws an error that tells the user why there is none.

import { isIrreducible } from '../../ts/field/binary-irreducible.js';
import { MAX_FIELD_BITS, type FieldDefinition } from '../../ts/field/definition.js';
import * as binomial from '../../ts/field/extension-binomial.js';
import { bitLength, integerPower, integerRoot, mod } from '../../ts/runtime/integers.js';
import { isPrime } from '../../ts/runtime/primality.js';
import { raised } from './exponents.js';
import { polynomialText } from './names.js';
import type { Term } from './polynomials.js';

export function refuse(reason: string): never {
  throw new Error(reason);
}

const TOO_LARGE = `That field is too large: the limit is 2${raised(MAX_FIELD_BITS)} elements.`;

export function binaryField(polynomial: readonly number[]): FieldDefinition {
  if (polynomial[0] > MAX_FIELD_BITS) refuse(TOO_LARGE);
  const read = `That reads as ${polynomialText(polynomial)}`;
  if (new Set(polynomial).size < polynomial.length) refuse(`${read}, which repeats a term.`);
  if (![3, 5].includes(polynomial.length)) refuse(`${read}. The kernels need a polynomial of three or five terms.`);
  if (polynomial.at(-1) !== 0 || !isIrreducible(polynomial))
    refuse(`${read}, which is reducible, so it makes no field.`);
  return { kind: 'binary', polynomial };
}

/** The standards' rule: the lowest trinomial that is irreducible, or else the lowest pentanomial. */
function usualPolynomial(m: number): number[] {
  // No trinomial whose degree is a multiple of 8 is irreducible (Swan), and those past m/2 mirror those before.
  for (let k = 1; k <= m / 2 && m % 8 !== 0; k++) if (isIrreducible([m, k, 0])) return [m, k, 0];
  for (let a = 3; a < m; a++)
    for (let b = 2; b < a; b++) for (let c = 1; c < b; c++) if (isIrreducible([m, a, b, c, 0])) return [m, a, b, c, 0];
  return refuse(`No polynomial of three or five terms makes GF(2${raised(m)}).`);
}

export function binaryExponents(terms: readonly Term[]): number[] {
  if (terms.some(({ coefficient }) => integerPower(coefficient, 2) !== 1n)) {
    refuse('A binary polynomial ends in + 1. For an extension of an odd prime, write one like (2^31 - 19)^6, x^6 - 2.');
  }
  return terms.map(({ exponent }) => exponent);
}

function extensionField(p: bigint, m: number, terms: readonly Term[] | undefined): FieldDefinition {
  const read = `That reads as ${p}${raised(m)}`;
  if (bitLength(p) > binomial.MAX_SUBFIELD_BITS || m > binomial.MAX_DEGREE) {
    refuse(
      `${read}. The kernels extend primes of up to ${binomial.MAX_SUBFIELD_BITS} bits, to degree ${binomial.MAX_DEGREE}.`,
    );
  }
  const shape = `x${raised(m)} − ω`;
  const fault = binomial.degreeFault(p, m);
  if (fault) refuse(`${read}, with p = ${p} and m = ${m}. The kernels need an irreducible ${shape}, but ${fault}.`);
  if (!terms) return { kind: 'extension', p, m, omega: binomial.smallestOmega(p, m) };
  if (terms.map(({ exponent }) => exponent).join() !== `${m},0`) refuse(`${read}, whose polynomial must be ${shape}.`);
  const omega = mod(-terms[1].coefficient, p);
  if (omega === 0n || binomial.splittingPrime(p, m, omega))
    refuse(`${read}, where ${shape} is reducible for ω = ${omega}.`);
  return { kind: 'extension', p, m, omega };
}

export function fieldOfOrder(order: bigint, terms: readonly Term[] | undefined): FieldDefinition {
  if (order < 3n) refuse(`That reads as ${order}. The smallest field here has 3 elements.`);
  if (order > 1n << BigInt(MAX_FIELD_BITS)) refuse(TOO_LARGE);
  const m = bitLength(order) - 1;
  if (order === 1n << BigInt(m)) {
    if (terms && terms[0].exponent !== m) refuse(`The polynomial of GF(2${raised(m)}) must have degree ${m}.`);
    return binaryField(terms ? binaryExponents(terms) : usualPolynomial(m));
  }
  if (isPrime(order)) return terms ? refuse('A prime field takes no polynomial.') : { kind: 'prime', p: order };
  for (let degree = 2; degree < m; degree++) {
    const p = integerRoot(order, degree);
    if (integerPower(p, degree) === order && isPrime(p)) return extensionField(p, degree, terms);
  }
  return refuse(`That reads as ${order}, which is neither a prime nor a power of one.`);
}

export function orderOfExtension(p: bigint, degree: number): bigint {
  if (degree < 1) refuse('An extension’s degree is at least 1.');
  if (degree * (bitLength(p) - 1) > MAX_FIELD_BITS) refuse(TOO_LARGE);
  if (!isPrime(p)) refuse(`That reads as an extension of GF(${p}). The kernels extend only prime fields.`);
  return integerPower(p, degree);
}
