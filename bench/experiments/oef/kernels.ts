// The three modules of each field in Bailey and Paar's Table 1.
import scalar8x20 from '#wasm/lab-oef-8x20';
import lanes8x20 from '#wasm/lab-oef-8x20-lanes';
import printed8x20 from '#wasm/lab-oef-8x20-printed';
import scalar8x25 from '#wasm/lab-oef-8x25';
import lanes8x25 from '#wasm/lab-oef-8x25-lanes';
import printed8x25 from '#wasm/lab-oef-8x25-printed';
import scalar8x30 from '#wasm/lab-oef-8x30';
import lanes8x30 from '#wasm/lab-oef-8x30-lanes';
import printed8x30 from '#wasm/lab-oef-8x30-printed';
import scalar16x10 from '#wasm/lab-oef-16x10';
import lanes16x10 from '#wasm/lab-oef-16x10-lanes';
import printed16x10 from '#wasm/lab-oef-16x10-printed';
import scalar16x12 from '#wasm/lab-oef-16x12';
import lanes16x12 from '#wasm/lab-oef-16x12-lanes';
import printed16x12 from '#wasm/lab-oef-16x12-printed';
import scalar16x15 from '#wasm/lab-oef-16x15';
import lanes16x15 from '#wasm/lab-oef-16x15-lanes';
import printed16x15 from '#wasm/lab-oef-16x15-printed';
import scalar32x5 from '#wasm/lab-oef-32x5';
import lanes32x5 from '#wasm/lab-oef-32x5-lanes';
import printed32x5 from '#wasm/lab-oef-32x5-printed';
import scalar32x6 from '#wasm/lab-oef-32x6';
import lanes32x6 from '#wasm/lab-oef-32x6-lanes';
import printed32x6 from '#wasm/lab-oef-32x6-printed';
import scalar32x7 from '#wasm/lab-oef-32x7';
import lanes32x7 from '#wasm/lab-oef-32x7-lanes';
import printed32x7 from '#wasm/lab-oef-32x7-printed';
import scalar61x3 from '#wasm/lab-oef-61x3';
import lanes61x3 from '#wasm/lab-oef-61x3-lanes';
import printed61x3 from '#wasm/lab-oef-61x3-printed';
import scalar63x3 from '#wasm/lab-oef-63x3';
import lanes63x3 from '#wasm/lab-oef-63x3-lanes';
import printed63x3 from '#wasm/lab-oef-63x3-printed';
import scalar63x4 from '#wasm/lab-oef-63x4';
import lanes63x4 from '#wasm/lab-oef-63x4-lanes';
import printed63x4 from '#wasm/lab-oef-63x4-printed';
import type { Kernel } from '../../../ts/field/kernel.js';
import { PAPER_OEFS, type PaperOef } from '../../../ts/lab/oef-fields.js';
import type { WasmSource } from '../../../ts/runtime/compile.js';

export interface OefKernels extends PaperOef {
  readonly printed: Kernel;
  readonly scalar: Kernel;
  /** Has the field's loops only. The other two have those over points as well. */
  readonly lanes: Kernel;
}

const MODULES: Readonly<Record<string, readonly WasmSource[]>> = {
  '8x20': [printed8x20, scalar8x20, lanes8x20],
  '8x25': [printed8x25, scalar8x25, lanes8x25],
  '8x30': [printed8x30, scalar8x30, lanes8x30],
  '16x10': [printed16x10, scalar16x10, lanes16x10],
  '16x12': [printed16x12, scalar16x12, lanes16x12],
  '16x15': [printed16x15, scalar16x15, lanes16x15],
  '32x5': [printed32x5, scalar32x5, lanes32x5],
  '32x6': [printed32x6, scalar32x6, lanes32x6],
  '32x7': [printed32x7, scalar32x7, lanes32x7],
  '61x3': [printed61x3, scalar61x3, lanes61x3],
  '63x3': [printed63x3, scalar63x3, lanes63x3],
  '63x4': [printed63x4, scalar63x4, lanes63x4],
};

export const OEF_KERNELS: readonly OefKernels[] = PAPER_OEFS.map((field) => {
  const [printed, scalar, lanes] = MODULES[field.id].map((wasm) => ({ wasm }));
  return { ...field, printed, scalar, lanes };
});
