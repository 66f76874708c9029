import prime199 from '#wasm/prime-199';
import prime199Fma from '#wasm/prime-199-fma';
import prime199Lanes from '#wasm/prime-199-lanes';
import prime199Wide from '#wasm/prime-199-wide';
import prime256 from '#wasm/prime-256';
import prime256Fma from '#wasm/prime-256-fma';
import prime256Lanes from '#wasm/prime-256-lanes';
import prime256Wide from '#wasm/prime-256-wide';
import prime388 from '#wasm/prime-388';
import prime388Fma from '#wasm/prime-388-fma';
import prime388Lanes from '#wasm/prime-388-lanes';
import prime388Wide from '#wasm/prime-388-wide';
import prime640 from '#wasm/prime-640';
import prime640Fma from '#wasm/prime-640-fma';
import prime640Lanes from '#wasm/prime-640-lanes';
import prime640Wide from '#wasm/prime-640-wide';
import { bitLength } from '../runtime/integers.js';
import type { PrimeDefinition } from './definition.js';
import { floatConstants } from './float-constants.js';
import type { Kernels } from './kernel.js';
import { PRIME_SIZE_CLASSES, primeConstants } from './prime-constants.js';

/** The general kernels for a prime that is already checked. */
export function primeKernels({ p }: PrimeDefinition): Kernels {
  const index = PRIME_SIZE_CLASSES.findIndex(({ bits }) => bitLength(p) <= bits);
  const { numberWords, scalar, lanes, wide, fma } = PRIME_SIZE_CLASSES[index];
  return [
    {
      requires: 'fma',
      wasm: [prime199Fma, prime256Fma, prime388Fma, prime640Fma][index],
      constants: () => floatConstants(p, fma, numberWords),
    },
    {
      requires: 'wide',
      wasm: [prime199Wide, prime256Wide, prime388Wide, prime640Wide][index],
      constants: () => primeConstants(p, wide, numberWords),
    },
    {
      requires: 'simd',
      only: 'batches',
      wasm: [prime199Lanes, prime256Lanes, prime388Lanes, prime640Lanes][index],
      constants: () => primeConstants(p, lanes, numberWords),
    },
    {
      requires: 'scalar',
      wasm: [prime199, prime256, prime388, prime640][index],
      constants: () => primeConstants(p, scalar, numberWords),
    },
  ];
}
