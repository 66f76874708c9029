// Smart's three pairs of tables, for one set of kernels.
import type { KernelName } from '../../../ts/runtime/features.js';
import type { Table, Workload } from '../../experiment.js';
import { geometricMean } from '../../statistics.js';
import { curveWorkload, fastest, fieldWorkload, libraryReference, namesOf, ratio } from '../workloads/index.js';
import { table, timed, type Content, type CurveOperation } from '../workloads/index.js';
import { BARRETT, BEST, CIOS, COORDINATES, CURVES, FIELDS, PRINTED, type FieldName } from './contenders.js';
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
      'These are the library’s constant-time kernels. Montgomery takes any prime of this size; Solinas is the same ' +
      'kernel with P-192 compiled in, so that it reduces by shifts. Binary uses SIMD where the engine has it.',
  },
};

type Operations = Readonly<Record<string, CurveOperation>>;
export type Edition = keyof typeof EDITIONS;

export const kernelLabel = (requires: KernelName): string => (requires === 'simd' ? 'SIMD' : 'scalar');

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
    }),
  );

export function comparison(edition: Edition): Table[] {
  const { contenders, label, kernels } = EDITIONS[edition];

  /** Only our best binary kernel depends on the engine, so only its cells say which it was. */
  const timedOn = (field: FieldName, prepare: () => Workload): Content => ({
    ...timed(prepare),
    ...(edition === 'best' && field === 'Binary' && { remark: () => kernelLabel(contenders[field].requires) }),
  });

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
        ...timedOn(column, () =>
          curveWorkload(contenders[column][coordinates], libraryReference(CURVES[column]), operation),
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
          ? ratio([fields, row, 'Invert'], [fields, row, 'Multiply'])
          : timedOn(row, () =>
              fieldWorkload(contenders[row].mixed, CURVES[row].field.definition, FIELD_OPERATIONS[column]),
            ),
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
      (row, column) =>
        fastest({ affine: [byCoordinates, `${row}, affine`, column], mixed: [byCoordinates, `${row}, mixed`, column] }),
    ),
    overall(edition),
    inBothCoordinates({ id: byCoordinates, title: `Protocols in both coordinates, ${label}` }, PROTOCOLS),
  ];
}

const ANY_PRIME = { FIOS: PRINTED.Montgomery.mixed, CIOS, Barrett: BARRETT };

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
