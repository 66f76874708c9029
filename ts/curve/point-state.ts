// A point's data and its arithmetic, through the calls of wasm/exports/points.c. The point may be a secret, so nothing
// here looks at it, and every call wipes the module.
//
// A point is held as "words", which are the C struct of one kernel. Its "record" is its affine form as bytes, which is
// the same on every kernel: see wasm/group/encoding.h. To "settle" a point is to compute its record, at the cost of an
// inversion.
import { From, Status, TERMS, TableOf } from '../runtime/binding.js';
import { bigintToBytes, bytesToBigint } from '../runtime/bytes.js';
import { wrongArithmetic } from '../runtime/error.js';
import { pooledCopy } from '../runtime/pool.js';
import type { CurveInstance } from './bound-curve.js';
import type { AffinePoint } from './group-calls.js';
import type { Group } from './group.js';
import { isReduced, scalarFrom, scalarOutOfRange } from './scalar.js';

const bases = /* @__PURE__ */ new WeakMap<Group, PointState>();
const zeros = /* @__PURE__ */ new WeakMap<Group, PointState>();

/** Caches a view of the point in each instance's key slot. Making it anew would cost a tenth of an addition. */
const pointViews = /* @__PURE__ */ new WeakMap<CurveInstance, Uint8Array>();

function wordsIn(instance: CurveInstance): Uint8Array {
  let view = pointViews.get(instance);
  if (!view) pointViews.set(instance, (view = instance.slots.key.subarray(0, instance.call.point_bytes())));
  return pooledCopy(view);
}

const recordIn = (group: Group, instance: CurveInstance): Uint8Array =>
  pooledCopy(instance.slots.result.subarray(0, 1 + 2 * group.coordinateBytes));

export class PointState {
  readonly group: Group;
  /** The member of `From` that says whether a multiplication uses the point itself or a table. */
  readonly base: number;
  /** Whether it derives from an Ed25519 point that was not checked to be in the subgroup of order n. */
  readonly isAnyOrder: boolean;
  /** A C `point` of the group's main kernel. */
  #words: Uint8Array;
  /** This is set once the point is settled. */
  #record?: Uint8Array;
  #affine?: AffinePoint;

  private constructor(
    group: Group,
    words: Uint8Array,
    record?: Uint8Array,
    isAnyOrder = false,
    base: number = From.point,
  ) {
    this.group = group;
    this.base = base;
    this.isAnyOrder = isAnyOrder;
    this.#words = words;
    this.#record = record;
  }

  /** Copies the point that a call has left in the key slot. If `isSettled`, its record is in the result slot. */
  static leftIn(group: Group, instance: CurveInstance, isSettled = false, isAnyOrder = false): PointState {
    return new PointState(group, wordsIn(instance), isSettled ? recordIn(group, instance) : undefined, isAnyOrder);
  }

  /** Loads the record that `write` puts in a slot. It gives `undefined` if that is not a point of the curve. */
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
    const state = PointState.#load(group, write, true);
    if (state) state.#affine = { x, y };
    return state;
  }

  static zeroOf(group: Group): PointState {
    const zero = zeros.get(group) ?? known(PointState.#load(group, (slot) => slot.fill(0)));
    zeros.set(group, zero);
    return zero;
  }

  static baseOf(group: Group): PointState {
    const { gx, gy } = group.description.params;
    const base = bases.get(group) ?? known(PointState.at(group, { x: gx, y: gy })).withTable(From.baseTable);
    bases.set(group, base);
    return base;
  }

  /**
   * Settles several points with one inversion. They must be of one group, and number at most `TERMS.most`. Any that do
   * not fit the message slot stay unsettled.
   */
  static settleTogether(states: readonly PointState[]): void {
    const open = states.filter((state) => !state.#record);
    if (open.length < 2) return;
    const [{ group }] = open;
    const [pointBytes, recordBytes] = [open[0].#words.length, 1 + 2 * group.coordinateBytes];
    const fitting = open.slice(0, TERMS.pointBytes / pointBytes);
    const instance = group.main.enter();
    instance.wiping(() => {
      const message = instance.lendMessage();
      const copyAt = (start: number, length: number): Uint8Array => pooledCopy(message.subarray(start, start + length));
      fitting.forEach((state, i) => message.set(state.#words, i * pointBytes));
      instance.call.settle_terms(fitting.length);
      fitting.forEach((state, i) => {
        state.#words = copyAt(i * pointBytes, pointBytes);
        state.#record = copyAt(TERMS.pointBytes + i * recordBytes, recordBytes);
      });
    });
  }

  get isSettled(): boolean {
    return this.#record !== undefined;
  }

  /** The point's record. Reading it may settle the point, which overwrites the module's slots. */
  get record(): Uint8Array {
    return this.#settle();
  }

  /** The affine coordinates, read in variable time. A point at infinity gives (0, 0). */
  get affine(): AffinePoint {
    if (this.#affine) return this.#affine;
    const [{ record }, end] = [this, 1 + this.group.coordinateBytes];
    return (this.#affine = { x: bytesToBigint(record.subarray(1, end)), y: bytesToBigint(record.subarray(end)) });
  }

  /** Whether n times the point is the identity. It takes variable time, and the point must not be at infinity. */
  get isTorsionFree(): boolean {
    this.#settle();
    return this.run(({ call }) => call.order_annihilates_point_var() !== 0);
  }

  /** Gives the point's words for the main kernel of `group`. Converting them overwrites the module's slots. */
  wordsOn(group: Group): Uint8Array {
    if (group === this.group || group.main.kernel === this.group.main.kernel) return this.#words;
    const { record } = this;
    return known(PointState.#load(group, (slot) => slot.set(record))).#words;
  }

  /** Runs `work` with this point in the key slot, and `other` in the second. `depth` is as for `wiping`. */
  run<Result>(work: (instance: CurveInstance) => Result, other?: PointState, depth?: number): Result {
    const second = other?.wordsOn(this.group);
    const instance = this.group.main.enter();
    return instance.wiping(() => {
      instance.slots.key.set(this.#words);
      if (second) instance.slots.secondKey.set(second);
      return work(instance);
    }, depth);
  }

  equals(other: PointState): boolean {
    return this.run(({ call }) => call.points_equal() !== 0, other, this.#formulaDepth);
  }

  plus(other: PointState, subtract = false): PointState {
    const isAnyOrder = this.isAnyOrder || other.isAnyOrder;
    return this.#changed(({ call }) => call.add_points(Number(subtract)), isAnyOrder, other);
  }

  negated(): PointState {
    return this.#changed(({ call }) => call.negate_point(), this.isAnyOrder);
  }

  doubled(): PointState {
    return this.#changed(({ call }) => call.double_point(1), this.isAnyOrder);
  }

  /** Multiplies by Ed25519's cofactor, 8. */
  cleared(): PointState {
    return this.#changed(({ call }) => call.double_point(3), false);
  }

  /** `name` is what the error calls the scalar if it is not below n. */
  times(scalar: Uint8Array, isPublic: boolean, name = 'scalar'): PointState {
    const { group, base, record } = this;
    if (base === From.baseTable) group.main.enterWithBaseTable();
    if (base === From.pointTable) group.main.enterWith(TableOf.point, record);
    return this.run((instance) => {
      instance.slots.secret.set(scalar);
      const status = isPublic ? instance.call.multiply_by_var(base) : instance.call.multiply_by(base);
      if (status !== Status.ok) throw scalarOutOfRange(group, name);
      return PointState.leftIn(group, instance, false, this.isAnyOrder);
    });
  }

  timesBigint(scalar: bigint, isPublic: boolean): PointState {
    const { group } = this;
    if (isPublic && scalar === 1n) return this;
    if (this.allowsReducing(scalar)) return this.times(scalarFrom(group, scalar), isPublic);
    // kP = (k >> 3)·8P + (k & 7)·P, and 8P is in the subgroup.
    return this.timesBigint(scalar & 7n, isPublic).plus(this.cleared().timesBigint(scalar >> 3n, isPublic));
  }

  /** Whether the scalar modulo n gives the same multiple. */
  allowsReducing(scalar: bigint): boolean {
    return !this.isAnyOrder || isReduced(this.group, scalar);
  }

  /** Gives an equal point that is multiplied through a table, which is built on first use. It takes variable time. */
  withTable(base: number = From.pointTable): PointState {
    const { group, record, isAnyOrder } = this;
    return this.base !== From.point || record[0] === 0
      ? this
      : new PointState(group, this.#words, record, isAnyOrder, base);
  }

  ofAnyOrder(): PointState {
    return new PointState(this.group, this.#words, this.#record, true);
  }

  /**
   * The bytes of stack to wipe after one point formula, which is more than it uses in a prime field. Products in other
   * fields keep tables on the stack, so there it is `undefined` and the whole stack is wiped.
   */
  get #formulaDepth(): number | undefined {
    return this.group.description.definition.kind === 'prime' ? 1024 + 10 * this.#words.length : undefined;
  }

  /** Makes the point affine, once, and gives its record. */
  #settle(): Uint8Array {
    return (this.#record ??= this.run((instance) => {
      instance.call.settle_point();
      this.#words = wordsIn(instance);
      return recordIn(this.group, instance);
    }));
  }

  #changed(change: (instance: CurveInstance) => void, isAnyOrder: boolean, other?: PointState): PointState {
    return this.run(
      (instance) => {
        change(instance);
        return PointState.leftIn(this.group, instance, false, isAnyOrder);
      },
      other,
      this.#formulaDepth,
    );
  }
}

/** Unwraps a point that is known to be on the curve. If the module refused it, the arithmetic is faulty. */
function known(state: PointState | undefined): PointState {
  if (state) return state;
  throw wrongArithmetic();
}
