import type { CellAddress } from '../../experiment.js';
import type { Lesson } from '../../lesson.js';

const DEGREES = [163, 233, 283, 409, 571];

const PAPERS = ['Algorithm 1, shift and add', 'Algorithm 4, comb', 'Algorithm 5, window 4'];

const time = (method: string, degree = 163): CellAddress => ['times', method, `m = ${degree}`];

export const lesson: Lesson = {
  about: 'Ways to multiply in a binary field',
  found: 'In 2000 the comb beat shift and add, and with a window of four bits it was several times as fast.',
  since:
    'The counts of XORs and shifts are the same on any machine. What has changed is their price beside a table look-up or a branch.',
  reasons: {
    'comb-basic': {
      weaker: 'Both methods branch on every bit, and a wrong guess now costs more than the shifts saved.',
    },
  },
  answers: [
    {
      says: 'At 163 bits a product takes {0} by shift and add, {1} by the comb, and {2} with a window of four bits.',
      cells: PAPERS.map((method) => time(method)),
    },
    {
      says: 'Keeping the operands secret, it takes {0}, against {1} for our own comb, which does not.',
      cells: [time('Constant time, scalar'), time('64-bit comb')],
    },
    { says: 'With SIMD, those two take {0} and {1}.', cells: [time('Constant time, SIMD'), time('SIMD comb')] },
  ],
  pictures: [
    {
      title: 'One product, by the size of the binary field',
      across: 'Field size, in bits',
      ticks: DEGREES,
      scale: 'logarithmic',
      lines: [...PAPERS, 'Constant time, scalar', 'Constant time, SIMD'].map((name) => ({
        name,
        points: DEGREES.map((degree) => [degree, time(name, degree)]),
      })),
    },
    { title: 'One product at 163 bits, then and now', table: 'times', facet: 'm = 163' },
  ],
};
