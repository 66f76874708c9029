import type { WasmSource } from '../runtime/compile.js';
import { bitLength } from '../runtime/integers.js';
import type { PrimeDefinition } from './definition.js';
import { floatConstants } from './float-constants.js';
import type { Kernels } from './kernel.js';
import { PRIME_SIZE_CLASSES, primeConstants, type LimbLayout } from './prime-constants.js';
import prime199 from '../../wasm/built/prime-199.js';
import prime256 from '../../wasm/built/prime-256.js';
import prime388 from '../../wasm/built/prime-388.js';
import prime640 from '../../wasm/built/prime-640.js';

const MODULES: Readonly<Record<string, WasmSource>> = { ...prime199, ...prime256, ...prime388, ...prime640 };

/** The general kernels for a prime that is already checked. */
export function primeKernels({ p }: PrimeDefinition): Kernels {
  const [size] = PRIME_SIZE_CLASSES.filter(({ bits }) => bitLength(p) <= bits);
  const { numberWords, scalar, lanes, wide, fma } = size;
  const name = `prime-${size.bits}`;
  const onIntegers = (layout: LimbLayout) => () => primeConstants(p, layout, numberWords);
  return [
    { requires: 'fma', wasm: MODULES[`${name}-fma`], constants: () => floatConstants(p, fma, numberWords) },
    { requires: 'wide', wasm: MODULES[`${name}-wide`], constants: onIntegers(wide) },
    { requires: 'simd', only: 'batches', wasm: MODULES[`${name}-lanes`], constants: onIntegers(lanes) },
    { requires: 'scalar', wasm: MODULES[name], constants: onIntegers(scalar) },
  ];
}
