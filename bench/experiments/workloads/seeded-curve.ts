// Makes a curve for a field that comes without one. Its points are counted only if the field is small.
import type { CurveEquation } from '../../../ts/curve/parameters.js';
import { bitsOf, orderOf, type FieldDefinition } from '../../../ts/field/definition.js';
import { countedCurve } from '../../../ts/lab/counted.js';
import { loadMethod } from '../../../ts/lab/multiply.js';
import { bitLength } from '../../../ts/runtime/integers.js';
import { isPrime } from '../../../ts/runtime/primality.js';
import { known } from '../../known.js';
import { remembered } from './checked.js';
import type { CurveReference } from './curve-reference.js';
import { fieldModel } from './field-model.js';
import { multipleOfOrder, type Multiples } from './point-order.js';
import { LOOP_SCALARS, seededValues } from './seeded.js';

/** In a smaller field, a point of unknown order too often hits a special case that the timed formulas do not handle. */
const LEAST_UNCOUNTED_BITS = 32;

/**
 * A curve through a seeded point, with the a that standards choose: 1 on a binary field, and otherwise −3. Its n is
 * only a bound for the scalars, and is not the order.
 */
function curveThroughPoint(definition: FieldDefinition, seed: number): CurveEquation {
  const { add, sub, mul } = fieldModel(definition);
  const order = orderOf(definition);
  const [x, y] = seededValues(2, order, seed);
  const isBinary = definition.kind === 'binary';
  const a = isBinary ? 1n : sub(0n, 3n);
  const b = isBinary ? add(mul(y, add(y, x)), mul(mul(x, x), add(x, a))) : sub(mul(y, y), mul(x, add(mul(x, x), a)));
  return { definition, params: { a, b, gx: x, gy: y, n: (order - 1n) | 1n, h: 1n } };
}

/**
 * Multiplies by double-and-add on a counting module, which no race times. The returned function is valid only until
 * that module is used for something else.
 */
function multiplesOn(curve: CurveEquation): Multiples {
  const { gx: x, gy: y, n } = curve.params;
  const multiply = loadMethod(countedCurve(curve, 'jacobian'), curve, 'binary', { x, y }, bitLength(n) + 1);
  return (k) => multiply(k).product;
}

/** A factor of the number of points on every curve with that a. Over GF(5^m), a = −3 makes the trace 1 modulo 5. */
function leastCofactor(definition: FieldDefinition): bigint {
  if (definition.kind === 'binary') return bitsOf(definition) % 2 === 1 ? 2n : 4n;
  return definition.p === 5n ? 5n : 1n;
}

/** The first seeded curve with the least cofactor, and on it a point of prime order. */
function curveOfPrimeOrder(definition: FieldDefinition): CurveEquation {
  const h = leastCofactor(definition);
  for (let seed = 2; ; seed++) {
    const curve = curveThroughPoint(definition, seed);
    const multiple = multiplesOn(curve);
    const n = multipleOfOrder(multiple, orderOf(definition)) / h;
    const base = isPrime(n) && !multiple(h * n) && multiple(h);
    if (base) return { definition, params: { ...curve.params, gx: base.x, gy: base.y, n, h } };
  }
}

/**
 * The curve through a seeded point. Its scalars are about as long as the field's elements, and odd, since the
 * constant-time methods replace an even k by n − k.
 */
export function seededCurve(definition: FieldDefinition): CurveReference {
  const isSmall = bitsOf(definition) < LEAST_UNCOUNTED_BITS;
  const curve = isSmall ? curveOfPrimeOrder(definition) : curveThroughPoint(definition, 2);
  return {
    ...curve,
    scalars: seededValues(LOOP_SCALARS, curve.params.n).map((scalar) => scalar | 1n),
    multiple: remembered((k: bigint) => {
      const product = known(multiplesOn(curve)(k));
      return [product.x, product.y];
    }),
  };
}
