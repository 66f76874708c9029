import { fieldIdentity, orderOf } from '../field/definition.js';
import { activate, type Kernel } from '../field/kernel.js';
import type { Instance } from '../runtime/instance.js';
import { bitLength, byteLength } from '../runtime/integers.js';
import { Slot, TableKind } from './calls.js';
import { curveWords, type CurveDescription } from './parameters.js';

/** One curve on one module. Other curves may use that module between calls, so everything it needs is kept here. */
export class Engine {
  readonly description: CurveDescription;
  /** Equal for curves whose points are interchangeable. */
  readonly identity: string;
  readonly orderBits: number;
  readonly scalarBytes: number;
  readonly coordinateBytes: number;
  readonly #kernel: Kernel;
  #words?: readonly number[];
  /** Tables by their owner: one of the two objects below, or a precomputed point's record. */
  readonly #tables = new WeakMap<object, Uint8Array>();
  readonly #baseOwners = [{}, {}];

  constructor(description: CurveDescription, kernel: Kernel) {
    const { a, b, gx, gy, n } = description.params;
    this.description = description;
    this.identity = [fieldIdentity(description.definition), a, b, gx, gy].join();
    this.orderBits = bitLength(n);
    this.scalarBytes = byteLength(n);
    this.coordinateBytes = byteLength(orderOf(description.definition) - 1n);
    this.#kernel = kernel;
  }

  /** The instance, set up for this curve. It overwrites the io area, so it comes first in a call. */
  enter(): Instance {
    const instance = activate(this.#kernel);
    if (instance.owners.get('curve') !== this) {
      instance.owners.delete('curve');
      instance.writeWords(instance.io, (this.#words ??= curveWords(this.description, instance.numberBytes / 4)));
      instance.call.curve_setup(instance.io);
      instance.owners.set('curve', this);
    }
    return instance;
  }

  /** Puts a table in place, building it on first use. A point's is built from its record, by way of the key slot. */
  useTable(instance: Instance, kind: number, record?: Uint8Array): void {
    const owner = record ?? this.#baseOwners[kind];
    let table = this.#tables.get(owner);
    if (table && instance.owners.get(kind) === table) return;
    instance.owners.delete(kind);
    const address = instance.call.table_address(kind);
    if (table) {
      instance.bytes.set(table, address);
    } else {
      if (record) instance.bytes.set(record, instance.io + Slot.key);
      table = instance.bytes.slice(address, address + instance.call.table_build(kind));
      this.#tables.set(owner, table);
    }
    instance.owners.set(kind, table);
  }

  /** As `enter`, with the table that multiplies the base point by a secret. */
  enterWithBaseTable(): Instance {
    const instance = this.enter();
    this.useTable(instance, TableKind.base);
    return instance;
  }
}

export function readSlot({ bytes, io }: Instance, slot: number, length: number): Uint8Array<ArrayBuffer> {
  return bytes.slice(io + slot, io + slot + length);
}

/** Runs `work` with the secrets in their slots, then clears all that could hold a trace of them: the stack and the slots. */
export function withSecrets<T>(instance: Instance, secrets: readonly Uint8Array[], work: () => T): T {
  const { bytes, io } = instance;
  try {
    secrets.forEach((secret, i) => {
      bytes.set(secret, io + Slot.secret + i * Slot.secondSecret);
    });
    return work();
  } finally {
    bytes.fill(0, 0, instance.stackBytes);
    bytes.fill(0, io, io + Slot.jobs);
  }
}
