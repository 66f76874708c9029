import type { Lesson } from '../../experiment.js';

export const lesson: Lesson = {
  short: 'Today’s curves',
  found:
    'Below 200 bits, extension fields led and binary fields trailed, while special primes and endomorphisms each saved time.',
  since:
    'Curves of the papers’ size are no longer safe. At today’s strength, what counts is how well a field’s numbers fit the multiplier, and whether the curve has a shortcut of its own.',
};
