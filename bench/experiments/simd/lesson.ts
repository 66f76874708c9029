import { allOf, type Lesson, type Line } from '../../lesson.js';
import { BY_WORD_SIZE } from '../oef/kernels.js';
import { BINARY_FIELDS, EXTENSION_FIELDS, PRIME_FIELDS } from './fields.js';

const DEGREES = [163, 233, 283, 409, 571];

const binaryProducts = (column: string): Line['points'] =>
  DEGREES.map((degree) => [degree, ['binary-single', `GF(2^${degree})`, column]]);

const extensionProducts = (column: string): Line['points'] =>
  BY_WORD_SIZE.map(([bits, row]) => [bits, ['extension-bulk', row, column]]);

const bothKernels = (pointsOf: (column: string) => Line['points']): Line[] =>
  ['Scalar', 'SIMD'].map((name) => ({ name, points: pointsOf(name) }));

export const lesson: Lesson = {
  about: 'When vector instructions pay',
  since:
    'Binary kernels use a vector inside one product, so they gain either way. The others run several products side by side, so a lone product pays for the idle lanes.',
  answers: [{ claim: 'simd-bulk' }, { claim: 'simd-single' }, { claim: 'simd-binary' }],
  families: {
    ...allOf('special prime', [...Object.keys(PRIME_FIELDS), '2^255−19']),
    ...allOf('extension', Object.keys(EXTENSION_FIELDS)),
    ...allOf('binary', Object.keys(BINARY_FIELDS)),
    brainpoolP256r1: 'general prime',
  },
  pictures: [
    {
      title: 'Binary fields, one product at a time',
      across: 'Field size, in bits',
      ticks: DEGREES,
      scale: 'logarithmic',
      lines: bothKernels(binaryProducts),
    },
    {
      title: 'Extension fields of about 190 bits, in bulk',
      across: 'Bits of the subfield’s prime',
      ticks: BY_WORD_SIZE.map(([bits]) => bits),
      scale: 'logarithmic',
      lines: bothKernels(extensionProducts),
    },
  ],
};
