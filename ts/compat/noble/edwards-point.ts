// noble's class of points on Ed25519. Unlike the library's class, it accepts a point of any order by default.
import { ENCODING_BYTES, RFC_8032, edwardsPoint } from '../../curve/codecs/rfc8032.js';
import { PointState } from '../../curve/point-state.js';
import { groupOf } from '../../curve/point.js';
import { ed25519 } from '../../curves/ed25519.js';
import { description, kernels } from '../../curves/parts/ed25519.js';
import { createField } from '../../field/field.js';
import type { Output } from '../../runtime/bytes.js';
import { once } from '../../runtime/once.js';
import { optionalFlag, requireHex, requireInRange, requireUint8Array } from './arguments.js';
import { Element, type GroupPoint, type GroupPointClass, type Projective, type Shape } from './element.js';
import { coordinateField, scalarField, type Field } from './field.js';

type Extended = Projective & { readonly T: bigint };

export interface EdwardsPoint extends GroupPoint<EdwardsPoint>, Extended {}

export interface EdwardsPointClass extends GroupPointClass<EdwardsPoint> {
  new (X: bigint, Y: bigint, Z: bigint, T: bigint): EdwardsPoint;
  CURVE(): Readonly<Record<'p' | 'n' | 'h' | 'a' | 'd' | 'Gx' | 'Gy', bigint>>;
  /** With `zip215`, the encoding need not be canonical. */
  fromBytes(bytes: Uint8Array, zip215?: boolean): EdwardsPoint;
  fromHex(hex: string, zip215?: boolean): EdwardsPoint;
}

/** Makes an encoding canonical: it reduces y modulo p, and clears the sign bit if x is 0. */
export function canonical(Fp: Field, bytes: Uint8Array): Uint8Array {
  const y = Fp.create(BigInt.asUintN(255, Fp.fromBytes(bytes, true)));
  const hasSign = bytes[ENCODING_BYTES - 1] >= 0x80 && Fp.sqr(y) !== 1n;
  return Fp.toBytes(hasSign ? y + (1n << 255n) : y);
}

function edwardsPointClass(): EdwardsPointClass {
  const { n, h, a, b: d, gx, gy } = description.params;
  const Fp = coordinateField(createField(description.definition, kernels), true);
  const Fn = scalarField(n, ed25519.scalars, true);
  const parameters = Object.freeze({ p: Fp.ORDER, n, h, a, d, Gx: gx, Gy: gy });
  // noble throws a RangeError here even for a wrong type.
  const coordinate = (value: unknown, name: string, least = 0n): bigint =>
    requireInRange(typeof value === 'bigint' ? value : -1n, name, least, Fp.ORDER);

  const shape: Shape<EdwardsPoint, Extended> = {
    name: description.name,
    Fp,
    Fn,
    getters: Element.gettersOf(['X', 'Y', 'Z', 'T']),
    wrap: (state) => new NoblePoint(state),
    coordinatesOf: ({ affine: { x, y } }) => ({ X: x, Y: y, Z: 1n, T: Fp.mul(x, y) }),
    stateAt: ({ X, Y, Z, T }, affine) =>
      Fp.create(X * Y - Z * T) === 0n ? PointState.at(groupOf(ed25519), affine) : undefined,
  };

  class NoblePoint extends Element<EdwardsPoint, Extended> implements EdwardsPoint {
    static readonly Fp = Fp;
    static readonly Fn = Fn;

    declare readonly T: bigint;

    constructor(X: bigint | PointState, Y?: bigint, Z?: bigint, T?: bigint) {
      super(
        shape,
        X instanceof PointState
          ? X
          : { X: coordinate(X, 'X'), Y: coordinate(Y, 'Y'), Z: coordinate(Z, 'Z', 1n), T: coordinate(T, 'T') },
      );
    }

    static get BASE(): EdwardsPoint {
      return base();
    }

    static get ZERO(): EdwardsPoint {
      return zero();
    }

    static CURVE(): typeof parameters {
      return parameters;
    }

    static fromAffine(point: unknown): EdwardsPoint {
      const given = Element.requirePlain(Object(point));
      const [x, y] = [coordinate(given.x, 'x'), coordinate(given.y, 'y')];
      return new NoblePoint(x, y, 1n, Fp.mul(x, y));
    }

    static fromBytes(bytes: unknown, zip215?: boolean): EdwardsPoint {
      const key = requireUint8Array(bytes, 'bytes', ENCODING_BYTES);
      const decoded = edwardsPoint(groupOf(ed25519), optionalFlag(zip215, 'zip215') ? canonical(Fp, key) : key);
      if (decoded instanceof PointState) return new NoblePoint(decoded);
      throw new RangeError('bytes is not the encoding of a point of Ed25519.');
    }

    static fromHex(hex: unknown, zip215?: boolean): EdwardsPoint {
      return NoblePoint.fromBytes(requireHex(hex), zip215);
    }

    is0(): boolean {
      return this.isIdentity(({ X, Y, Z }) => X === 0n && Y === Z, zero());
    }

    isSmallOrder(): boolean {
      return this.clearCofactor().is0();
    }

    isTorsionFree(): boolean {
      return Element.stateOf(this).isTorsionFree;
    }

    clearCofactor(): EdwardsPoint {
      return new NoblePoint(Element.stateOf(this).cleared());
    }

    toBytes(): Output {
      return RFC_8032.encode(Element.stateOf(this));
    }
  }

  // Made on first use, so that an import compiles nothing.
  const base = once((): EdwardsPoint => new NoblePoint(PointState.baseOf(groupOf(ed25519))));
  const zero = once((): EdwardsPoint => new NoblePoint(0n, 1n, 1n, 0n));
  return Object.freeze(NoblePoint);
}

export const EdwardsPoint: EdwardsPointClass = /* @__PURE__ */ edwardsPointClass();
