import extension16x32Lanes from '#wasm/extension-16x32-lanes';
import extension32x32 from '#wasm/extension-32x32';
import extension32x32Lanes from '#wasm/extension-32x32-lanes';
import extension32x8 from '#wasm/extension-32x8';
import extension32x8Lanes from '#wasm/extension-32x8-lanes';
import extension64x19 from '#wasm/extension-64x19';
import extension64x19Lanes from '#wasm/extension-64x19-lanes';
import extension64x4 from '#wasm/extension-64x4';
import extension64x4Lanes from '#wasm/extension-64x4-lanes';
import type { WasmSource } from '../runtime/compile.js';
import { bitLength } from '../runtime/integers.js';
import type { ExtensionDefinition } from './definition.js';
import { EXTENSION_SIZE_CLASSES, extensionConstants } from './extension-constants.js';
import type { Kernel, Kernels } from './kernel.js';

/** The general kernels for a field that is already checked. */
export function extensionKernels(definition: ExtensionDefinition): Kernels {
  const bits = bitLength(definition.p);
  const kernel = (modules: readonly WasmSource[], index: number): Kernel => ({
    wasm: modules[index],
    constants: () => extensionConstants(definition, EXTENSION_SIZE_CLASSES[index]),
  });
  const index = EXTENSION_SIZE_CLASSES.findIndex(({ pBits, capacity }) => bits <= pBits && definition.m <= capacity);
  const lanes = [extension32x8Lanes, extension32x32Lanes, extension64x4Lanes, extension64x19Lanes, extension16x32Lanes];
  return [
    { requires: 'simd', only: 'vectors', ...kernel(lanes, bits <= 16 ? lanes.length - 1 : index) },
    { requires: 'scalar', ...kernel([extension32x8, extension32x32, extension64x4, extension64x19], index) },
  ];
}
