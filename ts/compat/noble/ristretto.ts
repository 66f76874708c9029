// noble's class of ristretto255 elements. As in noble, each element holds an Ed25519 point that represents it.
import { ENCODING_BYTES } from '../../curve/codecs/rfc8032.js';
import { RISTRETTO, ristrettoBytes } from '../../curve/codecs/ristretto.js';
import { groupOf } from '../../curve/point.js';
import { ed25519 } from '../../curves/ed25519.js';
import { toHex, type Output } from '../../runtime/bytes.js';
import { once } from '../../runtime/once.js';
import { requireHex, requireUint8Array, withRangeErrors, wrongType } from './arguments.js';
import { EdwardsPoint } from './edwards-point.js';
import { Element, type Affine, type GroupPoint, type GroupPointClass } from './element.js';

/** Its coordinates are those of the point that stands for it, so equal elements may differ in them. */
export interface RistrettoPoint extends GroupPoint<RistrettoPoint> {
  readonly ep: EdwardsPoint;
}

export interface RistrettoPointClass extends GroupPointClass<RistrettoPoint> {
  new (ep: EdwardsPoint): RistrettoPoint;
}

function ristrettoPointClass(): RistrettoPointClass {
  function pointOf(other: unknown): EdwardsPoint {
    if (other instanceof NoblePoint) return other.ep;
    throw wrongType('other', 'a Point of ristretto255 from this stand-in', other);
  }

  class NoblePoint implements RistrettoPoint {
    static readonly Fp = EdwardsPoint.Fp;
    static readonly Fn = EdwardsPoint.Fn;

    readonly ep: EdwardsPoint;

    constructor(ep: EdwardsPoint) {
      this.ep = ep;
      Object.freeze(this);
    }

    static get BASE(): RistrettoPoint {
      return base();
    }

    static get ZERO(): RistrettoPoint {
      return zero();
    }

    static fromAffine(point: Affine): RistrettoPoint {
      return new NoblePoint(EdwardsPoint.fromAffine(point));
    }

    static fromBytes(bytes: unknown): RistrettoPoint {
      const encoding = requireUint8Array(bytes, 'bytes', ENCODING_BYTES);
      const state = withRangeErrors(() => RISTRETTO.decode(groupOf(ed25519), encoding, 'bytes'));
      return new NoblePoint(Element.like(EdwardsPoint.ZERO, state));
    }

    static fromHex(hex: unknown): RistrettoPoint {
      return NoblePoint.fromBytes(requireHex(hex));
    }

    get x(): bigint {
      return this.ep.x;
    }

    get y(): bigint {
      return this.ep.y;
    }

    toAffine(invertedZ?: bigint): Affine {
      return this.ep.toAffine(invertedZ);
    }

    assertValidity(): void {
      if (this.is0()) throw new RangeError('The point is ZERO, which is no public key.');
      this.toBytes();
    }

    is0(): boolean {
      return this.equals(zero());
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

    equals(other: RistrettoPoint): boolean {
      return RISTRETTO.equals(Element.stateOf(this.ep), Element.stateOf(pointOf(other)));
    }

    negate(): RistrettoPoint {
      return new NoblePoint(this.ep.negate());
    }

    double(): RistrettoPoint {
      return new NoblePoint(this.ep.double());
    }

    add(other: RistrettoPoint): RistrettoPoint {
      return new NoblePoint(this.ep.add(pointOf(other)));
    }

    subtract(other: RistrettoPoint): RistrettoPoint {
      return new NoblePoint(this.ep.subtract(pointOf(other)));
    }

    multiply(scalar: bigint): RistrettoPoint {
      return new NoblePoint(this.ep.multiply(scalar));
    }

    multiplyUnsafe(scalar: bigint): RistrettoPoint {
      return new NoblePoint(this.ep.multiplyUnsafe(scalar));
    }

    precompute(windowSize?: number, isLazy?: boolean): this {
      this.ep.precompute(windowSize, isLazy);
      return this;
    }

    toBytes(): Output {
      const bytes = ristrettoBytes(Element.stateOf(this.ep));
      if (bytes) return bytes;
      throw new RangeError('The point is on the curve, but stands for no element of ristretto255.');
    }

    toHex(): string {
      return toHex(this.toBytes());
    }

    toString(): string {
      return this.toHex();
    }
  }

  const [base, zero] = (['BASE', 'ZERO'] as const).map((name) => once(() => new NoblePoint(EdwardsPoint[name])));
  return Object.freeze(NoblePoint);
}

export const RistrettoPoint: RistrettoPointClass = /* @__PURE__ */ ristrettoPointClass();
