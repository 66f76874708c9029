import { optionalBoolean, requireBigint } from '../runtime/arguments.js';
import { From } from '../runtime/binding.js';
import { bigintToBytes, bytesToBigint, equalBytes, requireBytes, toHex, viewBytes } from '../runtime/bytes.js';
import type { Bytes } from '../runtime/bytes.js';
import { FieldcurveError, wrongType } from '../runtime/error.js';
import { mod } from '../runtime/integers.js';
import type { AffinePoint, Curve, Point } from './curve.js';
import type { Group } from './group.js';
import { PointState } from './point-state.js';
import * as keys from './raw-keys.js';

/** Makes two points differ to a deep comparison, and is what a console shows. It is worked out only when read. */
const DESCRIPTION: PropertyDescriptor = {
  enumerable: true,
  get(this: Point) {
    return this.toString();
  },
};

export class CurvePoint implements Point {
  readonly #curve: Curve;
  readonly #state: PointState;

  constructor(curve: Curve, state: PointState) {
    this.#curve = curve;
    this.#state = state;
    Object.freeze(Object.defineProperty(this, 'description', DESCRIPTION));
  }

  static stateOf(value: unknown): PointState | undefined {
    return typeof value === 'object' && value !== null && #state in value ? value.#state : undefined;
  }

  get curve(): Curve {
    return this.#curve;
  }

  get x(): bigint {
    return bytesToBigint(this.#state.record.subarray(1, 1 + this.#state.group.coordinateBytes));
  }

  get y(): bigint {
    return bytesToBigint(this.#state.record.subarray(1 + this.#state.group.coordinateBytes));
  }

  is0(): boolean {
    return this.#state.isZero;
  }

  equals(other: Point): boolean {
    return equalBytes(this.#state.record, requireState(this.#state.group, other, 'other').record);
  }

  add(other: Point): Point {
    return this.#plus(other, false);
  }

  subtract(other: Point): Point {
    return this.#plus(other, true);
  }

  double(): Point {
    return this.add(this);
  }

  negate(): Point {
    return this.#curve.Point.ZERO.subtract(this);
  }

  multiply(scalar: Bytes | bigint): Point {
    return this.#times(scalar, false);
  }

  multiplyUnsafe(scalar: Bytes | bigint): Point {
    return this.#times(scalar, true);
  }

  precompute(): Point {
    const { record, base } = this.#state;
    return base === From.pointTable || this.is0() ? this : this.#with(record, From.pointTable);
  }

  toBytes(compressed?: boolean): Uint8Array<ArrayBuffer> {
    return keys.encodeRecord(this.#finiteRecord(), optionalBoolean(compressed, 'compressed', true));
  }

  toHex(compressed?: boolean): string {
    return toHex(this.toBytes(compressed));
  }

  toAffine(): AffinePoint {
    this.#finiteRecord();
    return { x: this.x, y: this.y };
  }

  toString(): string {
    const coordinates = this.is0() ? 'ZERO' : `(0x${this.x.toString(16)}, 0x${this.y.toString(16)})`;
    return `${this.#curve.name} ${coordinates}`;
  }

  [Symbol.for('nodejs.util.inspect.custom')](): string {
    return `Point { ${this.toString()} }`;
  }

  #finiteRecord(): Uint8Array {
    if (this.is0()) throw new FieldcurveError('IDENTITY', 'The point is ZERO, which has no coordinates. Check is0().');
    return this.#state.record;
  }

  #with(record: Uint8Array, base?: number): Point {
    return new CurvePoint(this.#curve, new PointState(this.#state.group, record, base));
  }

  #plus(other: Point, subtract: boolean): Point {
    const addend = requireState(this.#state.group, other, 'other');
    const sum = addend.isZero ? this.#state : this.#state.plus(addend, subtract);
    return sum ? new CurvePoint(this.#curve, sum) : this.#curve.Point.ZERO;
  }

  #times(scalar: unknown, isPublic: boolean): Point {
    const { group, record, base } = this.#state;
    if (typeof scalar === 'bigint') {
      const reduced = mod(scalar, group.description.params.n);
      return reduced ? this.#times(bigintToBytes(reduced, group.scalarBytes), isPublic) : this.#curve.Point.ZERO;
    }
    if (typeof scalar === 'number') requireBigint(scalar, 'scalar');
    const secret = keys.requireSecret(group, scalar, 'scalar');
    if (this.is0()) {
      if (keys.isValidSecret(group, secret)) return this;
      throw keys.secretOutOfRange(group, 'scalar');
    }
    return this.#with(keys.multiply(group, { base, record }, secret, { name: 'scalar', isPublic }));
  }
}

/** `undefined` for anything but a point. */
export const stateOf = (value: unknown): PointState | undefined => CurvePoint.stateOf(value);

export function requireState(group: Group, value: unknown, name: string): PointState {
  const state = stateOf(value);
  if (!state) throw wrongType(name, 'a Point', value, viewBytes(value) ? ' Decode it with Point.fromBytes.' : '');
  if (state.group.identity === group.identity) return state;
  const [theirs, ours] = [state.group.description.name, group.description.name];
  throw new FieldcurveError('CURVE_MISMATCH', `${name} is a point of another curve: ${theirs}, not ${ours}.`);
}

/** The SEC 1 bytes of a public key given as bytes or as a point. Only their shape is checked. */
export function requirePublicKey(group: Group, value: unknown, name: string): Uint8Array {
  let key: Uint8Array;
  if (stateOf(value)) {
    const { record } = requireState(group, value, name);
    key = record[0] === 0 ? new Uint8Array(1) : keys.encodeRecord(record, false);
  } else {
    key = requireBytes(value, name);
  }
  const fault = keys.shapeFault(group, key);
  if (fault) throw keys.badPublicKey(group, name, fault);
  return key;
}
