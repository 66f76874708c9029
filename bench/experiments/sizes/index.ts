import type { Experiment, Family, Table } from '../../experiment.js';
import { fieldName } from '../../notation/names.js';
import { FAMILIES } from '../../results/run.js';
import { contestant, type Contestant } from '../race/contestant.js';
import { tunedKernels } from '../race/tuned.js';
import { remembered, table, type Content } from '../workloads/index.js';
import { FIELDS, SIZES } from './fields.js';
import { lesson } from './lesson.js';
import modules from '../../../wasm/built/lab-sizes.js';

const COLUMNS = SIZES.map(String);

const contestantsOf = remembered((family: Family) =>
  FIELDS[family].map((field) => contestant(field, tunedKernels('lab-sizes', modules, field))),
);

const bySize = (words: Pick<Table, 'id' | 'title' | 'note'>, content: (point: Contestant) => Content): Table =>
  table({ ...words, rows: FAMILIES, columns: COLUMNS, compare: 'rows', grows: true }, (family, column) =>
    content(contestantsOf(family)[COLUMNS.indexOf(column)]),
  );

const namesIn = (family: Family): string => FIELDS[family].map((field) => fieldName(field).split(',')[0]).join(', ');

const multiplication = bySize(
  {
    id: 'multiplication',
    title: 'Variable-base multiplication',
    note:
      'Constant time, by odd windows, with no endomorphism, on a seeded curve and to an affine result. The general primes ' +
      `are Brainpool’s. The special primes give ${namesIn('special prime')}. The extensions are ${namesIn('extension')}.`,
  },
  ({ onCurve }) => onCurve('multiply_point'),
);

export const sizes: Experiment = {
  id: 'sizes',
  title: 'Every size',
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
    bySize(
      {
        id: 'product',
        title: 'One product',
        note: 'Each waits for the last. An fma kernel makes two in about this time, and the curve formulas pair them.',
      },
      ({ onField }) => onField('mul'),
    ),
    bySize(
      { id: 'inversion', title: 'One inversion', note: 'Constant time, and timed with one addition.' },
      ({ onField }) => onField('inv'),
    ),
  ],
  claims: [],
  races: SIZES.map((size, place) => ({
    id: `size-${size}`,
    title: `At ${size} bits`,
    note: 'One variable-base multiplication. The fields differ in size by up to 4%, and times are not adjusted for that.',
    size,
    entrants: FAMILIES.map((name) => ({
      name,
      group: contestantsOf(name)[place].group,
      times: [[multiplication.id, name, COLUMNS[place]]],
    })),
  })),
};
