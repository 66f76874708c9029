import type { Lesson } from '../../lesson.js';

export const lesson: Lesson = {
  about: 'Prime, binary and extension fields under one curve code',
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
  families: {
    Montgomery: 'general prime',
    Solinas: 'special prime',
    'P-192': 'special prime',
    OEF: 'extension',
    'OEF, affine': 'extension',
    Binary: 'binary',
    FIOS: 'general prime',
    CIOS: 'general prime',
    Barrett: 'general prime',
  },
  pictures: [{ title: 'A field product, then and now', table: 'printed-fields', facet: 'Multiply' }],
};
