import type { WasmSource } from '../runtime/compile.js';
import type { ExtensionDefinition } from './definition.js';
import { WIDE_RADIX_BITS, extensionConstants, sizeClassName, sizeClassesOf } from './extension-constants.js';
import type { ExtensionSizeClass } from './extension-constants.js';
import { doublesConstants, formInDoubles } from './extension-doubles.js';
import type { Constants, Kernels, ListedKernel } from './kernel.js';
import { kernelsNamed, withLanes, type Kind } from './kinds.js';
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

const isInDoubles = (kind: Kind): boolean => kind === 'fma' || kind === 'simd';

/** Gives the constants for a general kernel that works on one element at a time. */
export function generalConstants(field: ExtensionDefinition, size: ExtensionSizeClass, kind: Kind): Constants {
  if (isInDoubles(kind)) return doublesConstants(field, size);
  return extensionConstants(field, kind === 'wide' ? { ...size, radixBits: WIDE_RADIX_BITS } : size);
}

/** The general kernels for a field that is already checked. */
export function extensionKernels(definition: ExtensionDefinition): Kernels {
  const fitting = sizeClassesOf(definition);
  const [size] = fitting;
  // The 16-bit class has only a kernel for vectors, which is preferred wherever it fits.
  const onLanes = fitting.find(({ pBits }) => pBits === 16) ?? size;
  const whole = kernelsNamed(MODULES, sizeClassName(size), (kind) => () => generalConstants(definition, size, kind));
  return withLanes<ListedKernel>(
    {
      requires: 'simd',
      only: 'vectors',
      wasm: MODULES[`${sizeClassName(onLanes)}-lanes`],
      constants: () => extensionConstants(definition, onLanes),
    },
    whole.filter(({ requires }) => !isInDoubles(requires) || formInDoubles(definition)),
  );
}
