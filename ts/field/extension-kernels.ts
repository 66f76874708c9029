import type { WasmSource } from '../runtime/compile.js';
import { bitLength } from '../runtime/integers.js';
import type { ExtensionDefinition } from './definition.js';
import { EXTENSION_SIZE_CLASSES, extensionConstants, type ExtensionSizeClass } from './extension-constants.js';
import type { Kernel, Kernels } from './kernel.js';
import extension16x32 from '../../wasm/built/extension-16x32.js';
import extension32x32 from '../../wasm/built/extension-32x32.js';
import extension32x8 from '../../wasm/built/extension-32x8.js';
import extension64x19 from '../../wasm/built/extension-64x19.js';
import extension64x4 from '../../wasm/built/extension-64x4.js';

const MODULES: Readonly<Record<string, WasmSource>> = {
  ...extension16x32,
  ...extension32x8,
  ...extension32x32,
  ...extension64x4,
  ...extension64x19,
};

/** The general kernels for a field that is already checked. */
export function extensionKernels(definition: ExtensionDefinition): Kernels {
  const kernel = (size: ExtensionSizeClass, suffix = ''): Kernel => ({
    wasm: MODULES[`extension-${size.pBits}x${size.capacity}${suffix}`],
    constants: () => extensionConstants(definition, size),
  });
  const fitting = EXTENSION_SIZE_CLASSES.filter(
    ({ pBits, capacity }) => bitLength(definition.p) <= pBits && definition.m <= capacity,
  );
  // The last class, of 16 bits, has lanes alone.
  const onLanes = fitting.find(({ pBits }) => pBits === 16) ?? fitting[0];
  return [
    { requires: 'simd', only: 'vectors', ...kernel(onLanes, '-lanes') },
    { requires: 'scalar', ...kernel(fitting[0]) },
  ];
}
