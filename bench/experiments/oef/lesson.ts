import type { Lesson } from '../../experiment.js';

export const lesson: Lesson = {
  short: 'Extension fields',
  found:
    'On a 64-bit Alpha in 1998, the largest subfield that fitted a word was fastest, and it beat the binary fields by a wide margin.',
  since:
    'The Alpha multiplied 64-bit words to 128 bits. Plain WebAssembly needs four multiplications for that, while division has become much cheaper.',
  reasons: {
    'oef-reduction': { weaker: 'Processors now divide in hardware, and quickly. The Alpha had no instruction for it.' },
    'oef-word': {
      weaker: 'A 63-bit product takes four multiplications in plain WebAssembly, and took two on the Alpha.',
    },
    'oef-type1': {
      weaker: 'A 61-bit product takes four multiplications in plain WebAssembly, and took two on the Alpha.',
    },
    'oef-binary': {
      weaker:
        'A 61-bit product takes four multiplications in plain WebAssembly, while the rivals’ tables fit the cache.',
    },
  },
};
