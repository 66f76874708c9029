import type { Lesson } from '../../experiment.js';

export const lesson: Lesson = {
  short: 'GLV',
  found:
    'On Java phones, 29-bit limbs beat full 32-bit words, and GLV with JSF was the fastest way to multiply a point.',
  since:
    'WebAssembly lacks a carry flag just as Java did, and counts of operations do not age, so little should change.',
  reasons: {
    'glv-addition': {
      weaker: 'Multiplication has become nearly as quick as addition, word for word, so additions now count.',
    },
  },
};
