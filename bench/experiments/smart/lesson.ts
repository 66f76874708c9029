import type { Lesson } from '../../experiment.js';

export const lesson: Lesson = {
  short: 'Four fields',
  found: 'In 2001 the OEF was fastest, by a small margin over the two prime fields. The binary field came last.',
  since:
    'Smart’s processors multiplied 32-bit words slowly and lost little on a branch. Today a product is cheap and a mispredicted branch is dear.',
  reasons: {
    'smart-oef-fastest': {
      weaker: 'Cheap multiplication has helped the prime fields most, and the OEF’s lead was small to begin with.',
      stronger: 'The OEF passes no carry between words, and WebAssembly has no carry flag to help the prime fields.',
    },
    'smart-oef-affine': {
      weaker: 'Affine coordinates need an inversion at every step, and inversion has gained less than multiplication.',
    },
    'smart-affine': {
      weaker: 'Affine coordinates need an inversion at every step, and inversion has gained less than multiplication.',
    },
    'smart-oef-inversion': {
      stronger: 'The OEF inverts mostly by multiplying. The others branch on every bit, which has become dear.',
    },
    'smart-binary-mul': {
      stronger: 'The other fields use the processor’s multiplier, which has improved far more than table look-ups.',
    },
    'smart-binary-sqr': {
      weaker: 'A binary square is a few table look-ups, which have gained less than multiplication.',
    },
  },
};
