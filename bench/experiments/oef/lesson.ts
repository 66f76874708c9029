import { allOf, type Lesson, type Line } from '../../lesson.js';
import { BY_WORD_SIZE, OEF_KERNELS } from './kernels.js';

const FIELDS = OEF_KERNELS.map(({ name }) => name);

const productsIn = (table: string): Line['points'] =>
  BY_WORD_SIZE.map(([bits, row]) => [bits, [table, row, 'Multiply']]);

export const lesson: Lesson = {
  about: 'Which word size suits them, and whether they beat binary',
  found:
    'On a 64-bit Alpha in 1998, the largest subfield that fitted a word was fastest, and it beat the binary fields by a wide margin.',
  since:
    'The Alpha multiplied 64-bit words to 128 bits. Plain WebAssembly needs four multiplications for that, while division has become much cheaper. Our best kernels put a prime of up to 32 bits into doubles, which favours the smaller words. A 61-bit one gains only where the engine has wide arithmetic.',
  reasons: {
    'oef-reduction': { weaker: 'Processors now divide in hardware, and quickly. The Alpha had no instruction for it.' },
    'oef-word': {
      weaker: 'A 63-bit product takes four multiplications in plain WebAssembly, and took two on the Alpha.',
      onlyFor: '(2^63−259)^3',
    },
    'oef-type1': {
      weaker: 'A 61-bit product takes four multiplications in plain WebAssembly, and took two on the Alpha.',
    },
    'oef-binary': {
      weaker:
        'A 61-bit product takes four multiplications in plain WebAssembly, while the rivals’ tables fit the cache.',
    },
  },
  answers: [
    {
      says: 'Of the twelve fields, a product is quickest in {least}.',
      cells: FIELDS.map((row) => ['field', row, 'Multiply']),
    },
    { claim: 'oef-binary' },
  ],
  families: {
    ...allOf('extension', FIELDS),
    ...allOf('binary', ['GF((2^16)^11)', 'GF(2^155)']),
    '2^192−237': 'special prime',
  },
  pictures: [
    {
      title: 'A product at about 190 bits, by word size',
      across: 'Bits of the subfield’s prime',
      ticks: BY_WORD_SIZE.map(([bits]) => bits),
      scale: 'logarithmic',
      lines: [
        { name: 'The paper’s method', points: productsIn('field') },
        { name: 'Our best kernels', points: productsIn('field-best') },
        { name: 'The paper’s Alpha, 1998', points: productsIn('field'), isPrinted: true },
      ],
    },
  ],
};
