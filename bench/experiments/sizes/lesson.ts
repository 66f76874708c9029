import type { Lesson } from '../../experiment.js';

export const lesson: Lesson = {
  short: 'Every size',
  found: 'At about 190 bits, the one size that Smart tried, the extension field led and the binary field came last.',
  since:
    'These special primes are 2ᵏ − c, which reduces faster than Smart’s P-192, and primes get any newer kernel that the engine runs. A multiplication’s cost tends to the cube of the size, but here carries, reductions and calls still weigh, and they grow more slowly.',
};
