import type { WasmSource } from '../runtime/compile.js';
import type { PrimeDefinition } from './definition.js';
import type { Kernels } from './kernel.js';
import { primeKernelsIn } from './prime-class.js';
import prime32 from '../../wasm/built/prime-32.js';
import prime64 from '../../wasm/built/prime-64.js';
import prime199 from '../../wasm/built/prime-199.js';
import prime256 from '../../wasm/built/prime-256.js';
import prime314 from '../../wasm/built/prime-314.js';
import prime388 from '../../wasm/built/prime-388.js';
import prime448 from '../../wasm/built/prime-448.js';
import prime521 from '../../wasm/built/prime-521.js';
import prime640 from '../../wasm/built/prime-640.js';

const MODULES: Readonly<Record<string, WasmSource>> = {
  ...prime32,
  ...prime64,
  ...prime199,
  ...prime256,
  ...prime314,
  ...prime388,
  ...prime448,
  ...prime521,
  ...prime640,
};

/** The general kernels for a prime that is already checked. */
export const primeKernels = (definition: PrimeDefinition): Kernels => primeKernelsIn(MODULES, definition);
