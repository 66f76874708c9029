import type { Lesson } from '../../experiment.js';

export const lesson: Lesson = {
  short: 'Combs',
  found: 'In 2000 the comb beat shift and add, and with a window of four bits it was several times as fast.',
  since:
    'The counts of XORs and shifts are the same on any machine. What has changed is their price beside a table look-up or a branch.',
  reasons: {
    'comb-basic': {
      weaker: 'Both methods branch on every bit, and a wrong guess now costs more than the shifts saved.',
    },
  },
};
