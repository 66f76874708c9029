import type { Lesson } from '../../lesson.js';

const WIDTHS = [2, 3, 4, 5, 6];

export const lesson: Lesson = {
  about: 'Coordinates and windows for multiplying a point',
  found:
    'By counting multiplications, Jacobian coordinates won overall, and the authors’ comb and recoding each saved a few percent.',
  since:
    'The paper counted only multiplications. A clock also sees additions, look-ups and the recoding itself, which can swallow a lead of a few percent.',
  reasons: {
    'miyaji-random': {
      weaker: 'Here each method tables only the multiples that it uses, which takes away most of the printed lead.',
    },
  },
  answers: [{ claim: 'miyaji-jacobian' }, { claim: 'miyaji-fixed' }, { claim: 'miyaji-random' }],
  pictures: [
    {
      title: 'Multiplying a point, by window width',
      across: 'Width of the window, in bits',
      ticks: WIDTHS,
      scale: 'linear',
      lines: [{ name: 'Their recoding', points: WIDTHS.map((width) => [width, ['widths', `w = ${width}`, 'Time']]) }],
    },
  ],
};
