import { optionalBoolean, requireBigint } from '../runtime/arguments.js';
import { bigintToBytes, bytesToBigint, concatBytes, equalBytes, requireBytes, viewBytes } from '../runtime/bytes.js';
import type { Bytes } from '../runtime/bytes.js';
import { FieldcurveError, wrongType } from '../runtime/error.js';
import { mod } from '../runtime/integers.js';
import { Base, Slot, Status, TableKind } from './calls.js';
import type { Curve } from './curve.js';
import { withSecrets, type Engine } from './engine.js';
import * as keys from './raw-keys.js';

export interface AffinePoint {
  readonly x: bigint;
  readonly y: bigint;
}

export interface PointState {
  readonly engine: Engine;
  /** The compressed encoding and then y; all zeros for the identity. */
  readonly record: Uint8Array;
  /** Where a multiplication starts from: one of `Base`. */
  readonly base: number;
}

/** `undefined` for anything but a point. */
export let stateOf: (value: unknown) => PointState | undefined;

/** An immutable point of the subgroup of order n. */
export class Point {
  readonly #curve: Curve;
  readonly #state: PointState;

  /** @internal */
  constructor(curve: Curve, state: PointState) {
    this.#curve = curve;
    this.#state = state;
    Object.freeze(this);
  }

  static {
    stateOf = (value) => (typeof value === 'object' && value !== null && #state in value ? value.#state : undefined);
  }

  get curve(): Curve {
    return this.#curve;
  }

  is0(): boolean {
    return this.#state.record[0] === 0;
  }

  equals(other: Point): boolean {
    return equalBytes(this.#state.record, recordOf(this.#state.engine, other, 'other'));
  }

  add(other: Point): Point {
    return this.#sum(this.#state.record, recordOf(this.#state.engine, other, 'other'), false);
  }

  subtract(other: Point): Point {
    return this.#sum(this.#state.record, recordOf(this.#state.engine, other, 'other'), true);
  }

  double(): Point {
    return this.add(this);
  }

  negate(): Point {
    return this.#sum(this.#curve.Point.ZERO.#state.record, this.#state.record, true);
  }

  /** Constant time for secret-key bytes. A bigint is reduced modulo n, in variable time. */
  multiply(scalar: Bytes | bigint): Point {
    return this.#times(scalar, false);
  }

  /** Variable time: for public scalars only. */
  multiplyUnsafe(scalar: Bytes | bigint): Point {
    return this.#times(scalar, true);
  }

  /** An equal point with a table that speeds up `multiply`, and `verify` with it as the key. */
  precompute(): Point {
    const { engine, record, base } = this.#state;
    if (base === Base.pointTable || this.is0()) return this;
    engine.useTable(engine.enter(), TableKind.point, record);
    return this.#with(record, Base.pointTable);
  }

  toBytes(compressed?: boolean): Uint8Array<ArrayBuffer> {
    return keys.encodeRecord(this.#finiteRecord(), optionalBoolean(compressed, 'compressed', true));
  }

  toAffine(): AffinePoint {
    const record = this.#finiteRecord();
    const middle = 1 + this.#state.engine.coordinateBytes;
    return { x: bytesToBigint(record.subarray(1, middle)), y: bytesToBigint(record.subarray(middle)) };
  }

  #finiteRecord(): Uint8Array {
    if (this.is0()) throw new FieldcurveError('IDENTITY', 'The point is ZERO, which has no coordinates. Check is0().');
    return this.#state.record;
  }

  #with(record: Uint8Array, base: number = Base.record): Point {
    return new Point(this.#curve, { engine: this.#state.engine, record, base });
  }

  #sum(left: Uint8Array, right: Uint8Array, subtract: boolean): Point {
    if (right[0] === 0) return this.#with(left);
    const { engine } = this.#state;
    const { bytes, io, call } = engine.enter();
    bytes.set(left, io + Slot.key);
    bytes.set(right, io + Slot.secondKey);
    call.add_points_var(Number(subtract));
    return this.#with(keys.readRecord(engine));
  }

  #times(scalar: unknown, isPublic: boolean): Point {
    const { engine, record, base } = this.#state;
    if (typeof scalar === 'bigint') {
      const reduced = mod(scalar, engine.description.params.n);
      return reduced ? this.#times(bigintToBytes(reduced, engine.scalarBytes), isPublic) : this.#curve.Point.ZERO;
    }
    if (typeof scalar === 'number') requireBigint(scalar, 'scalar');
    const secret = keys.requireSecret(engine, scalar, 'scalar');
    if (this.is0()) {
      if (keys.isValidSecret(engine, secret)) return this;
      throw keys.secretOutOfRange(engine, 'scalar');
    }
    const instance = base === Base.baseTable ? engine.enterWithBaseTable() : engine.enter();
    if (base === Base.pointTable) engine.useTable(instance, TableKind.point, record);
    instance.bytes.set(record, instance.io + Slot.key);
    return withSecrets(instance, [secret], () => {
      if (instance.call.multiply_by(base, Number(isPublic)) !== Status.ok)
        throw keys.secretOutOfRange(engine, 'scalar');
      return this.#with(keys.readRecord(engine));
    });
  }
}

export function otherCurve(engine: Engine, state: PointState, name: string): FieldcurveError | undefined {
  if (state.engine.identity === engine.identity) return undefined;
  const [theirs, ours] = [state.engine.description.name, engine.description.name];
  return new FieldcurveError('CURVE_MISMATCH', `${name} is a point of another curve: ${theirs}, not ${ours}.`);
}

function recordOf(engine: Engine, value: unknown, name: string): Uint8Array {
  const state = stateOf(value);
  if (!state) throw wrongType(name, 'a Point', value, viewBytes(value) ? ' Decode it with Point.fromBytes.' : '');
  const mismatch = otherCurve(engine, state, name);
  if (mismatch) throw mismatch;
  return state.record;
}

/** The SEC 1 bytes of a public key given as bytes or as a point. Only their shape is checked. */
export function requirePublicKey(engine: Engine, value: unknown, name: string): Uint8Array {
  let key: Uint8Array;
  if (stateOf(value)) {
    const record = recordOf(engine, value, name);
    key = record[0] === 0 ? new Uint8Array(1) : keys.encodeRecord(record, false);
  } else {
    key = requireBytes(value, name);
  }
  const fault = keys.shapeFault(engine, key);
  if (fault) throw keys.badPublicKey(engine, name, fault);
  return key;
}

export interface PointFactory {
  readonly BASE: Point;
  readonly ZERO: Point;
  /** From SEC 1 bytes, compressed or not. */
  readonly fromBytes: (bytes: Bytes) => Point;
  readonly fromAffine: (point: AffinePoint) => Point;
}

export function pointFactory(curve: () => Curve, engine: Engine): PointFactory {
  const { coordinateBytes, description } = engine;
  const decode = (key: Uint8Array, name: string, base: number = Base.record): Point => {
    const fault = keys.publicKeyFault(engine, key, true);
    if (fault) throw keys.badPublicKey(engine, name, fault);
    return new Point(curve(), { engine, record: keys.readRecord(engine), base });
  };
  const encode = (...coordinates: bigint[]): Uint8Array => {
    if (coordinates.some((value) => value < 0n || value >= curve().field.order)) {
      throw keys.badPublicKey(engine, 'point', "has a coordinate that is negative or not below the field's order");
    }
    return concatBytes([4], ...coordinates.map((value) => bigintToBytes(value, coordinateBytes)));
  };
  let base: Point | undefined;
  let zero: Point | undefined;
  return Object.freeze({
    get BASE() {
      return (base ??= decode(encode(description.params.gx, description.params.gy), 'G', Base.baseTable));
    },
    get ZERO() {
      return (zero ??= new Point(curve(), {
        engine,
        record: new Uint8Array(1 + 2 * coordinateBytes),
        base: Base.record,
      }));
    },
    fromBytes: (bytes: Bytes) => decode(requireBytes(bytes, 'bytes'), 'bytes'),
    fromAffine(point: unknown) {
      if (typeof point !== 'object' || point === null) throw wrongType('point', 'an object with x and y', point);
      const { x, y } = point as Partial<AffinePoint>;
      return decode(encode(requireBigint(x, 'x'), requireBigint(y, 'y')), 'point');
    },
  });
}
