import { requireArray, requireNumber } from '../runtime/arguments.js';
import { FieldcurveError } from '../runtime/error.js';
import { isIrreducible } from './binary-irreducible.js';
import { binaryKernels } from './binary-kernels.js';
import { MAX_FIELD_BITS } from './definition.js';
import { createField, type Field } from './field.js';

const invalid = (fault: string): FieldcurveError =>
  new FieldcurveError('INVALID_FIELD', `${fault} For x^163 + x^7 + x^6 + x^3 + 1, write [163, 7, 6, 3, 0].`);

function requireExponent(given: unknown, index: number): number {
  const name = `exponents[${index}]`;
  const value = requireNumber(given, name);
  if (!Number.isInteger(value) || value < 0) throw invalid(`${name} must be a whole number, 0 or more.`);
  if (value > MAX_FIELD_BITS) {
    throw new FieldcurveError(
      'LIMIT_EXCEEDED',
      `${name} is too large: a field's order is at most 2^${MAX_FIELD_BITS}.`,
    );
  }
  return Math.abs(value); // −0 is 0
}

/**
 * Makes the field GF(2^m), modulo an irreducible trinomial or pentanomial of degree m. Bit i of an element is its
 * coefficient of x^i. Its calls take variable time.
 * @param exponents The polynomial's exponents in any order, such as `[163, 7, 6, 3, 0]`.
 * @throws `INVALID_FIELD` if the polynomial is malformed or reducible, or `LIMIT_EXCEEDED` if m is above 640.
 */
export function binaryField(exponents: readonly number[]): Field {
  const { length } = requireArray(exponents, 'exponents');
  if (length !== 3 && length !== 5) {
    throw invalid(`exponents must list a trinomial's 3 terms or a pentanomial's 5, but has ${length}.`);
  }
  const polynomial = Array.from(exponents, requireExponent).sort((a, b) => b - a);
  if (new Set(polynomial).size < length) throw invalid('exponents lists one term twice.');
  if (!polynomial.includes(0)) throw invalid('exponents lacks 0, so the polynomial is reducible: x divides it.');
  if (!isIrreducible(polynomial)) {
    const written = polynomial.map((exponent) => ['1', 'x'][exponent] ?? `x^${exponent}`).join(' + ');
    throw new FieldcurveError(
      'INVALID_FIELD',
      `${written} is reducible. exponents must give an irreducible polynomial.`,
    );
  }
  const definition = { kind: 'binary', polynomial } as const;
  return createField(definition, binaryKernels(definition));
}
