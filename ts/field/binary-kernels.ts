import binary192 from '#wasm/binary-192';
import binary192Simd from '#wasm/binary-192-simd';
import binary320 from '#wasm/binary-320';
import binary320Simd from '#wasm/binary-320-simd';
import binary640 from '#wasm/binary-640';
import binary640Simd from '#wasm/binary-640-simd';
import { BINARY_SIZE_CLASSES, binaryConstants } from './binary-constants.js';
import type { BinaryDefinition } from './definition.js';
import type { Constants, Kernels } from './kernel.js';

/** The general kernels for a polynomial that is already checked. */
export function binaryKernels({ polynomial }: BinaryDefinition): Kernels {
  const index = BINARY_SIZE_CLASSES.findIndex((bits) => polynomial[0] <= bits);
  const constants = (): Constants => binaryConstants(polynomial, BINARY_SIZE_CLASSES[index]);
  return [
    { requires: 'simd', wasm: [binary192Simd, binary320Simd, binary640Simd][index], constants },
    { requires: 'scalar', wasm: [binary192, binary320, binary640][index], constants },
  ];
}
