// Where the answers to a curve's loops come from. Every point in them is a known multiple of G.
import type { Curve } from '../../../ts/curve/curve.js';
import { isomorphismToMinusThree } from '../../../ts/curve/isomorphism.js';
import type { CurveEquation } from '../../../ts/curve/parameters.js';
import { orderOf, type FieldDefinition } from '../../../ts/field/definition.js';
import { remembered } from './checked.js';
import { fieldModel, type FieldModel } from './field-model.js';
import { LOOP_SCALARS, seededValues } from './seeded.js';

export type Coordinates = readonly [x: bigint, y: bigint];

export interface CurveReference extends CurveEquation {
  readonly multiple: (k: bigint) => Coordinates;
  /**
   * The scalars to use if the order of G is unknown, in which case `n` is only their bound. Checks use only the first.
   */
  readonly scalars?: readonly bigint[];
}

/** Answers from one of the library's curves, whose own methods are tested apart from any experiment. */
export const libraryReference = /* @__PURE__ */ remembered((curve: Curve): CurveReference => ({
  definition: curve.field.definition,
  params: curve.params,
  multiple: remembered((k: bigint) => {
    const { x, y } = curve.Point.BASE.multiplyUnsafe(k).toAffine();
    return [x, y];
  }),
}));

/** Like the library, this moves a curve whose a is not 0 or −3 to an isomorphic one with a = −3, if there is one. */
export const mappedReference = (curve: Curve): CurveReference => ({
  ...libraryReference(curve),
  isomorphism: isomorphismToMinusThree(curve.field, curve.params.a),
});

/** (kx, ky) = k (x, y) on y² = x³ + ax + b. */
export type StoredMultiple = Readonly<Record<'a' | 'b' | 'x' | 'y' | 'k' | 'kx' | 'ky', bigint>>;

/**
 * A reference for a point of unknown order, in odd characteristic. One large multiple is stored, and the small ones are
 * computed in BigInt.
 */
export function storedReference(field: FieldDefinition, { a, b, x, y, k, kx, ky }: StoredMultiple): CurveReference {
  const order = orderOf(field);
  return {
    definition: field,
    params: { a, b, gx: x, gy: y, n: order, h: 1n },
    scalars: seededValues(LOOP_SCALARS, order).with(0, k),
    multiple: remembered((j: bigint) => (j === k ? [kx, ky] : smallMultiple(fieldModel(field), order, a, [x, y], j))),
  };
}

/** Chords and tangents in homogeneous coordinates, for a k far below the order of the point. */
function smallMultiple(model: FieldModel, order: bigint, a: bigint, [gx, gy]: Coordinates, k: bigint): Coordinates {
  const { add, sub, mul } = model;
  let [x, y, z] = [gx, gy, 1n];
  /** Adds the point whose x is otherX / z, on the line of slope rise / run. */
  function follow(rise: bigint, run: bigint, otherX: bigint): void {
    const [square, cube] = [mul(run, run), mul(mul(run, run), run)];
    const nextX = sub(mul(mul(rise, rise), z), mul(square, add(x, otherX)));
    [x, y, z] = [mul(nextX, run), sub(mul(rise, sub(mul(square, x), nextX)), mul(cube, y)), mul(cube, z)];
  }
  for (const bit of k.toString(2).slice(1)) {
    follow(add(mul(3n, mul(x, x)), mul(a, mul(z, z))), mul(2n, mul(y, z)), x);
    if (bit === '1') follow(sub(mul(gy, z), y), sub(mul(gx, z), x), mul(gx, z));
  }
  let inverse = 1n;
  for (const bit of (order - 2n).toString(2)) inverse = mul(mul(inverse, inverse), bit === '1' ? z : 1n);
  return [mul(x, inverse), mul(y, inverse)];
}
