// What a point is made of, and its arithmetic: the calls of wasm/exports/points.c. The point may be a secret, so nothing
// here looks at it, and every call wipes the module.
import { From, Status, TableOf } from '../runtime/binding.js';
import { bigintToBytes, bytesToBigint } from '../runtime/bytes.js';
import { wrongArithmetic } from '../runtime/error.js';
import { pooledCopy } from '../runtime/pool.js';
import type { CurveInstance } from './bound-curve.js';
import type { AffinePoint } from './group-calls.js';
import type { Group } from './group.js';
import { scalarFrom, scalarOutOfRange } from './scalar.js';

const bases = /* @__PURE__ */ new WeakMap<Group, PointState>();

const wordsIn = (instance: CurveInstance): Uint8Array => pooledCopy(instance.slots.key, instance.call.point_bytes());

const recordIn = (group: Group, instance: CurveInstance): Uint8Array =>
  pooledCopy(instance.slots.result, 1 + 2 * group.coordinateBytes);

export class PointState {
  readonly group: Group;
  /** Where a multiplication starts from: one of `From`. */
  readonly base: number;
  /** A C `point` of the group's main kernel. */
  #words: Uint8Array;
  /** Once the point is settled, which costs an inversion. See wasm/group/encoding.h. */
  #record?: Uint8Array;
  #affine?: AffinePoint;

  private constructor(group: Group, words: Uint8Array, record?: Uint8Array, base: number = From.point) {
    this.group = group;
    this.base = base;
    this.#words = words;
    this.#record = record;
  }

  /** The point that a call has left in the key slot. A settled one has its record in the result slot. */
  static leftIn(group: Group, instance: CurveInstance, isSettled = false): PointState {
    return new PointState(group, wordsIn(instance), isSettled ? recordIn(group, instance) : undefined);
  }

  /** `write` puts a record in the slot. `undefined` unless that is a point of the curve. */
  static #load(group: Group, write: (slot: Uint8Array) => void, isSettled = false): PointState | undefined {
    const instance = group.main.enter();
    return instance.wiping(() => {
      write(instance.slots.secondKey);
      return instance.call.load_point() ? PointState.leftIn(group, instance, isSettled) : undefined;
    });
  }

  /** The coordinates are elements of the field. The point may have any order. */
  static at(group: Group, { x, y }: AffinePoint): PointState | undefined {
    const { coordinateBytes } = group;
    const write = (slot: Uint8Array): void => {
      slot[0] = 2;
      slot.set(bigintToBytes(x, coordinateBytes), 1);
      slot.set(bigintToBytes(y, coordinateBytes), 1 + coordinateBytes);
    };
    return PointState.#load(group, write, true);
  }

  static zeroOf(group: Group): PointState {
    return known(PointState.#load(group, (slot) => slot.fill(0)));
  }

  static baseOf(group: Group): PointState {
    const { gx, gy } = group.description.params;
    const base = bases.get(group) ?? known(PointState.at(group, { x: gx, y: gy })).withTable(From.baseTable);
    bases.set(group, base);
    return base;
  }

  /** Reading it may use the module's slots. */
  get record(): Uint8Array {
    return (this.#record ??= this.run((instance) => {
      instance.call.settle_point();
      this.#words = wordsIn(instance);
      return recordIn(this.group, instance);
    }));
  }

  /** Variable time. A point at infinity has (0, 0). */
  get affine(): AffinePoint {
    if (this.#affine) return this.#affine;
    const [{ record }, end] = [this, 1 + this.group.coordinateBytes];
    return (this.#affine = { x: bytesToBigint(record.subarray(1, end)), y: bytesToBigint(record.subarray(end)) });
  }

  /** Whether n times the point is the identity. Variable time, and not for a point at infinity. */
  get isTorsionFree(): boolean {
    return this.#settled().run(({ call }) => call.order_annihilates_point_var() !== 0);
  }

  /** The point as that group's main kernel keeps it. Reading it may use the module's slots. */
  wordsOn(group: Group): Uint8Array {
    if (group.main.kernel === this.group.main.kernel) return this.#words;
    const { record } = this;
    return known(PointState.#load(group, (slot) => slot.set(record))).#words;
  }

  /** Runs `work` with this point in the key slot, and `other` in the second. */
  run<Result>(work: (instance: CurveInstance) => Result, other?: PointState): Result {
    const second = other?.wordsOn(this.group);
    const instance = this.group.main.enter();
    return instance.wiping(() => {
      instance.slots.key.set(this.#words);
      if (second) instance.slots.secondKey.set(second);
      return work(instance);
    });
  }

  equals(other: PointState): boolean {
    return this.run(({ call }) => call.points_equal() !== 0, other);
  }

  plus(other: PointState, subtract = false): PointState {
    return this.#changed(({ call }) => call.add_points(Number(subtract)), other);
  }

  negated(): PointState {
    return this.#changed(({ call }) => call.negate_point());
  }

  doubled(times = 1): PointState {
    return this.#changed(({ call }) => call.double_point(times));
  }

  /** `name` is the scalar's, for the error when it is not below n. */
  times(scalar: Uint8Array, isPublic: boolean, name = 'scalar'): PointState {
    const { group, base, record } = this;
    if (base === From.baseTable) group.main.enterWithBaseTable();
    if (base === From.pointTable) group.main.enterWith(TableOf.point, record);
    return this.run((instance) => {
      instance.slots.secret.set(scalar);
      if (instance.call.multiply_by(base, Number(isPublic)) !== Status.ok) throw scalarOutOfRange(group, name);
      return PointState.leftIn(group, instance, !isPublic);
    });
  }

  timesBigint(scalar: bigint, isPublic: boolean): PointState {
    return isPublic && scalar === 1n ? this : this.times(scalarFrom(this.group, scalar), isPublic);
  }

  /** An equal point that multiplies by a table, which its first use builds. Variable time. */
  withTable(base: number = From.pointTable): PointState {
    const { record } = this;
    return this.base === base || record[0] === 0 ? this : new PointState(this.group, this.#words, record, base);
  }

  #settled(): this {
    void this.record;
    return this;
  }

  #changed(change: (instance: CurveInstance) => void, other?: PointState): PointState {
    return this.run((instance) => {
      change(instance);
      return PointState.leftIn(this.group, instance);
    }, other);
  }
}

/** For a point that is known to be on the curve. */
function known(state: PointState | undefined): PointState {
  if (state) return state;
  throw wrongArithmetic();
}
