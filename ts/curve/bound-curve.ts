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
  /** Caches each table by its owner, which is one of `#baseOwners` or a precomputed point's record. */
  readonly #tables = new WeakMap<object, Uint8Array>();
  readonly #baseOwners = [{}, {}];

  constructor(equation: CurveEquation, kernel: ListedKernel) {
    this.#equation = equation;
    this.kernel = kernel;
  }

  /**
   * Gives the module's instance, set up for this curve. That can overwrite the io area, so call it before writing
   * there.
   */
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

  /**
   * Like `enter`, and also loads the table whose kind is one of `TableOf`. A table is built on its first use. A point's
   * table is built from `record`, which overwrites the key slot.
   */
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

  /**
   * Like `enter`, for a sum or a batch. Those use the memory of the precomputed point's table, so it is marked as lost.
   */
  enterWithWorkspace(): CurveInstance {
    const instance = this.enter();
    instance.owners.delete(TableOf.point);
    return instance;
  }

  /** Like `enter`, and also loads the table that multiplies the base point by a secret. */
  enterWithBaseTable(): CurveInstance {
    return this.enterWith(TableOf.base);
  }
}
