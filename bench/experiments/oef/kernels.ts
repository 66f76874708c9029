// The modules of each field in Bailey and Paar's Table 1.
import type { Kernel } from '../../../ts/field/kernel.js';
import { kernelsNamed } from '../../../ts/field/kinds.js';
import { PAPER_OEFS, RIVAL_POLYNOMIAL, type PaperOef } from '../../../ts/lab/oef-fields.js';
import type { WasmSource } from '../../../ts/runtime/compile.js';
import { asPrinted, onBestKernel, type FieldOnKernel } from '../workloads/index.js';
import modules from '../../../wasm/built/lab-oef.js';

export interface OefKernels extends PaperOef {
  readonly printed: FieldOnKernel;
  readonly best: FieldOnKernel;
  readonly scalar: Kernel;
  /** This module has only the field's loops. The other modules have the loops over points as well. */
  readonly lanes: Kernel;
}

const MODULES: Readonly<Record<string, WasmSource>> = modules;

export const OEF_KERNELS: readonly OefKernels[] = PAPER_OEFS.map((field) => ({
  ...field,
  printed: asPrinted(field.definition, { wasm: MODULES[`lab-oef-${field.id}-printed`] }),
  best: onBestKernel(field.definition, kernelsNamed(MODULES, `lab-oef-${field.id}`)),
  scalar: { wasm: MODULES[`lab-oef-${field.id}`] },
  lanes: { wasm: MODULES[`lab-oef-${field.id}-lanes`] },
}));

export const BEST_BINARY = onBestKernel(
  { kind: 'binary', polynomial: RIVAL_POLYNOMIAL },
  kernelsNamed(MODULES, 'lab-oef-binary'),
);

/** The fields of about 190 bits, by the bits of their prime. */
export const BY_WORD_SIZE = [
  [8, '(2^8−5)^25'],
  [16, '(2^16−243)^12'],
  [32, '(2^32−387)^6'],
  [63, '(2^63−259)^3'],
] as const;
