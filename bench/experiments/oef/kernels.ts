// The three modules of each field in Bailey and Paar's Table 1.
import type { Kernel } from '../../../ts/field/kernel.js';
import { PAPER_OEFS, type PaperOef } from '../../../ts/lab/oef-fields.js';
import type { WasmSource } from '../../../ts/runtime/compile.js';
import modules from '../../../wasm/built/lab-oef.js';

export interface OefKernels extends PaperOef {
  readonly printed: Kernel;
  readonly scalar: Kernel;
  /** Has the field's loops only. The other two have those over points as well. */
  readonly lanes: Kernel;
}

const MODULES: Readonly<Record<string, WasmSource>> = modules;

export const OEF_KERNELS: readonly OefKernels[] = PAPER_OEFS.map((field) => ({
  ...field,
  printed: { wasm: MODULES[`lab-oef-${field.id}-printed`] },
  scalar: { wasm: MODULES[`lab-oef-${field.id}`] },
  lanes: { wasm: MODULES[`lab-oef-${field.id}-lanes`] },
}));
