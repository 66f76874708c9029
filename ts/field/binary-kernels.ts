import type { WasmSource } from '../runtime/compile.js';
import { BINARY_SIZE_CLASSES, binaryConstants } from './binary-constants.js';
import type { BinaryDefinition } from './definition.js';
import type { Constants, Kernels } from './kernel.js';
import { kernelsNamed } from './kinds.js';
import binary192 from '../../wasm/built/binary-192.js';
import binary320 from '../../wasm/built/binary-320.js';
import binary640 from '../../wasm/built/binary-640.js';

const MODULES: Readonly<Record<string, WasmSource>> = { ...binary192, ...binary320, ...binary640 };

/** The general kernels for a polynomial that is already checked. */
export function binaryKernels({ polynomial }: BinaryDefinition): Kernels {
  const [bits] = BINARY_SIZE_CLASSES.filter((size) => polynomial[0] <= size);
  const constants = (): Constants => binaryConstants(polynomial, bits);
  return kernelsNamed(MODULES, `binary-${bits}`, () => constants);
}
