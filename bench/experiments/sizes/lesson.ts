import type { Lesson, Picture } from '../../lesson.js';
import { FAMILIES } from '../../results/run.js';
import { SIZES } from './fields.js';

const bySize = (table: string, title: string): Picture => ({
  title,
  across: 'Field size, in bits',
  ticks: SIZES,
  scale: 'logarithmic',
  lines: FAMILIES.map((name) => ({
    name,
    points: SIZES.map((size) => ['bits', [table, name, `${size}`]]),
  })),
});

export const lesson: Lesson = {
  about: 'Four families of field, from 160 to 521 bits',
  found: 'At about 190 bits, the one size that Smart tried, the extension field led and the binary field came last.',
  since:
    'Every family runs on its best kernel here, and an extension’s prime is sized to this engine’s word, so the ' +
    'answer can change with the browser. An extension passes no carries, which counts most in a small field. ' +
    'Multiplying a point costs about as many products there as in a prime field, or up to a fifth more, because its ' +
    'squares save little. A binary field needs far fewer, because its squares and sums are nearly free. Inversions ' +
    'count for little, since a multiplication has only two.',
  families: Object.fromEntries(FAMILIES.map((family) => [family, family])),
  pictures: [
    bySize('multiplication', 'Multiplying a point, by field size'),
    bySize('product', 'One product, by field size'),
    bySize('inversion', 'One inversion, by field size'),
  ],
};
