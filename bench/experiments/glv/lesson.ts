import type { Lesson } from '../../lesson.js';

export const lesson: Lesson = {
  about: 'Short limbs, and a shortcut that halves the doublings',
  found:
    'On Java phones, 29-bit limbs beat full 32-bit words, and GLV with JSF was the fastest way to multiply a point.',
  since:
    'WebAssembly lacks a carry flag just as Java did, and counts of operations do not age. But a product has become much cheaper beside an addition.',
  reasons: {
    'glv-addition': {
      weaker: 'Multiplication has become nearly as quick as addition, word for word, so additions now count.',
    },
  },
  answers: [
    { claim: 'glv-limbs' },
    {
      says: 'Multiplying a point takes {0} by NAF, and {1} with the endomorphism and JSF.',
      cells: [
        ['methods', 'NAF', '29-bit limbs'],
        ['methods', 'GLV with JSF', '29-bit limbs'],
      ],
    },
  ],
  pictures: [{ title: 'Multiplying a point, then and now', table: 'methods', facet: '29-bit limbs' }],
};
