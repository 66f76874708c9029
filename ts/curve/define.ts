import { binaryKernels } from '../field/binary-kernels.js';
import type { FieldDefinition } from '../field/definition.js';
import { extensionKernels } from '../field/extension-kernels.js';
import { isField, wantedBy, type Field } from '../field/field.js';
import type { Kernels } from '../field/kernel.js';
import { primeKernels } from '../field/prime-kernels.js';
import { Selection } from '../field/selection.js';
import { requireBigint, requireMembers } from '../runtime/arguments.js';
import { FieldcurveError, wrongType } from '../runtime/error.js';
import { isPrime } from '../runtime/primality.js';
import { BoundCurve } from './bound-curve.js';
import type { Curve } from './curve.js';
import { isomorphismToMinusThree } from './isomorphism.js';
import type { CurveDescription, CurveParams } from './parameters.js';
import { createCurve } from './sec1.js';

export interface CurveDefinition extends CurveParams {
  readonly field: Field;
  readonly name?: string;
}

function check(passed: boolean, fault: string): void {
  if (!passed) throw new FieldcurveError('INVALID_CURVE', `defineCurve: ${fault}.`);
}

/** Always the general modules: a tuned one may rely on its own curve, even when the field is the same. */
function generalKernels(definition: FieldDefinition): Kernels {
  if (definition.kind === 'binary') return binaryKernels(definition);
  return definition.kind === 'prime' ? primeKernels(definition) : extensionKernels(definition);
}

function checkEquation({ definition, add, mul, sqr }: Field, { a, b, gx, gy }: CurveParams): void {
  const cube = (value: bigint): bigint => mul(sqr(value), value);
  if (definition.kind === 'binary') {
    check(b !== 0n, 'the discriminant is 0, as b is 0, so the curve is singular');
    const right = add(add(cube(gx), mul(a, sqr(gx))), b);
    check(mul(gy, add(gy, gx)) === right, 'the base point G = (gx, gy) is not on the curve y² + xy = x³ + ax² + b');
    return;
  }
  const { p } = definition;
  check(p > 3n, 'the characteristic p must be 2 or above 3');
  check(
    add(mul(4n, cube(a)), mul(27n % p, sqr(b))) !== 0n,
    'the discriminant 4a³ + 27b² is 0, so the curve is singular',
  );
  const right = add(add(cube(gx), mul(a, gx)), b);
  check(sqr(gy) === right, 'the base point G = (gx, gy) is not on the curve y² = x³ + ax + b');
}

/** y² + xy = x³ + ax² + b over a binary field, else y² = x³ + ax + b. Checks that it is a group, not that it is strong. */
export function defineCurve(definition: CurveDefinition): Curve {
  const given = requireMembers(definition, 'the curve', ['field', 'a', 'b', 'gx', 'gy', 'n', 'h', 'name']);
  const { field, name = 'custom' } = given;
  if (!isField(field)) throw wrongType('field', 'from primeField, binaryField or extensionField', field);
  if (typeof name !== 'string') throw wrongType('name', 'a string', name);
  const { order } = field;
  const [a, b, gx, gy] = (['a', 'b', 'gx', 'gy'] as const).map((key) => {
    const value = requireBigint(given[key], key);
    check(value >= 0n && value < order, `${key} is not an element of the field: it must be from 0 to order − 1`);
    return value;
  });
  const [n, h] = [requireBigint(given.n, 'n'), requireBigint(given.h, 'h')];
  const params = { a, b, gx, gy, n, h };
  checkEquation(field, params);

  const belowHasse = (count: bigint): boolean => count <= order || (count - order - 1n) ** 2n <= 4n * order;
  // A binary curve has a point of order 2, so n is at most half of its points. Either way, n then fits the module.
  check(
    n <= 3n * order && belowHasse(field.kind === 'binary' ? 2n * n : n),
    'the order n is above the Hasse bound for this field',
  );
  check(isPrime(n), 'the order n is not prime');
  check(n * n > 16n * order, "the order n is not above 4√q, for the field's order q");

  const isomorphism = isomorphismToMinusThree(field, a);
  const description: CurveDescription = { name, status: 'custom', definition: field.definition, params, isomorphism };
  const kernels = generalKernels(field.definition);
  const { call } = new BoundCurve(description, new Selection(kernels, wantedBy(field)).kernelFor('secret')).enter();
  check(call.order_annihilates_base_var() !== 0, 'nG is not 0, so n is not the order of G');
  const withinHasse = h > 0n && h <= order && (n * h - order - 1n) ** 2n <= 4n * order;
  check(withinHasse, 'n·h is outside the Hasse bound, so the cofactor h is wrong');
  return createCurve(description, field, kernels);
}
