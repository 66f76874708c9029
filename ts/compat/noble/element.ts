// What noble's classes of points share, around the library's arithmetic. All of it is variable time, as bigints are.
import { PointState } from '../../curve/point-state.js';
import { TERMS } from '../../runtime/binding.js';
import { toHex, type Output } from '../../runtime/bytes.js';
import { optionalFlag, requireInRange, wrongType } from './arguments.js';
import type { Field } from './field.js';

export interface Affine {
  x: bigint;
  y: bigint;
}

/** What every one of noble's points has. */
export interface GroupPoint<Self> extends Readonly<Affine> {
  /** Throws for `ZERO`, and for a point that is off the curve. */
  assertValidity(): void;
  is0(): boolean;
  isSmallOrder(): boolean;
  isTorsionFree(): boolean;
  clearCofactor(): Self;
  equals(other: Self): boolean;
  negate(): Self;
  double(): Self;
  add(other: Self): Self;
  subtract(other: Self): Self;
  /** By 1…n−1. The multiplication is constant time, but turning the bigint into bytes is not. */
  multiply(scalar: bigint): Self;
  multiplyUnsafe(scalar: bigint): Self;
  /** The table has the library's own width, and the first use builds it. */
  precompute(windowSize?: number, isLazy?: boolean): Self;
  toAffine(invertedZ?: bigint): Affine;
  toBytes(): Output;
  toHex(): string;
}

/** What each of their classes has. */
export interface GroupPointClass<Point> {
  readonly BASE: Point;
  readonly ZERO: Point;
  readonly Fp: Field;
  readonly Fn: Field;
  /** Takes a point that is off the curve, but any arithmetic on it throws. */
  fromAffine(point: Affine): Point;
  fromBytes(bytes: Uint8Array): Point;
  fromHex(hex: string): Point;
}

/** An Edwards point has T too. A computed point has Z = 1, or is at infinity. */
export type Projective = Readonly<Record<'X' | 'Y' | 'Z', bigint>>;

/** What differs between the classes. */
export interface Shape<Self, Coordinates extends Projective> {
  readonly name: string;
  readonly Fp: Field;
  readonly Fn: Field;
  /** From `gettersOf`. */
  readonly getters: PropertyDescriptorMap;
  readonly wrap: (state: PointState) => Self;
  readonly coordinatesOf: (state: PointState) => Coordinates;
  /** `undefined` for what is not on the curve. */
  readonly stateAt: (coordinates: Coordinates, affine: Affine) => PointState | undefined;
  /** The latest batch of computed points, which can share one inversion. See `#projective`. */
  run?: PointState[];
}

/**
 * The key of a function that returns the point itself, since private fields cannot be read through a `Proxy` of it. It
 * is a function because reactive stores wrap objects in proxies, but leave functions alone.
 */
const TARGET = /* @__PURE__ */ Symbol('target');

export abstract class Element<Self, Coordinates extends Projective = Projective> {
  readonly #shape: Shape<Self, Coordinates>;
  // A point starts with one of these two, and computes the other when it is first needed.
  #state?: PointState;
  #coordinates?: Coordinates;
  /** The batch of computed points that this one belongs to. */
  readonly #run?: PointState[];

  declare readonly [TARGET]: () => this;
  declare readonly X: bigint;
  declare readonly Y: bigint;
  declare readonly Z: bigint;

  constructor(shape: Shape<Self, Coordinates>, from: PointState | Coordinates) {
    this.#shape = shape;
    if ('X' in from) {
      Object.assign(this, (this.#coordinates = from));
    } else {
      this.#state = from;
      if (!shape.run || shape.run.length === TERMS.most) shape.run = [];
      (this.#run = shape.run).push(from);
      for (const name in shape.getters) Object.defineProperty(this, name, shape.getters[name]);
    }
    Object.freeze(Object.defineProperty(this, TARGET, { value: () => this }));
  }

  /**
   * Enumerable getters for a computed point's coordinates. Each point has them as its own properties, so that a deep
   * comparison can tell two points apart.
   */
  static gettersOf(names: readonly string[]): PropertyDescriptorMap {
    const getterOf = (name: string) =>
      function (this: Element<unknown, Projective & Record<string, bigint>>) {
        return this[TARGET]().#projective[name];
      };
    return Object.fromEntries(names.map((name) => [name, { enumerable: true, get: getterOf(name) }]));
  }

  /** Of a point, or of a `Proxy` of one. It throws for a point that is off the curve. */
  static stateOf(point: object): PointState {
    const target = (point as Element<unknown>)[TARGET]();
    target.#state ??= target.#shape.stateAt(target.#projective, target.toAffine());
    if (target.#state) return target.#state;
    throw new RangeError(`The point is not on the curve ${target.#shape.name}.`);
  }

  /** A point of the same class as `model`. */
  static like<Self>(model: GroupPoint<Self>, state: PointState): Self {
    return (model as unknown as Element<Self>)[TARGET]().#shape.wrap(state);
  }

  static requirePlain(point: unknown): Partial<Affine> {
    if (typeof point === 'object' && point !== null && !(TARGET in point)) return point;
    throw wrongType('point', 'a plain object with x and y', point);
  }

  /**
   * The coordinates, computed on first use. noble's generic code computes many points and then reads each in turn, so
   * this point and the later ones of its batch are made affine together, with a single inversion.
   */
  get #projective(): Coordinates {
    if (this.#coordinates) return this.#coordinates;
    const state = Element.stateOf(this);
    if (this.#run && !state.isSettled) PointState.settleTogether(this.#run.slice(this.#run.indexOf(state)));
    return (this.#coordinates = this.#shape.coordinatesOf(state));
  }

  get x(): bigint {
    return this.toAffine().x;
  }

  get y(): bigint {
    return this.toAffine().y;
  }

  toAffine(invertedZ?: bigint): Affine {
    const target = this[TARGET]();
    const [{ Fp }, { X, Y, Z }] = [target.#shape, target.#projective];
    // `invertedZ` is checked but not used. A computed point already has Z = 1, so there is no inversion to save.
    requireInRange(invertedZ ?? 0n, 'invertedZ', 0n, Fp.ORDER);
    if (Z === 1n) return { x: X, y: Y };
    const inverse = Z === 0n ? 0n : Fp.inv(Z);
    return { x: Fp.mul(X, inverse), y: Fp.mul(Y, inverse) };
  }

  assertValidity(): void {
    Element.stateOf(this);
    if (this.is0()) throw new RangeError('The point is ZERO, which is no public key.');
  }

  equals(other: Self): boolean {
    return Element.stateOf(this).equals(this.operand(other));
  }

  negate(): Self {
    return this[TARGET]().#shape.wrap(Element.stateOf(this).negated());
  }

  double(): Self {
    return this[TARGET]().#shape.wrap(Element.stateOf(this).doubled());
  }

  add(other: Self): Self {
    return this[TARGET]().#plus(other, false);
  }

  subtract(other: Self): Self {
    return this[TARGET]().#plus(other, true);
  }

  multiply(scalar: bigint): Self {
    return this[TARGET]().#times(scalar, false);
  }

  multiplyUnsafe(scalar: bigint): Self {
    const target = this[TARGET]();
    return scalar === 1n && target.#state ? (this as unknown as Self) : target.#times(scalar, true);
  }

  precompute(windowSize: unknown = 6, isLazy?: boolean): this {
    const target = this[TARGET]();
    const { BITS } = target.#shape.Fn;
    optionalFlag(isLazy, 'isLazy');
    if (typeof windowSize !== 'number') throw wrongType('windowSize', 'a number', windowSize);
    if (!Number.isInteger(windowSize) || windowSize < 1 || windowSize > BITS) {
      throw new RangeError(`windowSize must be a whole number from 1 to ${BITS}.`);
    }
    // A window of 1 means no table.
    if (windowSize > 1) target.#state = Element.stateOf(this).withTable();
    return this;
  }

  toHex(isCompressed?: boolean): string {
    return toHex(this.toBytes(isCompressed));
  }

  toString(): string {
    return `<Point ${this.is0() ? 'ZERO' : this.toHex()}>`;
  }

  [Symbol.for('nodejs.util.inspect.custom')](): Coordinates {
    return { ...this[TARGET]().#projective };
  }

  /** Uses the coordinates if the point has them, because a point made from coordinates may be off the curve. */
  protected isIdentity(byCoordinates: (coordinates: Coordinates) => boolean, zero: Self): boolean {
    const coordinates = this[TARGET]().#coordinates;
    return coordinates ? byCoordinates(coordinates) : this.equals(zero);
  }

  protected operand(other: unknown): PointState {
    const shape = this[TARGET]().#shape;
    const target = (Object(other) as Partial<this>)[TARGET]?.();
    if (target && #shape in target && target.#shape === shape) return Element.stateOf(target);
    throw wrongType('other', `a Point of ${shape.name} from this stand-in`, other);
  }

  #plus(other: unknown, subtract: boolean): Self {
    return this.#shape.wrap(Element.stateOf(this).plus(this.operand(other), subtract));
  }

  #times(scalar: unknown, isPublic: boolean): Self {
    const k = requireInRange(scalar, 'scalar', isPublic ? 0n : 1n, this.#shape.Fn.ORDER);
    return this.#shape.wrap(Element.stateOf(this).timesBigint(k, isPublic));
  }

  abstract is0(): boolean;
  abstract toBytes(isCompressed?: boolean): Output;
}
