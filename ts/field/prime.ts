import { requireBigint } from '../runtime/arguments.js';
import { FieldcurveError } from '../runtime/error.js';
import { isPrime } from '../runtime/primality.js';
import { MAX_FIELD_BITS } from './definition.js';
import { createField, type Field } from './field.js';
import { primeKernels } from './prime-kernels.js';

/**
 * Makes the field of the integers modulo an odd prime below 2^640. Its calls take variable time.
 * @throws `INVALID_FIELD` if p is not an odd prime by the Baillie–PSW test, or `LIMIT_EXCEEDED` if it is too large.
 */
export function primeField(p: bigint): Field {
  if (requireBigint(p, 'p') >> BigInt(MAX_FIELD_BITS) > 0n) {
    throw new FieldcurveError('LIMIT_EXCEEDED', `p is too large: a field's order is at most 2^${MAX_FIELD_BITS}.`);
  }
  if (p < 3n)
    throw new FieldcurveError('INVALID_FIELD', 'p must be an odd prime. For characteristic 2, use binaryField.');
  if (!isPrime(p)) throw new FieldcurveError('INVALID_FIELD', 'p is composite, and must be an odd prime.');
  const definition = { kind: 'prime', p } as const;
  return createField(definition, primeKernels(definition));
}
