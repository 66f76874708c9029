import { activate, type ListedKernel } from '../field/kernel.js';
import { TableOf, type LibraryCalls } from '../runtime/binding.js';
import { wrongArithmetic } from '../runtime/error.js';
import type { Instance } from '../runtime/instance.js';
import { curveWords, type CurveEquation } from './parameters.js';

export type CurveInstance = Instance<LibraryCalls>;

/** One curve on one kernel. Other curves may use that module between calls, so everything it needs is kept here. */
export class BoundCurve {
  readonly kernel: ListedKernel;
  readonly #equation: CurveEquation;
  #words?: readonly number[];
  /** Tables by their owner: one of the two objects below, or a precomputed point's record. */
  readonly #tables = new WeakMap<object, Uint8Array>();
  readonly #baseOwners = [{}, {}];

  constructor(equation: CurveEquation, kernel: ListedKernel) {
    this.#equation = equation;
    this.kernel = kernel;
  }

  /** The instance, set up for this curve. It overwrites the io area, so it comes first in a call. */
  enter(): CurveInstance {
    const instance = activate<LibraryCalls>(this.kernel);
    if (instance.owners.get('curve') !== this) {
      instance.owners.delete('curve');
      instance.writeWords(instance.io, (this.#words ??= curveWords(this.#equation, instance.numberBytes / 4)));
      instance.call.curve_setup(instance.io);
      if (!instance.call.base_is_on_curve()) throw wrongArithmetic();
      instance.owners.set('curve', this);
    }
    return instance;
  }

  /** As `enter`, with one of `TableOf` in place. It is built on first use: a point's from its record, in the key slot. */
  enterWith(kind: number, record?: Uint8Array): CurveInstance {
    const instance = this.enter();
    const owner = record ?? this.#baseOwners[kind];
    let table = this.#tables.get(owner);
    if (table && instance.owners.get(kind) === table) return instance;
    instance.owners.delete(kind);
    const address = instance.call.table_address(kind);
    if (table) {
      instance.bytes.set(table, address);
    } else {
      if (record) instance.slots.key.set(record);
      table = instance.bytes.slice(address, address + instance.call.table_build_var(kind));
      this.#tables.set(owner, table);
    }
    instance.owners.set(kind, table);
    return instance;
  }

  /** As `enter`, for a sum or a batch, which works in the memory of the precomputed point's table. */
  enterWithWorkspace(): CurveInstance {
    const instance = this.enter();
    instance.owners.delete(TableOf.point);
    return instance;
  }

  /** As `enter`, with the table that multiplies the base point by a secret. */
  enterWithBaseTable(): CurveInstance {
    return this.enterWith(TableOf.base);
  }
}
