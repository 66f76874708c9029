import { fieldIdentity, orderOf } from '../field/definition.js';
import type { Kernels } from '../field/kernel.js';
import { kernelsInUse, mainKernel, type KernelsInUse } from '../field/selection.js';
import { bigintToBytes } from '../runtime/bytes.js';
import type { KernelName } from '../runtime/features.js';
import { bitLength, byteLength } from '../runtime/integers.js';
import { BoundCurve } from './bound-curve.js';
import type { CurveDescription } from './parameters.js';

/** What every protocol works over: a curve's sizes, and the curve on its kernels. */
export class Group {
  readonly description: CurveDescription;
  /** The kind of kernel that was asked for by name, if any. */
  readonly wanted?: KernelName;
  readonly orderBits: number;
  readonly scalarBytes: number;
  readonly fieldOrder: bigint;
  readonly coordinateBytes: number;
  readonly isLittleEndian: boolean;
  readonly #kernels: Kernels;
  #identity?: string;
  #orderBytes?: Uint8Array;
  #main?: BoundCurve;

  constructor(description: CurveDescription, kernels: Kernels, wanted?: KernelName) {
    const { n } = description.params;
    this.description = description;
    this.wanted = wanted;
    this.orderBits = bitLength(n);
    this.scalarBytes = byteLength(n);
    this.fieldOrder = orderOf(description.definition);
    this.coordinateBytes = byteLength(this.fieldOrder - 1n);
    this.isLittleEndian = description.encoding !== undefined;
    this.#kernels = kernels;
  }

  /**
   * A string that is equal for curves with the same equation and base point. It is built on first use, because printing
   * every curve's numbers at import would slow the start.
   */
  get identity(): string {
    const { definition, params } = this.description;
    return (this.#identity ??= [fieldIdentity(definition), params.a, params.b, params.gx, params.gy].join());
  }

  /** Whether a point of `other` is one of this group too. */
  sharesPointsWith(other: Group): boolean {
    return (
      other === this || (other.identity === this.identity && other.description.encoding === this.description.encoding)
    );
  }

  /** n, big-endian. */
  get orderBytes(): Uint8Array {
    return (this.#orderBytes ??= bigintToBytes(this.description.params.n, this.scalarBytes));
  }

  get kernels(): KernelsInUse {
    return kernelsInUse(this.main.kernel, this.main.kernel);
  }

  /** The curve on its chosen kernel. The first read probes the engine to choose it. */
  get main(): BoundCurve {
    return (this.#main ??= new BoundCurve(this.description, mainKernel(this.#kernels, this.wanted)));
  }
}
