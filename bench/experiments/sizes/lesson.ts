import { bitsOf } from '../../../ts/field/definition.js';
import type { Lesson, Picture } from '../../lesson.js';
import { FAMILIES } from '../../results/run.js';
import { FIELDS, SIZES } from './fields.js';

const bySize = (table: string, title: string): Picture => ({
  title,
  across: 'Field size, in bits',
  ticks: SIZES,
  scale: 'logarithmic',
  lines: FAMILIES.map((name) => ({
    name,
    points: FIELDS[name].map((field, place) => [bitsOf(field), [table, name, `${SIZES[place]}`]]),
  })),
});

export const lesson: Lesson = {
  about: 'Four families of field, from 160 to 521 bits',
  found: 'At about 190 bits, the one size that Smart tried, the extension field led and the binary field came last.',
  since:
    'These special primes are 2ᵏ − c, which reduces faster than Smart’s P-192, and primes get any newer kernel that the engine runs. A multiplication’s cost tends to the cube of the size, but here carries, reductions and calls still weigh, and they grow more slowly.',
  families: Object.fromEntries(FAMILIES.map((family) => [family, family])),
  pictures: [
    bySize('multiplication', 'Multiplying a point, by field size'),
    bySize('product', 'One product, by field size'),
    bySize('inversion', 'One inversion, by field size'),
  ],
};
