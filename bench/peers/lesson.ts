import type { Lesson } from '../experiment.js';

export const lesson: Lesson = {
  short: 'Other libraries',
  since:
    'A library in plain JavaScript computes with BigInt, which allocates for every result. WebCrypto is native code with 64-bit products, but pays for a promise on each call.',
};
