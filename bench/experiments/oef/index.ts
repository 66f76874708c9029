import type { CellAddress, Claim, ClaimTest, Experiment, Table } from '../../experiment.js';
import { compositeWorkload, gf155Workload } from '../comb/rivals.js';
import { curveWorkload, fieldWorkload, namesOf, ratio, table, timed, type Content } from '../workloads/index.js';
import { OEF_KERNELS, type OefKernels } from './kernels.js';
import { referenceOf } from './multiples.js';
import { printedEstimates, printedProducts, printedReduction, printedRivals } from './printed.js';
import { reductionWorkload } from './reduction.js';

const FIELDS: Readonly<Record<string, OefKernels>> = Object.fromEntries(
  OEF_KERNELS.map((field) => [field.name, field]),
);
const rows = namesOf(FIELDS);
const rowOf = (id: string): string => rows[OEF_KERNELS.findIndex((field) => field.id === id)];
const TYPE_1 = rowOf('61x3');

const FIELD_OPERATIONS = { Add: 'add', Multiply: 'mul', Square: 'sqr' } as const;
const POINT_OPERATIONS = { Add: 'point_add', Double: 'point_double', kP: 'multiply_point' } as const;
const pointColumns = namesOf(POINT_OPERATIONS);

const multiplying = (table: string, row: string): CellAddress => [table, row, 'Multiply'];

/** A multiple of a time that another table measures. */
const multipleOf = (from: CellAddress, factor: number): Content => ({
  kind: 'derived',
  unit: 'ns',
  from: [from],
  derive: ([time]) => factor * time,
});

function fieldCell(kernel: 'printed' | 'scalar', row: string, column: keyof typeof FIELD_OPERATIONS): Content {
  return timed(() => fieldWorkload(FIELDS[row][kernel], FIELDS[row].definition, FIELD_OPERATIONS[column]));
}

const arithmetic = table(
  {
    id: 'field',
    title: 'Field arithmetic, as printed',
    note: 'Every subfield product is reduced by Algorithm 2. Reduce is the step modulo x^m − ω, which a product includes.',
    rows,
    columns: [...namesOf(FIELD_OPERATIONS), 'Reduce' as const],
    compare: 'rows',
    printed: printedProducts('Multiply'),
  },
  (row, column) =>
    column === 'Reduce' ? timed(() => reductionWorkload(FIELDS[row])) : fieldCell('printed', row, column),
);

const bestArithmetic = table(
  {
    id: 'field-best',
    title: 'Field arithmetic, on our best scalar kernels',
    note: 'Constant time, with one reduction for each coefficient of a product.',
    rows,
    columns: namesOf(FIELD_OPERATIONS),
    compare: 'rows',
  },
  (row, column) => fieldCell('scalar', row, column),
);

const REDUCTIONS = ['Algorithm 2', 'Division', 'Gain'] as const;
const dividing = (row: string): CellAddress => ['reduction', row, 'Division'];

const reduction = table(
  {
    id: 'reduction',
    title: 'A field product, by how the subfield reduces',
    note: 'The divisor is read from memory. Above 32 bits, WebAssembly needs two steps of long division.',
    rows,
    columns: REDUCTIONS,
    compare: 'columns',
    printed: printedReduction(rowOf('32x5'), REDUCTIONS),
  },
  (row, column) => {
    if (column === 'Algorithm 2') return multipleOf(multiplying('field', row), 1);
    if (column === 'Gain') return ratio(dividing(row), multiplying('field', row));
    return timed(() =>
      fieldWorkload(FIELDS[row].printed, FIELDS[row].definition, 'mul', { loop: 'loop_mul_dividing' }),
    );
  },
);

/** In products. kP doubles for each bit below its top digit, and adds for each digit and 14 table entries. */
function estimatedCost({ id }: OefKernels): Record<keyof typeof POINT_OPERATIONS, number> {
  const [n, m] = id.split('x').map(Number);
  const [Add, Double] = [15, 12];
  return { Add, Double, kP: (n * m - 4) * Double + ((n * m) / 4 + 14) * Add };
}

const estimates = table(
  {
    id: 'points-estimated',
    title: 'Point operations, estimated as in the paper',
    note: 'An addition counts as 15 products and a doubling as 12. kP takes 4 bits at a time.',
    rows,
    columns: pointColumns,
    compare: 'rows',
    printed: printedEstimates(pointColumns),
  },
  (row, column) => multipleOf(multiplying('field', row), estimatedCost(FIELDS[row])[column]),
);

function measuredPoints(id: string, title: string, kernel: 'printed' | 'scalar'): Table {
  const note =
    'Projective coordinates with a = −3. kP takes 4 bits at a time, builds its table and ends in affine form.';
  return table({ id, title, note, rows, columns: pointColumns, compare: 'rows' }, (row, column) =>
    timed(() => curveWorkload(FIELDS[row][kernel], referenceOf(FIELDS[row]), POINT_OPERATIONS[column])),
  );
}

const RIVALS = { 'GF((2^16)^11)': compositeWorkload, 'GF(2^155)': gf155Workload };
const rivalRows = [...namesOf(RIVALS), TYPE_1];

const rivals = table(
  {
    id: 'rivals',
    title: 'Against two binary fields',
    rows: rivalRows,
    columns: ['Multiply'],
    compare: 'rows',
    printed: printedRivals(rivalRows, 'Multiply'),
  },
  (row) => (row === TYPE_1 ? multipleOf(multiplying('field', row), 1) : timed(RIVALS[row as keyof typeof RIVALS])),
);

/** Decided on the printed arithmetic, and tried again on ours. */
function claim(id: string, says: string, tests: (table: string) => ClaimTest[]): Claim {
  return { id, says, tests: tests('field'), retest: { label: 'our best OEF kernels', tests: tests('field-best') } };
}

const BY_WORD_SIZE = ['8x25', '16x12', '32x6', '63x3'].map(rowOf);

const claims: Claim[] = [
  {
    id: 'oef-reduction',
    says: 'Algorithm 2 beats division on (2^32 − 5)^5',
    tests: [{ lower: ['reduction', rowOf('32x5'), 'Algorithm 2'], higher: dividing(rowOf('32x5')) }],
  },
  claim('oef-word', 'At about 190 bits, each larger subfield is faster: 8, 16, 32, 63 bits', (table) =>
    BY_WORD_SIZE.slice(1).map((row, i) => ({
      lower: multiplying(table, row),
      higher: multiplying(table, BY_WORD_SIZE[i]),
    })),
  ),
  claim('oef-type1', '(2^61 − 1)^3 is the fastest of the twelve', (table) =>
    rows
      .filter((row) => row !== TYPE_1)
      .map((row) => ({ lower: multiplying(table, TYPE_1), higher: multiplying(table, row) })),
  ),
  claim('oef-binary', '(2^61 − 1)^3 multiplies at least twice as fast as both binary rivals', (table) =>
    namesOf(RIVALS).map((row) => ({
      lower: multiplying(table, TYPE_1),
      factor: 2,
      higher: multiplying('rivals', row),
    })),
  ),
];

export const oef: Experiment = {
  id: 'oef',
  title: 'Optimal extension fields',
  paper: {
    authors: 'Bailey and Paar',
    title: 'Optimal Extension Fields for Fast Arithmetic in Public-Key Algorithms',
    year: 1998,
  },
  question:
    'A field GF(p^m) whose prime is just below a power of two, and fits one machine word, needs no carries between ' +
    'words and no division. Which size of prime is fastest? And does the best such field still beat binary fields?',
  tables: [
    arithmetic,
    reduction,
    estimates,
    measuredPoints('points', 'Point operations, measured on the printed arithmetic', 'printed'),
    rivals,
    bestArithmetic,
    measuredPoints('points-best', 'Point operations, measured on our best scalar kernels', 'scalar'),
  ],
  claims,
};
