import type { Lesson } from '../../experiment.js';

export const lesson: Lesson = {
  short: 'SIMD',
  since:
    'Binary kernels use a vector inside one product, so they gain either way. The others run several products side by side, so a lone product pays for the idle lanes.',
};
