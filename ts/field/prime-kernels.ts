import prime199 from '#wasm/prime-199';
import prime199Lanes from '#wasm/prime-199-lanes';
import prime256 from '#wasm/prime-256';
import prime256Lanes from '#wasm/prime-256-lanes';
import prime388 from '#wasm/prime-388';
import prime388Lanes from '#wasm/prime-388-lanes';
import prime640 from '#wasm/prime-640';
import prime640Lanes from '#wasm/prime-640-lanes';
import { bitLength } from '../runtime/integers.js';
import type { PrimeDefinition } from './definition.js';
import type { Kernels } from './kernel.js';
import { PRIME_SIZE_CLASSES, primeConstants } from './prime-constants.js';

/** The general kernels for a prime that is already checked. */
export function primeKernels({ p }: PrimeDefinition): Kernels {
  const index = PRIME_SIZE_CLASSES.findIndex(({ bits }) => bitLength(p) <= bits);
  const { numberWords, scalar, lanes } = PRIME_SIZE_CLASSES[index];
  return {
    scalar: {
      wasm: [prime199, prime256, prime388, prime640][index],
      constants: () => primeConstants(p, scalar, numberWords),
    },
    lanes: {
      wasm: [prime199Lanes, prime256Lanes, prime388Lanes, prime640Lanes][index],
      constants: () => primeConstants(p, lanes, numberWords),
    },
  };
}
