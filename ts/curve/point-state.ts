// What a point is made of. A sum stays as its module left it until its coordinates are wanted, which costs an inversion.
import { From, SLOT_BYTES } from '../runtime/binding.js';
import type { CurveInstance } from './bound-curve.js';
import type { Group } from './group.js';
import { readRecord } from './raw-keys.js';

/** A record, or the words of a C `point`. A typed array of that size would cost as much to make as the addition. */
type Form = Uint8Array | number[];

/** As a C `point`: its z is 0. */
const ZERO = /* @__PURE__ */ new Uint8Array(SLOT_BYTES.key);

function put(instance: CurveInstance, slot: Uint8Array, form: Form): void {
  if (Array.isArray(form)) instance.writeWords(slot.byteOffset, form);
  else slot.set(form);
}

export class PointState {
  readonly group: Group;
  readonly isZero: boolean;
  /** Where a multiplication starts from: one of `From`. */
  readonly base: number;
  /** Words are those of the group's main kernel. */
  #form: Form;

  constructor(group: Group, form: Form, base: number = From.record) {
    this.group = group;
    this.base = base;
    this.#form = form;
    this.isZero = !Array.isArray(form) && form[0] === 0;
  }

  /** The compressed encoding and then y; all zeros for the identity. Reading it may use the module's slots. */
  get record(): Uint8Array {
    if (!Array.isArray(this.#form)) return this.#form;
    const instance = this.group.main.enter();
    put(instance, instance.slots.key, this.#form);
    instance.call.record_of_point_var();
    return (this.#form = readRecord(this.group, instance));
  }

  /** this ± other, where `other` is not the identity. `undefined` is the identity. */
  plus(other: PointState, subtract: boolean): PointState | undefined {
    const { group, isZero } = this;
    // Another kernel's words are no use here.
    const right = other.group.main.kernel === group.main.kernel ? other.#form : other.record;
    const instance = group.main.enter();
    put(instance, instance.slots.key, isZero ? ZERO : this.#form);
    put(instance, instance.slots.secondKey, right);
    const isLeftRecord = !isZero && !Array.isArray(this.#form);
    const size = instance.call.add_points_var(Number(isLeftRecord), Number(!Array.isArray(right)), Number(subtract));
    return size ? new PointState(group, instance.readWords(instance.slots.result.byteOffset, size / 4)) : undefined;
  }
}
