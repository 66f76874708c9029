// The points that callers hold. The arithmetic is the same in every group, and each group supplies its own encoding.
import { toHex, viewBytes, type Output } from '../runtime/bytes.js';
import { FieldcurveError, wrongType } from '../runtime/error.js';
import type { AffinePoint } from './group-calls.js';
import type { Group } from './group.js';
import { PointState } from './point-state.js';
import { requireMultiplier } from './scalar.js';

/** How a group's points become bytes, and when two are the same element. */
export interface Codec {
  /** `name` is what an error calls the argument. */
  readonly decode: (group: Group, bytes: Uint8Array, name: string, options?: unknown) => PointState;
  readonly encode: (state: PointState, options?: unknown) => Output;
  readonly equals: (left: PointState, right: PointState) => boolean;
}

/** What all the points of one group share. */
export interface Family<Point, Owner> {
  readonly codec: Codec;
  /** The object that callers know the group by. */
  readonly owner: () => Owner;
  readonly pointOf: (state: PointState) => Point;
}

/** An enumerable property, so that different points differ in a deep comparison and show in a console. It is lazy. */
const DESCRIPTION: PropertyDescriptor = {
  enumerable: true,
  get(this: Element<unknown, unknown>) {
    return this.toString();
  },
};

export class Element<Point, Owner> {
  readonly #family: Family<Point, Owner>;
  readonly #state: PointState;

  constructor(family: Family<Point, Owner>, state: PointState) {
    this.#family = family;
    this.#state = state;
    Object.freeze(Object.defineProperty(this, 'description', DESCRIPTION));
  }

  static stateOf(value: Element<unknown, unknown>): PointState;
  static stateOf(value: unknown): PointState | undefined;
  static stateOf(value: unknown): PointState | undefined {
    return typeof value === 'object' && value !== null && #state in value ? value.#state : undefined;
  }

  get curve(): Owner {
    return this.#family.owner();
  }

  is0(): boolean {
    return this.#family.codec.equals(this.#state, PointState.zeroOf(this.#state.group));
  }

  equals(other: Point): boolean {
    return this.#family.codec.equals(this.#state, this.#operand(other));
  }

  add(other: Point): Point {
    return this.with(this.#state.plus(this.#operand(other)));
  }

  subtract(other: Point): Point {
    return this.with(this.#state.plus(this.#operand(other), true));
  }

  double(): Point {
    return this.with(this.#state.doubled());
  }

  negate(): Point {
    return this.with(this.#state.negated());
  }

  multiply(scalar: unknown): Point {
    return this.#times(scalar, false);
  }

  multiplyUnsafe(scalar: unknown): Point {
    return this.#times(scalar, true);
  }

  precompute(): Point {
    return this.with(this.#state.withTable());
  }

  toBytes(options?: unknown): Output {
    return this.#family.codec.encode(this.#state, options);
  }

  toHex(options?: unknown): string {
    return toHex(this.toBytes(options));
  }

  toString(): string {
    // This comes first because it checks that the point is on the curve, which `is0` does not.
    const spelt = this.spelt();
    return `${this.#state.group.description.name} ${this.is0() ? 'ZERO' : spelt}`;
  }

  [Symbol.for('nodejs.util.inspect.custom')](): string {
    return `Point { ${this.toString()} }`;
  }

  protected with(state: PointState): Point {
    return this.#family.pointOf(state);
  }

  protected spelt(): string {
    return this.toHex();
  }

  #operand(other: unknown): PointState {
    return requireState(this.#state.group, other, 'other');
  }

  #times(given: unknown, isPublic: boolean): Point {
    const state = this.#state;
    const scalar = requireMultiplier(state.group, given, 'scalar');
    const product = typeof scalar === 'bigint' ? state.timesBigint(scalar, isPublic) : state.times(scalar, isPublic);
    return this.with(product);
  }
}

/** Gives the point's record, or throws if it is at infinity. Whether it is at infinity is treated as public. */
export function finiteRecord({ record }: PointState): Uint8Array {
  if (record[0] !== 0) return record;
  throw new FieldcurveError('IDENTITY', 'The point is ZERO, which has no coordinates. Check is0().');
}

/** An element that is one point of its curve, and so has coordinates. */
export class CurvePoint<Point, Owner> extends Element<Point, Owner> {
  get x(): bigint {
    return Element.stateOf(this).affine.x;
  }

  get y(): bigint {
    return Element.stateOf(this).affine.y;
  }

  toAffine(): AffinePoint {
    const state = Element.stateOf(this);
    finiteRecord(state);
    return { ...state.affine };
  }

  protected override spelt(): string {
    return `(0x${this.x.toString(16)}, 0x${this.y.toString(16)})`;
  }
}

/** Gives a point's state, or `undefined` for anything that is not a point. */
export const stateOf = (value: unknown): PointState | undefined => Element.stateOf(value);

/** Gives the group of any object that has a `Point`. Reading its `BASE` compiles the module. */
export const groupOf = ({ Point }: { Point: { BASE: object } }): Group =>
  Element.stateOf(Point.BASE as Element<unknown, unknown>).group;

export function requireState(group: Group, value: unknown, name: string): PointState {
  const state = stateOf(value);
  if (!state) throw wrongType(name, 'a Point', value, viewBytes(value) ? ' Decode it with Point.fromBytes.' : '');
  if (group.sharesPointsWith(state.group)) return state;
  const [theirs, ours] = [state.group.description.name, group.description.name];
  throw new FieldcurveError('CURVE_MISMATCH', `${name} is a point of another curve: ${theirs}, not ${ours}.`);
}
