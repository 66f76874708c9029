// The timed modules of tools/modules/lab/comb.ts. In each, `fe_mul` is the library's constant-time kernel.
import type { BinaryDefinition } from '../../../ts/field/definition.js';
import type { Kernel } from '../../../ts/field/kernel.js';
import modules from '../../../wasm/built/lab-comb.js';

export interface BinaryKernels {
  readonly definition: BinaryDefinition;
  readonly scalar: Kernel;
  readonly simd: Kernel;
}

const kernels = (degree: 155 | 163 | 191 | 233 | 283 | 409 | 571, ...exponents: number[]): BinaryKernels => ({
  definition: { kind: 'binary', polynomial: [degree, ...exponents] },
  scalar: { wasm: modules[`lab-comb-${degree}`] },
  simd: { wasm: modules[`lab-comb-${degree}-simd`] },
});

/** By degree. */
export const BINARY_KERNELS: Readonly<Record<number, BinaryKernels>> = {
  155: kernels(155, 62, 0),
  163: kernels(163, 7, 6, 3, 0),
  191: kernels(191, 9, 0),
  233: kernels(233, 74, 0),
  283: kernels(283, 12, 7, 5, 0),
  409: kernels(409, 87, 0),
  571: kernels(571, 10, 5, 2, 0),
};
