// Smart's three pairs of tables, for one set of kernels.
import type { Table } from '../../experiment.js';
import { geometricMean } from '../../statistics.js';
import { curveWorkload, fastest, fieldWorkload, libraryReference, namesOf, ratio } from '../workloads/index.js';
import { PAIRS_NOTE, table, timed, timedOn, type CurveOperation } from '../workloads/index.js';
import { BARRETT, BEST, CIOS, COORDINATES, CURVES, FIELDS, PRINTED } from './contenders.js';
import { CURVE_FIGURES, FIELD_COLUMNS, FIELD_FIGURES, PROTOCOL_FIGURES } from './figures.js';

export const FIELD_OPERATIONS = { Add: 'add', Multiply: 'mul', Square: 'sqr', Invert: 'inv' } as const;
export const CURVE_OPERATIONS = {
  Add: 'point_add_affine',
  Double: 'point_double',
  'Base point': 'multiply_base',
  'Any point': 'multiply_point',
} as const;
export const PROTOCOLS = { Sign: 'sign', Verify: 'verify', ECDH: 'ecdh', MQV: 'mqv' } as const;

export const EDITIONS = {
  printed: {
    contenders: PRINTED,
    label: 'as printed',
    kernels: 'All four work on 32-bit words, learn their size at run time, and take variable time.',
  },
  best: {
    contenders: BEST,
    label: 'our best kernels',
    kernels:
      'Each field runs on the best of the library’s constant-time kernels for this engine. Montgomery’s takes any ' +
      `prime of this size, and the other three have their field compiled in. ${PAIRS_NOTE}`,
  },
};

type Operations = Readonly<Record<string, CurveOperation>>;
export type Edition = keyof typeof EDITIONS;

export const OVERALL = 'Geometric mean';

const overall = (edition: Edition): Table =>
  table(
    {
      id: `${edition}-overall`,
      title: `All four protocols, ${EDITIONS[edition].label}`,
      rows: [OVERALL],
      columns: FIELDS,
      compare: 'columns',
    },
    (_, field) => ({
      kind: 'derived',
      unit: 'ns',
      from: namesOf(PROTOCOLS).map((protocol) => [`${edition}-protocols`, protocol, field]),
      derive: geometricMean,
      subject: EDITIONS[edition].contenders[field].mixed.subject,
    }),
  );

export function comparison(edition: Edition): Table[] {
  const { contenders, label, kernels } = EDITIONS[edition];

  function inBothCoordinates(layout: Pick<Table, 'id' | 'title' | 'note' | 'printed'>, operations: Operations): Table {
    const rows = new Map(
      Object.entries(operations).flatMap(([name, operation]) =>
        COORDINATES.map((coordinates) => [`${name}, ${coordinates}`, { operation, coordinates }] as const),
      ),
    );
    const cells = [...rows].flatMap(([row, { operation, coordinates }]) =>
      FIELDS.map((column) => ({
        row,
        column,
        ...timedOn(contenders[column][coordinates], () =>
          curveWorkload(contenders[column][coordinates].kernel, libraryReference(CURVES[column]), operation),
        ),
      })),
    );
    return { ...layout, rows: [...rows.keys()], columns: FIELDS, compare: 'columns', cells };
  }

  const fields = `${edition}-fields`;
  const byCoordinates = `${edition}-coordinates`;
  return [
    table(
      {
        id: fields,
        title: `Field operations, ${label}`,
        note: `${kernels} Each inversion is timed with one addition. The paper prints its squares in ms, a slip for µs.`,
        rows: FIELDS,
        columns: FIELD_COLUMNS,
        compare: 'rows',
        printed: FIELD_FIGURES,
      },
      (row, column) =>
        column === 'I/M'
          ? { ...ratio([fields, row, 'Invert'], [fields, row, 'Multiply']), subject: contenders[row].mixed.subject }
          : contenders[row].mixed.onField(FIELD_OPERATIONS[column]),
    ),
    inBothCoordinates(
      {
        id: `${edition}-curves`,
        title: `Curve operations, ${label}`,
        note: 'The base point is multiplied by BGMW, and any other by signed windows. Both end on an affine point.',
        printed: CURVE_FIGURES,
      },
      CURVE_OPERATIONS,
    ),
    table(
      {
        id: `${edition}-protocols`,
        title: `Protocols, ${label}`,
        note: 'One party’s arithmetic, on each field’s faster coordinates, with no hashing or key validation.',
        rows: namesOf(PROTOCOLS),
        columns: FIELDS,
        compare: 'columns',
        printed: PROTOCOL_FIGURES,
      },
      (row, column) => ({
        ...fastest({
          affine: [byCoordinates, `${row}, affine`, column],
          mixed: [byCoordinates, `${row}, mixed`, column],
        }),
        subject: contenders[column].mixed.subject,
      }),
    ),
    overall(edition),
    inBothCoordinates({ id: byCoordinates, title: `Protocols in both coordinates, ${label}` }, PROTOCOLS),
  ];
}

const ANY_PRIME = { FIOS: PRINTED.Montgomery.mixed.kernel, CIOS, Barrett: BARRETT };

export const montgomeryMethods = table(
  {
    id: 'montgomery',
    title: 'Three ways to multiply modulo any prime',
    note:
      'In Montgomery form, FIOS multiplies and reduces in one inner loop, and CIOS in two. Smart tried both, and printed ' +
      'only FIOS. Barrett’s method estimates a quotient from a stored reciprocal.',
    rows: namesOf(ANY_PRIME),
    columns: ['Multiply'],
    compare: 'rows',
  },
  (row) => timed(() => fieldWorkload(ANY_PRIME[row], CURVES.Montgomery.field.definition, 'mul')),
);
