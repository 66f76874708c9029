// What `fourq` and `gls254` share: the calls of wasm/lab/today/study.c.
import { curveWords, type CurveEquation } from '../curve/parameters.js';
import { activate, type Kernels } from '../field/kernel.js';
import { mainKernel } from '../field/selection.js';
import { requireArray, requireBigint, requireMembers } from '../runtime/arguments.js';
import { Status } from '../runtime/binding.js';
import { FieldcurveError } from '../runtime/error.js';
import { mod } from '../runtime/integers.js';

/**
 * An element of the field of FourQ or GLS254. On FourQ it is c0 + c1·i, where i² = −1 and each part is below 2^127 − 1.
 * On GLS254 it is c0 + c1·u, where u² = u + 1 and each part is a polynomial modulo z^127 + z^63 + 1, with the
 * coefficient of z^j in bit j.
 */
export type QuadraticElement = readonly [c0: bigint, c1: bigint];

/** An affine point of FourQ or GLS254. */
export interface QuadraticPoint {
  /** The x coordinate, as the pair [c0, c1]. */
  readonly x: QuadraticElement;
  /** The y coordinate, as the pair [c0, c1]. */
  readonly y: QuadraticElement;
}

/** FourQ or GLS254. These curves are for study, and offer only scalar multiplication. */
export interface StudyCurve {
  /** The curve's name, `'FourQ'` or `'GLS254'`. */
  readonly name: string;
  /** The prime order of the generator. */
  readonly n: bigint;
  /**
   * Gives k times the point, or times the generator if there is none. k may be any integer. It takes variable time, so
   * never pass a secret.
   * @throws `INVALID_ELEMENT` if a part of a coordinate is out of range.
   * @throws `INVALID_PUBLIC_KEY` if the point is off the curve, or outside the subgroup of order n.
   * @throws `IDENTITY` on GLS254 if k is a multiple of n. FourQ gives its identity, (0, 1).
   */
  multiply(k: bigint, point?: QuadraticPoint): QuadraticPoint;
}

export interface StudyDescription extends CurveEquation {
  readonly name: string;
  /** The subfield's order q. An element's integer is c0 + q·c1. */
  readonly subfieldOrder: bigint;
  /** How an error writes that order. */
  readonly subfieldName: string;
  /** Whether the identity has coordinates. */
  readonly hasAffineIdentity: boolean;
  readonly kernels: Kernels;
}

function readElement({ subfieldOrder, subfieldName }: StudyDescription, value: unknown, name: string): bigint {
  const parts = requireArray(value, name);
  if (parts.length !== 2) {
    throw new FieldcurveError('INVALID_ELEMENT', `${name} must be a pair [c0, c1], but has ${parts.length} members.`);
  }
  const [c0, c1] = [0, 1].map((i) => {
    const part = requireBigint(parts[i], `${name}[${i}]`);
    if (part >= 0n && part < subfieldOrder) return part;
    throw new FieldcurveError('INVALID_ELEMENT', `${name}[${i}] must be at least 0 and below ${subfieldName}.`);
  });
  return c0 + subfieldOrder * c1;
}

function readPoint(curve: StudyDescription, point: unknown): bigint[] {
  if (point === undefined) return [curve.params.gx, curve.params.gy];
  const { x, y } = requireMembers(point, 'point', ['x', 'y']);
  return [readElement(curve, x, 'point.x'), readElement(curve, y, 'point.y')];
}

function requireProduct({ name, hasAffineIdentity }: StudyDescription, status: number): void {
  if (status === Status.notOnCurve) throw new FieldcurveError('INVALID_PUBLIC_KEY', `The point is not on ${name}.`);
  if (status === Status.notInSubgroup) {
    throw new FieldcurveError('INVALID_PUBLIC_KEY', `The point is on ${name}, but not in its subgroup of order n.`);
  }
  if (status === Status.identity && !hasAffineIdentity) {
    throw new FieldcurveError('IDENTITY', `k is a multiple of n, and the identity of ${name} has no coordinates.`);
  }
}

export function studyCurve(curve: StudyDescription): StudyCurve {
  const { name, params, subfieldOrder } = curve;
  function multiply(k: bigint, point?: QuadraticPoint): QuadraticPoint {
    const scalar = mod(requireBigint(k, 'k'), params.n);
    const request = [...readPoint(curve, point), scalar];
    const instance = activate(mainKernel(curve.kernels));
    const { call, io, numberBytes } = instance;
    return instance.wiping(() => {
      instance.writeWords(io, curveWords(curve, numberBytes / 4));
      call.curve_setup(io);
      request.forEach((value, i) => instance.writeNumber(io + i * numberBytes, value));
      requireProduct(curve, call.study_multiply(io));
      const [x, y] = [io, io + numberBytes].map((address): QuadraticElement => {
        const integer = instance.readNumber(address);
        return [integer % subfieldOrder, integer / subfieldOrder];
      });
      return { x, y };
    });
  }
  return Object.freeze({ name, n: params.n, multiply });
}
