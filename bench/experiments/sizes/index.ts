import type { FieldDefinition } from '../../../ts/field/definition.js';
import { paysHere } from '../../../ts/runtime/features.js';
import type { Experiment, Family, Table } from '../../experiment.js';
import { fieldName } from '../../notation/names.js';
import { FAMILIES } from '../../results/run.js';
import { contestant, type Contestant } from '../race/contestant.js';
import { tunedKernels } from '../race/tuned.js';
import { PAIRS_NOTE, ratio, remembered, table, type Content } from '../workloads/index.js';
import { SIZES, fieldsOf } from './fields.js';
import { lesson } from './lesson.js';
import modules from '../../../wasm/built/lab-sizes.js';

const COLUMNS = SIZES.map(String);

const fieldsHere = (family: Family) => fieldsOf(family, paysHere);

const contestantsOf = remembered((family: Family) =>
  fieldsHere(family).map((field) => contestant(field, tunedKernels('lab-sizes', modules, field))),
);

const shortName = (field: FieldDefinition): string => fieldName(field).split(',')[0];

const LAYOUT = { rows: FAMILIES, columns: COLUMNS, compare: 'rows' } as const;

/** A table by family and size. The choice of extension field depends on the engine, so those cells name their field. */
const bySize = (words: Pick<Table, 'id' | 'title' | 'note'>, content: (point: Contestant) => Content): Table =>
  table({ ...words, ...LAYOUT, grows: true }, (family, column) => {
    const place = COLUMNS.indexOf(column);
    const remark = family === 'extension' && { remark: () => shortName(fieldsHere(family)[place]) };
    return { ...content(contestantsOf(family)[place]), ...remark };
  });

const multiplication = bySize(
  {
    id: 'multiplication',
    title: 'Variable-base multiplication',
    note:
      'Constant time, by odd windows, with no endomorphism, on a seeded curve and to an affine result. The general primes ' +
      `are Brainpool’s. The special primes give ${fieldsHere('special prime').map(shortName).join(', ')}. An ` +
      'extension’s prime is sized to the word that this engine multiplies best, and each figure names its field.',
  },
  ({ onCurve }) => onCurve('multiply_point'),
);

const product = bySize({ id: 'product', title: 'One product', note: PAIRS_NOTE }, ({ onField }) => onField('mul'));

const inProducts = table(
  {
    id: 'in-products',
    title: 'A multiplication’s time, in products',
    note: 'The first table over the second. What differs between families here is all that the product does not explain.',
    ...LAYOUT,
  },
  (family, column) => ratio([multiplication.id, family, column], [product.id, family, column]),
);

export const sizes: Experiment = {
  id: 'sizes',
  title: 'Every size',
  revision: 2,
  lesson,
  question:
    'How does each family’s cost grow with its field, and does one lead at every size? Each of twenty fields has a ' +
    'kernel compiled for it alone, under the same curve code. Equal size is not equal security: curves over extension ' +
    'fields have attacks of their own, and these sizes are not all safe.',
  reservedSeconds: 4,
  labels: {
    'general prime': 'General prime',
    'special prime': 'Special prime',
    binary: 'Binary',
    extension: 'Optimal extension',
    ...Object.fromEntries(COLUMNS.map((size) => [size, `${size} bits`])),
  },
  tables: [
    multiplication,
    product,
    inProducts,
    bySize(
      { id: 'inversion', title: 'One inversion', note: 'Constant time, and timed with one addition.' },
      ({ onField }) => onField('inv'),
    ),
  ],
  claims: [],
  races: SIZES.map((size, place) => ({
    id: `size-${size}`,
    title: `Fields of ${size} bits`,
    note: 'One variable-base multiplication. The fields differ in size by up to 4%, and times are not adjusted for that.',
    size,
    entrants: FAMILIES.map((name) => ({
      name,
      group: contestantsOf(name)[place].group,
      times: [[multiplication.id, name, COLUMNS[place]]],
    })),
  })),
};
