import { bitLength } from '../../../ts/runtime/integers.js';

// As in wasm/lab/curve_loops.h.
export const LOOP_SCALARS = 128;

/** `count` evenly spread values in [1, bound), the same on every device. From Knuth's 64-bit congruential generator. */
export function seededValues(count: number, bound: bigint, seed = 1): bigint[] {
  const words = Math.ceil(bitLength(bound) / 32) + 1;
  let state = BigInt(seed);
  return Array.from({ length: count }, () => {
    let value = 0n;
    for (let i = 0; i < words; i++) {
      state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
      value = (value << 32n) | (state >> 32n);
    }
    return 1n + (value % (bound - 1n));
  });
}
