import { fieldIdentity, orderOf } from '../field/definition.js';
import type { ListedKernel } from '../field/kernel.js';
import type { KernelsInUse, Selection, Use } from '../field/selection.js';
import { bigintToBytes } from '../runtime/bytes.js';
import type { KernelName } from '../runtime/features.js';
import { bitLength, byteLength } from '../runtime/integers.js';
import type { BoundCurve } from './bound-curve.js';
import type { CurveDescription } from './parameters.js';

/** What every protocol works over: a curve's sizes, and the curve on the kernel for each kind of call. */
export class Group {
  readonly description: CurveDescription;
  /** The kind of kernel that was asked for by name, if any. */
  readonly wanted?: KernelName;
  readonly orderBits: number;
  readonly scalarBytes: number;
  readonly coordinateBytes: number;
  readonly #bind: (use: Use) => BoundCurve;
  #identity?: string;
  #orderBytes?: Uint8Array;
  #secret?: BoundCurve;
  #public?: BoundCurve;
  #batch?: BoundCurve;

  constructor(description: CurveDescription, selection: Selection, bind: (kernel: ListedKernel) => BoundCurve) {
    const { n } = description.params;
    this.description = description;
    this.wanted = selection.wanted;
    this.orderBits = bitLength(n);
    this.scalarBytes = byteLength(n);
    this.coordinateBytes = byteLength(orderOf(description.definition) - 1n);
    this.#bind = (use) => bind(selection.kernelFor(use));
  }

  /** Equal for curves whose points are interchangeable. Printing every curve's numbers at import would slow the start. */
  get identity(): string {
    const { definition, params } = this.description;
    return (this.#identity ??= [fieldIdentity(definition), params.a, params.b, params.gx, params.gy].join());
  }

  /** n, big-endian. */
  get orderBytes(): Uint8Array {
    return (this.#orderBytes ??= bigintToBytes(this.description.params.n, this.scalarBytes));
  }

  get kernels(): KernelsInUse {
    return {
      secret: this.secret.kernel.requires,
      public: this.public.kernel.requires,
      batch: this.batch.kernel.requires,
    };
  }

  /** For secrets, and for short public work such as decoding, whose products come one at a time. */
  get secret(): BoundCurve {
    return (this.#secret ??= this.#bind('secret'));
  }

  /** For multiplications of public values. */
  get public(): BoundCurve {
    return (this.#public ??= this.#bind('public'));
  }

  /** For many of those at once. Its kernel may serve nothing else. */
  get batch(): BoundCurve {
    return (this.#batch ??= this.#bind('batch'));
  }
}
