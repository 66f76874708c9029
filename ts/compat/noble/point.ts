// noble's class of points on a Weierstrass curve.
import { SEC1 } from '../../curve/codecs/sec1.js';
import type { Curve } from '../../curve/curve.js';
import { PointState } from '../../curve/point-state.js';
import { groupOf } from '../../curve/point.js';
import type { Output } from '../../runtime/bytes.js';
import { once } from '../../runtime/once.js';
import { optionalFlag, requireHex, requireInRange, requireUint8Array, withRangeErrors } from './arguments.js';
import { Element, type GroupPoint, type GroupPointClass, type Projective, type Shape } from './element.js';
import { coordinateField, scalarField } from './field.js';

/** `ZERO` is (0, 1, 0), and has no encoding. */
export interface Point extends GroupPoint<Point>, Projective {
  /** a·this + b·other. */
  mulAddUnsafe(a: bigint, other: Point, b: bigint): Point;
  toBytes(isCompressed?: boolean): Output;
  toHex(isCompressed?: boolean): string;
}

export interface PointClass extends GroupPointClass<Point> {
  new (X: bigint, Y: bigint, Z: bigint): Point;
  CURVE(): Readonly<Record<'p' | 'n' | 'h' | 'a' | 'b' | 'Gx' | 'Gy', bigint>>;
}

export const requirePublicKey = ({ field }: Curve, value: unknown, name: string): Uint8Array =>
  requireUint8Array(value, name, 1 + field.bytes, 1 + 2 * field.bytes);

export function pointClass(curve: Curve): PointClass {
  const { n, h, a, b, gx, gy } = curve.params;
  const [Fp, Fn] = [coordinateField(curve.field), scalarField(n, curve.scalars)];
  const parameters = Object.freeze({ p: Fp.ORDER, n, h, a, b, Gx: gx, Gy: gy });
  const coordinate = (value: unknown, name: string, least = 0n): bigint => requireInRange(value, name, least, Fp.ORDER);

  const shape: Shape<Point, Projective> = {
    name: curve.name,
    Fp,
    Fn,
    getters: Element.gettersOf(['X', 'Y', 'Z']),
    wrap: (state) => new NoblePoint(state),
    coordinatesOf: ({ record, affine }) => (record[0] ? { X: affine.x, Y: affine.y, Z: 1n } : { X: 0n, Y: 1n, Z: 0n }),
    // These curves have no cofactor, so a point of the curve is in the group.
    stateAt: ({ Z }, affine) => (Z === 0n ? PointState.zeroOf(groupOf(curve)) : PointState.at(groupOf(curve), affine)),
  };

  class NoblePoint extends Element<Point> implements Point {
    static readonly Fp = Fp;
    static readonly Fn = Fn;

    constructor(X: bigint | PointState, Y?: bigint, Z?: bigint) {
      super(
        shape,
        X instanceof PointState ? X : { X: coordinate(X, 'X'), Y: coordinate(Y, 'Y', 1n), Z: coordinate(Z, 'Z') },
      );
    }

    static get BASE(): Point {
      return base();
    }

    static get ZERO(): Point {
      return zero();
    }

    static CURVE(): typeof parameters {
      return parameters;
    }

    static fromAffine(point: unknown): Point {
      const given = Element.requirePlain(point);
      const [x, y] = [coordinate(given.x, 'x'), coordinate(given.y, 'y')];
      return x === 0n && y === 0n ? zero() : new NoblePoint(x, y, 1n);
    }

    static fromBytes(bytes: unknown): Point {
      const key = requirePublicKey(curve, bytes, 'bytes');
      return new NoblePoint(withRangeErrors(() => SEC1.decode(groupOf(curve), key, 'bytes')));
    }

    static fromHex(hex: unknown): Point {
      return NoblePoint.fromBytes(requireHex(hex));
    }

    is0(): boolean {
      return this.isIdentity(({ Z }) => Z === 0n, zero());
    }

    hasEvenY(): boolean {
      return !Fp.isOdd(this.y);
    }

    isSmallOrder(): boolean {
      return this.is0();
    }

    isTorsionFree(): boolean {
      return true;
    }

    clearCofactor(): this {
      return this;
    }

    mulAddUnsafe(scalar: bigint, other: Point, otherScalar: bigint): Point {
      return this.multiplyUnsafe(scalar).add(new NoblePoint(this.operand(other)).multiplyUnsafe(otherScalar));
    }

    toBytes(isCompressed?: boolean): Output {
      const [compressed, state] = [optionalFlag(isCompressed, 'isCompressed'), Element.stateOf(this)];
      if (state.record[0] === 0) throw new RangeError('The point is ZERO, which has no encoding.');
      return SEC1.encode(state, compressed);
    }
  }

  // Made on first use, so that an import compiles nothing.
  const base = once((): Point => new NoblePoint(PointState.baseOf(groupOf(curve))));
  const zero = once((): Point => new NoblePoint(0n, 1n, 0n));
  return Object.freeze(NoblePoint);
}
