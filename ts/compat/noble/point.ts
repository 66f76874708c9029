// noble's `Point` class, around the library's points.
import type { Curve, Point as LibraryPoint } from '../../curve/curve.js';
import { stateOf } from '../../curve/point.js';
import { toHex, type Output } from '../../runtime/bytes.js';
import { once } from '../../runtime/once.js';
import {
  optionalFlag,
  requireHex,
  requireInRange,
  requireUint8Array,
  withRangeErrors,
  wrongType,
} from './arguments.js';
import { coordinateField, scalarField, type Field } from './field.js';

interface Affine {
  x: bigint;
  y: bigint;
}

type Projective = Readonly<Record<'X' | 'Y' | 'Z', bigint>>;

/** A computed point has Z = 1, or is (0, 1, 0). All of this is variable time. */
export interface Point extends Projective, Readonly<Affine> {
  /** Throws for `ZERO`, and for a point that is off the curve. */
  assertValidity(): void;
  is0(): boolean;
  isSmallOrder(): boolean;
  isTorsionFree(): boolean;
  clearCofactor(): Point;
  equals(other: Point): boolean;
  negate(): Point;
  double(): Point;
  add(other: Point): Point;
  subtract(other: Point): Point;
  /** By 1…n−1. The multiplication is constant time, but turning the bigint into bytes is not. */
  multiply(scalar: bigint): Point;
  multiplyUnsafe(scalar: bigint): Point;
  /** a·this + b·other. */
  mulAddUnsafe(a: bigint, other: Point, b: bigint): Point;
  /** The table has the library's own width, and the first use builds it. */
  precompute(windowSize?: number, isLazy?: boolean): Point;
  toAffine(invertedZ?: bigint): Affine;
  toBytes(isCompressed?: boolean): Output;
  toHex(isCompressed?: boolean): string;
}

export interface PointClass {
  /** This and `fromAffine` take a point that is off the curve, but any arithmetic on it throws. */
  new (X: bigint, Y: bigint, Z: bigint): Point;
  readonly BASE: Point;
  readonly ZERO: Point;
  readonly Fp: Field;
  readonly Fn: Field;
  CURVE(): Readonly<Record<'p' | 'n' | 'h' | 'a' | 'b' | 'Gx' | 'Gy', bigint>>;
  fromAffine(point: Affine): Point;
  fromBytes(bytes: Uint8Array): Point;
  fromHex(hex: string): Point;
}

export const requirePublicKey = ({ field }: Curve, value: unknown, name: string): Uint8Array =>
  requireUint8Array(value, name, 1 + field.bytes, 1 + 2 * field.bytes);

/** A function that leads from a `Proxy` to the point with the private fields. Reactive stores wrap only objects. */
const TARGET = /* @__PURE__ */ Symbol('target');

export function pointClass(curve: Curve): PointClass {
  const [Fp, Fn] = [coordinateField(curve), scalarField(curve)];
  const { n, h, a, b, gx, gy } = curve.params;
  const parameters = Object.freeze({ p: Fp.ORDER, n, h, a, b, Gx: gx, Gy: gy });
  const coordinate = (value: unknown, name: string, least = 0n): bigint => requireInRange(value, name, least, Fp.ORDER);

  class NoblePoint implements Point {
    static readonly Fp = Fp;
    static readonly Fn = Fn;

    // A point starts with one of these two, and gains the other when that is first wanted.
    #checked?: LibraryPoint;
    #coordinates?: Projective;

    declare readonly [TARGET]: () => NoblePoint;
    declare readonly X: bigint;
    declare readonly Y: bigint;
    declare readonly Z: bigint;

    /** X, Y and Z are each point's own members, so that two points differ to a deep comparison. */
    static readonly #members: PropertyDescriptorMap = Object.fromEntries(
      (['X', 'Y', 'Z'] as const).map((name) => {
        function get(this: NoblePoint): bigint {
          return this[TARGET]().#projective[name];
        }
        return [name, { enumerable: true, get }];
      }),
    );

    constructor(X: bigint | LibraryPoint, Y?: bigint, Z?: bigint) {
      if (stateOf(X)) this.#checked = X as LibraryPoint;
      else this.#coordinates = { X: coordinate(X, 'X'), Y: coordinate(Y, 'Y', 1n), Z: coordinate(Z, 'Z') };
      Object.defineProperty(this, TARGET, { value: () => this });
      Object.freeze(Object.defineProperties(this, NoblePoint.#members));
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
      if (typeof point !== 'object' || point === null || NoblePoint.#targetOf(point)) {
        throw wrongType('point', 'a plain object with x and y', point);
      }
      const given = point as Partial<Affine>;
      const [x, y] = [coordinate(given.x, 'x'), coordinate(given.y, 'y')];
      return x === 0n && y === 0n ? zero() : new NoblePoint(x, y, 1n);
    }

    static fromBytes(bytes: unknown): Point {
      return new NoblePoint(withRangeErrors(() => curve.Point.fromBytes(requirePublicKey(curve, bytes, 'bytes'))));
    }

    static fromHex(hex: unknown): Point {
      return NoblePoint.fromBytes(requireHex(hex));
    }

    /** `undefined` for anything but one of these points, or a `Proxy` of one. */
    static #targetOf(value: unknown): NoblePoint | undefined {
      const target = (Object(value) as Partial<NoblePoint>)[TARGET]?.();
      return target && #checked in target ? target : undefined;
    }

    static #unwrap(other: unknown): LibraryPoint {
      const target = NoblePoint.#targetOf(other);
      if (target) return target.#point;
      throw wrongType('other', `a Point of ${curve.name} from this stand-in`, other);
    }

    get #point(): LibraryPoint {
      this.#checked ??= this.is0() ? curve.Point.ZERO : withRangeErrors(() => curve.Point.fromAffine(this.toAffine()));
      return this.#checked;
    }

    get #projective(): Projective {
      this.#coordinates ??= this.is0() ? { X: 0n, Y: 1n, Z: 0n } : { X: this.#point.x, Y: this.#point.y, Z: 1n };
      return this.#coordinates;
    }

    get x(): bigint {
      return this.toAffine().x;
    }

    get y(): bigint {
      return this.toAffine().y;
    }

    toAffine(invertedZ?: bigint): Affine {
      // Only checked: a computed point has no inversion left to save.
      coordinate(invertedZ ?? 0n, 'invertedZ');
      const { X, Y, Z } = this[TARGET]().#projective;
      if (Z === 1n) return { x: X, y: Y };
      const inverse = Z === 0n ? 0n : Fp.inv(Z);
      return { x: Fp.mul(X, inverse), y: Fp.mul(Y, inverse) };
    }

    assertValidity(): void {
      if (NoblePoint.#unwrap(this).is0())
        throw new RangeError('The point is ZERO, which is no public key and has no encoding.');
    }

    is0(): boolean {
      return this[TARGET]().#checked?.is0() ?? this.Z === 0n;
    }

    hasEvenY(): boolean {
      return !Fp.isOdd(this.y);
    }

    // These curves have no cofactor.

    isSmallOrder(): boolean {
      return this.is0();
    }

    isTorsionFree(): boolean {
      return true;
    }

    clearCofactor(): this {
      return this;
    }

    equals(other: Point): boolean {
      return NoblePoint.#unwrap(this).equals(NoblePoint.#unwrap(other));
    }

    negate(): Point {
      return new NoblePoint(NoblePoint.#unwrap(this).negate());
    }

    double(): Point {
      return new NoblePoint(NoblePoint.#unwrap(this).double());
    }

    add(other: Point): Point {
      return new NoblePoint(NoblePoint.#unwrap(this).add(NoblePoint.#unwrap(other)));
    }

    subtract(other: Point): Point {
      return new NoblePoint(NoblePoint.#unwrap(this).subtract(NoblePoint.#unwrap(other)));
    }

    multiply(scalar: bigint): Point {
      return new NoblePoint(NoblePoint.#unwrap(this).multiply(requireInRange(scalar, 'scalar', 1n, n)));
    }

    multiplyUnsafe(scalar: bigint): Point {
      return new NoblePoint(NoblePoint.#unwrap(this).multiplyUnsafe(requireInRange(scalar, 'scalar', 0n, n)));
    }

    mulAddUnsafe(scalar: bigint, other: Point, otherScalar: bigint): Point {
      return this.multiplyUnsafe(scalar).add(new NoblePoint(NoblePoint.#unwrap(other)).multiplyUnsafe(otherScalar));
    }

    precompute(windowSize: unknown = 6, isLazy?: boolean): this {
      optionalFlag(isLazy, 'isLazy');
      if (typeof windowSize !== 'number') throw wrongType('windowSize', 'a number', windowSize);
      if (!Number.isInteger(windowSize) || windowSize < 1 || windowSize > Fn.BITS) {
        throw new RangeError(`windowSize must be a whole number from 1 to ${Fn.BITS}.`);
      }
      // A window of 1 means no table, and the base point has its own.
      const target = this[TARGET]();
      if (windowSize > 1 && target !== base()) target.#checked = target.#point.precompute();
      return this;
    }

    toBytes(isCompressed?: boolean): Output {
      const compressed = optionalFlag(isCompressed, 'isCompressed');
      this.assertValidity();
      return NoblePoint.#unwrap(this).toBytes(compressed);
    }

    toHex(isCompressed?: boolean): string {
      return toHex(this.toBytes(isCompressed));
    }

    toString(): string {
      return `<Point ${this.is0() ? 'ZERO' : this.toHex()}>`;
    }

    [Symbol.for('nodejs.util.inspect.custom')](): Projective {
      return { ...this[TARGET]().#projective };
    }
  }

  // Made on first use, so that an import compiles nothing.
  const base = once((): Point => new NoblePoint(curve.Point.BASE));
  const zero = once((): Point => new NoblePoint(curve.Point.ZERO));
  return Object.freeze(NoblePoint);
}
