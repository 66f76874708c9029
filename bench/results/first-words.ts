// The notes that described the first revision of each experiment. A saved run holds figures but no notes, so these are
// kept for showing old runs.

import type { Words } from './run.js';

export const FIRST_WORDS: Readonly<Record<string, Words>> = {
  sizes: {
    since:
      'These special primes are 2ᵏ − c, which reduces faster than Smart’s P-192, and primes get any newer kernel that the engine runs. A multiplication’s cost tends to the cube of the size, but here carries, reductions and calls still weigh, and they grow more slowly.',
    tables: {
      multiplication: {
        note: 'Constant time, by odd windows, with no endomorphism, on a seeded curve and to an affine result. The general primes are Brainpool’s. The special primes give GF(2¹⁶⁰ − 47), GF(2¹⁹² − 237), GF(2²⁵⁵ − 19), GF(2³⁸³ − 31), GF(2⁵²¹ − 1). The extensions are GF((2³² − 5)⁵), GF((2³² − 387)⁶), GF((2²⁹ − 43)⁹), GF((2³⁰ − 297)¹³), GF((2³⁰ − 777)¹⁷).',
      },
      product: {
        note: 'Each waits for the last. An fma kernel makes two in about this time, and the curve formulas pair them.',
      },
    },
  },
  smart: {
    tables: {
      'best-fields': {
        note: 'These are the library’s constant-time kernels. Montgomery takes any prime of this size; Solinas is the same kernel with P-192 compiled in, so that it reduces by shifts. Binary uses SIMD where the engine has it. Each inversion is timed with one addition. The paper prints its squares in ms, a slip for µs.',
      },
    },
  },
  oef: {
    since:
      'The Alpha multiplied 64-bit words to 128 bits. Plain WebAssembly needs four multiplications for that, while division has become much cheaper.',
    tables: {
      'field-best': {
        title: 'Field arithmetic, on our best scalar kernels',
        note: 'Constant time, with one reduction for each coefficient of a product.',
      },
      'points-best': { title: 'Point operations, measured on our best scalar kernels' },
    },
  },
  race: {
    tables: {
      fields: {
        note: 'Each waits for the last, and each inversion is timed with one addition. An fma kernel could make two products in the time of one.',
      },
    },
  },
};
