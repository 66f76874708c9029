// Smart's tables, for anyone's own curves and fields.
import type { Experiment, Race, Table } from '../../experiment.js';
import { CURVE_OPERATIONS, FIELD_OPERATIONS, PROTOCOLS } from '../smart/comparison.js';
import { FIELD_COLUMNS } from '../smart/figures.js';
import { PAIRS_NOTE, namesOf, ratio, table, type Content } from '../workloads/index.js';
import { known } from '../../known.js';
import { nistNames } from '../../notation/curve-names.js';
import type { RaceEntrant } from './entrants.js';
import { lesson } from './lesson.js';

function tableOf<Column extends string>(
  layout: Pick<Table, 'id' | 'title' | 'note'> & { readonly columns: readonly Column[] },
  entrants: readonly RaceEntrant[],
  content: (entrant: RaceEntrant, column: Column) => Content,
): Table {
  const rows = entrants.map(({ name }) => name);
  return table({ ...layout, rows, compare: 'rows' }, (row, column) =>
    content(known(entrants.find(({ name }) => name === row)), column),
  );
}

const entrantsIn = (id: string, columns: readonly string[], entrants: readonly RaceEntrant[]): Race['entrants'] =>
  entrants.map(({ name, group, subject }) => ({
    name,
    group,
    tuned: subject.tuned,
    times: columns.map((column) => [id, name, column]),
  }));

/** With no entrants, this gives the outline that the page uses to draw any saved race. */
export function raceOf(entrants: readonly RaceEntrant[]): Experiment {
  const curves = entrants.filter(({ definition }) => definition.curve);
  const fields = tableOf(
    {
      id: 'fields',
      title: 'Field operations',
      note: `${PAIRS_NOTE} Each inversion is timed with one addition.`,
      columns: FIELD_COLUMNS,
    },
    entrants,
    ({ name, subject, onField }, column) =>
      column === 'I/M'
        ? { ...ratio(['fields', name, 'Invert'], ['fields', name, 'Multiply']), subject }
        : onField(FIELD_OPERATIONS[column]),
  );
  const points = tableOf(
    {
      id: 'curves',
      title: 'Curve operations',
      note:
        'In mixed coordinates. Both multiplications take constant time, by odd windows, and end on an affine point. ' +
        'A bare field has a seeded curve, and scalars as long as its elements.',
      columns: namesOf(CURVE_OPERATIONS),
    },
    entrants,
    ({ onCurve }, column) => onCurve(CURVE_OPERATIONS[column]),
  );
  const protocols = tableOf(
    {
      id: 'protocols',
      title: 'Protocols',
      note: 'One party’s arithmetic, its ephemeral key included, with no hashing or key validation.',
      columns: namesOf(PROTOCOLS),
    },
    curves,
    ({ onCurve }, column) => onCurve(PROTOCOLS[column]),
  );
  return {
    id: 'race',
    title: 'Your own race',
    revision: 2,
    definitions: entrants.map(({ definition }) => definition),
    lesson,
    question:
      'Which of these fields is fastest under the same curve code? As in Smart’s comparison, all get the same methods, ' +
      'so no curve uses an endomorphism. A tuned kernel has its field compiled in, and a general one serves any field ' +
      'up to its size. Equal size is not equal security.',
    labels: Object.fromEntries([...nistNames()].map(([name, nist]) => [name, `${nist} = ${name}`])),
    tables: [fields, points, protocols],
    claims: [],
    races: [
      {
        id: 'any-point',
        title: 'Multiplying any point',
        note: 'One constant-time multiplication of a point that is not fixed, as in a key agreement.',
        entrants: entrantsIn(points.id, ['Any point'], entrants),
      },
      {
        id: 'protocols',
        title: 'At the protocols',
        note: 'The geometric mean of signing, verifying, ECDH and MQV, as curve arithmetic alone.',
        entrants: entrantsIn(protocols.id, protocols.columns, curves),
      },
    ],
  };
}
