import { requireBigint, requireMembers, requireNumber } from '../runtime/arguments.js';
import { FieldcurveError } from '../runtime/error.js';
import { integerPower } from '../runtime/integers.js';
import { isPrime } from '../runtime/primality.js';
import { MAX_FIELD_BITS } from './definition.js';
import * as binomial from './extension-binomial.js';
import { extensionKernels } from './extension-kernels.js';
import { createField, type Field } from './field.js';

/** The numbers that define GF(p^m), as polynomials over GF(p) modulo x^m − omega. */
export interface ExtensionParameters {
  /** The characteristic, an odd prime below 2^64. */
  readonly p: bigint;
  /** The degree, from 2 to 32. */
  readonly m: number;
  /** The constant in x^m − omega, from 1 to p − 1. It must make that polynomial irreducible. */
  readonly omega: bigint;
}

const invalid = (message: string): FieldcurveError => new FieldcurveError('INVALID_FIELD', message);
const tooLarge = (message: string): FieldcurveError => new FieldcurveError('LIMIT_EXCEEDED', message);

function requireCharacteristic(value: unknown): bigint {
  const p = requireBigint(value, 'p');
  const limit = binomial.MAX_SUBFIELD_BITS;
  if (p >> BigInt(limit) > 0n) throw tooLarge(`p is too large: an extension field's p is below 2^${limit}.`);
  if (p < 3n) throw invalid('p must be an odd prime. For characteristic 2, use binaryField.');
  if (!isPrime(p)) throw invalid('p is composite, and must be an odd prime.');
  return p;
}

function requireDegree(value: unknown): number {
  const { MIN_DEGREE, MAX_DEGREE } = binomial;
  const m = requireNumber(value, 'm', 6);
  if (m > MAX_DEGREE) throw tooLarge(`m is too large: the degree is at most ${MAX_DEGREE}.`);
  if (Number.isInteger(m) && m >= MIN_DEGREE) return m;
  throw invalid(`m must be a whole number from ${MIN_DEGREE} to ${MAX_DEGREE}. For degree 1, use primeField.`);
}

function requireIrreducible({ p, m, omega }: ExtensionParameters): void {
  const fault = binomial.degreeFault(p, m);
  if (fault) throw invalid(`x^${m} − omega is reducible for every omega, because ${fault}. Choose another m or p.`);
  const prime = binomial.splittingPrime(p, m, omega);
  if (!prime) return;
  const power = prime === 2n ? 'a square' : prime === 3n ? 'a cube' : `a power with exponent ${prime}`;
  const advice = `The smallest omega that works is ${binomial.smallestOmega(p, m)}n.`;
  throw invalid(`x^${m} − ${omega} is reducible, because omega is ${power} modulo p. ${advice}`);
}

/**
 * Makes the field GF(p^m), as polynomials over GF(p) modulo x^m − omega. The polynomial Σ aᵢ·xⁱ is the element Σ aᵢ·pⁱ.
 * Its calls take variable time.
 * @throws `INVALID_FIELD` if p is not an odd prime, m is below 2, omega is out of range or x^m − omega is reducible.
 * @throws `LIMIT_EXCEEDED` if p is not below 2^64, m is above 32, or p^m is above 2^640.
 */
export function extensionField(parameters: ExtensionParameters): Field {
  const given = requireMembers(parameters, 'parameters', ['p', 'm', 'omega']);
  const p = requireCharacteristic(given.p);
  const m = requireDegree(given.m);
  const omega = requireBigint(given.omega, 'omega');
  if (integerPower(p, m) > 1n << BigInt(MAX_FIELD_BITS)) {
    throw tooLarge(`p^m is too large: a field's order is at most 2^${MAX_FIELD_BITS}.`);
  }
  if (omega < 1n || omega >= p) throw invalid('omega must be from 1 to p − 1. For x^m + c, give p − c.');
  const definition = { kind: 'extension', p, m, omega } as const;
  requireIrreducible(definition);
  return createField(definition, extensionKernels(definition));
}
