// The tuned modules of tools/modules/lab/race.ts, which are found by their field.
import { bitsOf, fieldIdentity, type FieldDefinition } from '../../../ts/field/definition.js';
import type { Kernels } from '../../../ts/field/kernel.js';
import { kernelsNamed } from '../../../ts/field/kinds.js';
import type { WasmSource } from '../../../ts/runtime/compile.js';

/**
 * The name of a field's module: its frame (a file of wasm/built), the field's kind and size, and a 32-bit fingerprint
 * that tells it from other fields of that size.
 */
export function tunedName(frame: string, field: FieldDefinition): string {
  const fingerprint = BigInt(fieldIdentity(field).replace(/\D/g, '0')) % ((1n << 32n) - 5n);
  return `${frame}-${field.kind}${bitsOf(field)}_${fingerprint.toString(36)}`;
}

/** Empty if the frame has no module for this field. */
export const tunedKernels = (
  frame: string,
  modules: Readonly<Record<string, WasmSource>>,
  field: FieldDefinition,
): Kernels => kernelsNamed(modules, tunedName(frame, field));
