import type { Lesson } from '../../experiment.js';

export const lesson: Lesson = {
  short: 'Your own race',
  since:
    'A time depends on the field’s size, on how cheaply it reduces, and on whether a kernel was compiled for it. Each figure names its size and its kernel.',
};
