import type { Lesson } from '../../experiment.js';

export const lesson: Lesson = {
  short: 'Exponentiation',
  found:
    'By counting multiplications, Jacobian coordinates won overall, and the authors’ comb and recoding each saved a few percent.',
  since:
    'The paper counted only multiplications. A clock also sees additions, look-ups and the recoding itself, which can swallow a lead of a few percent.',
  reasons: {
    'miyaji-random': {
      weaker: 'Here each method tables only the multiples that it uses, which takes away most of the printed lead.',
    },
  },
};
