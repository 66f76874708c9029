// The timed modules of wasm/modules/lab/comb.ts. In each, `fe_mul` is the library's constant-time kernel.
import scalar155 from '#wasm/lab-gf2-155';
import simd155 from '#wasm/lab-gf2-155-simd';
import scalar163 from '#wasm/lab-gf2-163';
import simd163 from '#wasm/lab-gf2-163-simd';
import scalar191 from '#wasm/lab-gf2-191';
import simd191 from '#wasm/lab-gf2-191-simd';
import scalar233 from '#wasm/lab-gf2-233';
import simd233 from '#wasm/lab-gf2-233-simd';
import scalar283 from '#wasm/lab-gf2-283';
import simd283 from '#wasm/lab-gf2-283-simd';
import scalar409 from '#wasm/lab-gf2-409';
import simd409 from '#wasm/lab-gf2-409-simd';
import scalar571 from '#wasm/lab-gf2-571';
import simd571 from '#wasm/lab-gf2-571-simd';
import type { BinaryDefinition } from '../../../ts/field/definition.js';
import type { Kernel } from '../../../ts/field/kernel.js';
import type { WasmSource } from '../../../ts/runtime/compile.js';

export interface BinaryKernels {
  readonly definition: BinaryDefinition;
  readonly scalar: Kernel;
  readonly simd: Kernel;
}

const kernels = (polynomial: readonly number[], scalar: WasmSource, simd: WasmSource): BinaryKernels => ({
  definition: { kind: 'binary', polynomial },
  scalar: { wasm: scalar },
  simd: { wasm: simd },
});

/** By degree. */
export const BINARY_KERNELS: Readonly<Record<number, BinaryKernels>> = {
  155: kernels([155, 62, 0], scalar155, simd155),
  163: kernels([163, 7, 6, 3, 0], scalar163, simd163),
  191: kernels([191, 9, 0], scalar191, simd191),
  233: kernels([233, 74, 0], scalar233, simd233),
  283: kernels([283, 12, 7, 5, 0], scalar283, simd283),
  409: kernels([409, 87, 0], scalar409, simd409),
  571: kernels([571, 10, 5, 2, 0], scalar571, simd571),
};
