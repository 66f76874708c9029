import type { Lesson } from '../../lesson.js';

export const lesson: Lesson = {
  about: 'Smart’s tables, for any curves and fields',
  since:
    'A time depends on the field’s size, on how cheaply it reduces, and on whether a kernel was compiled for it. Each figure names its size and its kernel.',
};
