import type { CurveEquation } from '../curve/parameters.js';
import { stateOf, type AffinePoint, type Point } from '../curve/point.js';
import { requireBigint, requireChoice, requireMembers } from '../runtime/arguments.js';
import { wrongType } from '../runtime/error.js';
import type { Instance } from '../runtime/instance.js';
import { bitLength, mod } from '../runtime/integers.js';
import { count, countedCurve, type Coordinates, type OperationCounts } from './counted.js';
import { loadEndomorphism } from './endomorphism.js';
import { METHOD_NAMES, type MethodName } from './methods.js';

export interface MultiplyOptions {
  /** Default `'jacobian'`. `'projective'` needs a prime field. */
  readonly coordinates?: Coordinates;
}

export interface CountedProduct {
  readonly point: Point;
  readonly counts: OperationCounts;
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
): (k: bigint) => { product?: AffinePoint; counts: OperationCounts } {
  const { call, io } = instance;
  const second = io + instance.numberBytes;
  if (method.startsWith('glv')) loadEndomorphism(instance, curve);
  instance.writeNumber(io, base.x);
  instance.writeNumber(second, base.y);
  call.method_load(METHOD_NAMES.indexOf(method), io, second, bits);
  return (k) => {
    let isFinite = 0;
    instance.writeNumber(io, k);
    const counts = count(instance, () => (isFinite = call.method_multiply(io)));
    if (!isFinite) return { counts };
    call.method_store(io, second);
    return { product: { x: instance.readNumber(io), y: instance.readNumber(second) }, counts };
  };
}

/**
 * `scalar` times `point` by one of the papers' methods, with the operations that it took, the conversion to affine
 * coordinates included. The scalar is reduced modulo n. Variable time: never pass a secret.
 */
export function multiplyBy(
  method: MethodName,
  point: Point,
  scalar: bigint,
  options: MultiplyOptions = {},
): CountedProduct {
  requireChoice(method, 'method', METHOD_NAMES);
  const curve = stateOf(point)?.engine.description;
  if (!curve) throw wrongType('point', 'a Point', point);
  const k = mod(requireBigint(scalar, 'scalar'), curve.params.n);
  const { coordinates = 'jacobian' } = requireMembers(options, 'options', ['coordinates']);
  const instance = countedCurve(curve, requireChoice(coordinates, 'coordinates', ['jacobian', 'projective'] as const));

  // No method takes the identity as its base, but one that the curve cannot run is refused all the same.
  const { BASE, ZERO, fromAffine } = point.curve.Point;
  const multiply = loadMethod(
    instance,
    curve,
    method,
    (point.is0() ? BASE : point).toAffine(),
    bitLength(curve.params.n),
  );
  if (point.is0()) return { point, counts: count(instance, () => undefined) };
  const { product, counts } = multiply(k);
  return { point: product ? fromAffine(product) : ZERO, counts };
}
