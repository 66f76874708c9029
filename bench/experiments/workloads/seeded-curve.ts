// A curve for a field that comes with none. Its points are never counted.
import { orderOf, type FieldDefinition } from '../../../ts/field/definition.js';
import { countedCurve } from '../../../ts/lab/counted.js';
import { loadMethod } from '../../../ts/lab/multiply.js';
import { bitLength } from '../../../ts/runtime/integers.js';
import { known } from '../../known.js';
import { remembered } from './checked.js';
import type { CurveReference } from './curve-reference.js';
import { fieldModel } from './field-model.js';
import { LOOP_SCALARS, seededValues } from './seeded.js';

/**
 * The curve through a seeded point, with the a that standards choose: 1 on a binary field, and otherwise −3. Its
 * scalars are as long as the field's elements, and odd, since the constant-time methods replace an even k by n − k.
 * Its answers come from double-and-add on a counting module, which no race times.
 */
export function seededCurve(definition: FieldDefinition): CurveReference {
  const { add, sub, mul } = fieldModel(definition);
  const order = orderOf(definition);
  const [x, y] = seededValues(2, order, 2);
  const isBinary = definition.kind === 'binary';
  const a = isBinary ? 1n : sub(0n, 3n);
  const b = isBinary ? add(mul(y, add(y, x)), mul(mul(x, x), add(x, a))) : sub(mul(y, y), mul(x, add(mul(x, x), a)));
  const n = (order - 1n) | 1n;
  const curve = { definition, params: { a, b, gx: x, gy: y, n, h: 1n } };
  return {
    ...curve,
    scalars: seededValues(LOOP_SCALARS, n).map((scalar) => scalar | 1n),
    multiple: remembered((k: bigint) => {
      const multiply = loadMethod(countedCurve(curve, 'jacobian'), curve, 'binary', { x, y }, bitLength(n));
      const product = known(multiply(k).product);
      return [product.x, product.y];
    }),
  };
}
