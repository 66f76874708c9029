import type { CurveEquation } from '../curve/parameters.js';
import type { Point } from '../curve/curve.js';
import type { AffinePoint } from '../curve/group-calls.js';
import { stateOf } from '../curve/point.js';
import { requireBigint, requireChoice, requireMembers } from '../runtime/arguments.js';
import { wrongType } from '../runtime/error.js';
import type { Instance } from '../runtime/instance.js';
import { bitLength, mod } from '../runtime/integers.js';
import { count, countedCurve, type Coordinates, type OperationCounts } from './counted.js';
import { loadEndomorphism } from './endomorphism.js';
import { METHOD_NAMES, WIDTHS, type MethodName } from './methods.js';
import { tauRecoder } from './tau.js';
import { chosenWidth } from './widths.js';

/** The options of `multiplyBy`. */
export interface MultiplyOptions {
  /**
   * The coordinates to compute in. The default is `'jacobian'`, which means López–Dahab on a binary curve. `'affine'`
   * inverts at every step, and `'projective'` needs a prime field.
   */
  readonly coordinates?: Coordinates;
  /** The number of bits in a window or a digit, or of teeth in a comb. `methods` has each range and default. */
  readonly width?: number;
}

/** A multiple of a point, with the operations that it took. */
export interface CountedProduct {
  /** The point times the scalar. */
  readonly point: Point;
  /** The field and point operations that the multiplication took. */
  readonly counts: OperationCounts;
}

/** The result of `multiplyBy`: the multiple, the operations that it took, and the size of the method's table. */
export interface MeasuredProduct extends CountedProduct {
  /** The bytes in the method's table of points, at `field.bytes` for each coordinate. It is 0 if there is no table. */
  readonly tableBytes: number;
}

/**
 * Prepares a method on a `countedCurve`, and returns its multiplication, which holds until the instance is used for
 * anything else. Scalars are below 2^bits; the GLV methods and Smart's BGMW need them below n as well.
 */
export function loadMethod(
  instance: Instance,
  curve: CurveEquation,
  method: MethodName,
  base: AffinePoint,
  bits: number,
  width = WIDTHS[method]?.default ?? 0,
): (k: bigint) => { product?: AffinePoint; counts: OperationCounts; tableElements: number } {
  const { call, io } = instance;
  const second = io + instance.numberBytes;
  if (method.startsWith('glv')) loadEndomorphism(instance, curve);
  // A group too small for the table falls back to width 2, the plain τ-NAF.
  if (method === 'tau-naf' && bitLength(curve.params.n) <= width) width = 2;
  const inTau = method === 'tau-naf' ? tauRecoder(curve, width) : undefined;
  instance.writeNumber(io, base.x);
  instance.writeNumber(second, base.y);
  call.method_load(METHOD_NAMES.indexOf(method), io, second, bits, width);
  return (k) => {
    let isFinite = 0;
    if (inTau) {
      const digits = inTau(k);
      instance.writeWords(io, [digits.length]);
      instance.bytes.set(digits, io + 4);
    } else instance.writeNumber(io, k);
    const counts = count(instance, () => (isFinite = call.method_multiply(io)));
    const tableElements = call.take_table_elements();
    if (!isFinite) return { counts, tableElements };
    call.method_store(io, second);
    return { product: { x: instance.readNumber(io), y: instance.readNumber(second) }, counts, tableElements };
  };
}

/**
 * Multiplies a point by a scalar with a named method from the research papers, and counts the operations. The scalar is
 * reduced modulo n. It takes variable time, so never pass a secret. Counting slows it, so use `race` for timings.
 * @throws `UNSUPPORTED` if the curve does not suit the method or the coordinates. The GLV methods need y² = x³ + b over
 *   a prime field with p ≡ 1 (mod 3), `'tau-naf'` needs a Koblitz curve, and all need an odd prime n.
 * @throws `INVALID_OPTION` for an unknown method, or a `width` that the method does not allow.
 */
export function multiplyBy(
  method: MethodName,
  point: Point,
  scalar: bigint,
  options: MultiplyOptions = {},
): MeasuredProduct {
  requireChoice(method, 'method', METHOD_NAMES);
  const curve = stateOf(point)?.group.description;
  if (!curve) throw wrongType('point', 'a Point', point);
  const k = mod(requireBigint(scalar, 'scalar'), curve.params.n);
  const { coordinates = 'jacobian', width } = requireMembers(options, 'options', ['coordinates', 'width']);
  const instance = countedCurve(
    curve,
    requireChoice(coordinates, 'coordinates', ['jacobian', 'projective', 'affine'] as const),
  );

  // No method can start from the identity. G is loaded in its place, so that an unsuitable method still throws.
  const { BASE, ZERO, fromAffine } = point.curve.Point;
  const multiply = loadMethod(
    instance,
    curve,
    method,
    (point.is0() ? BASE : point).toAffine(),
    bitLength(curve.params.n),
    chosenWidth(width, method, WIDTHS[method]),
  );
  if (point.is0()) return { point, counts: count(instance, () => undefined), tableBytes: 0 };
  const { product, counts, tableElements } = multiply(k);
  return { point: product ? fromAffine(product) : ZERO, counts, tableBytes: tableElements * point.curve.field.bytes };
}
