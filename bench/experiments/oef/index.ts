import { RIVAL_PRIME } from '../../../ts/lab/oef-fields.js';
import type { CellAddress, Claim, ClaimTest, Experiment, Table } from '../../experiment.js';
import { known } from '../../known.js';
import { compositeTableBytes, compositeWorkload, gf155TableBytes, gf155Workload } from '../comb/rivals.js';
import { TABLE_BYTES, curveWorkload, fieldWorkload, multipleOf, namesOf, ratio } from '../workloads/index.js';
import { PAIRS_NOTE, table, tableBytes, timed, type Content } from '../workloads/index.js';
import { BEST_BINARY, BY_WORD_SIZE, OEF_KERNELS, type OefKernels } from './kernels.js';
import { referenceOf } from './multiples.js';
import { printedEstimates, printedProducts, printedReduction, printedRivals } from './printed.js';
import { reductionWorkload } from './reduction.js';
import modules from '../../../wasm/built/lab-oef.js';
import { lesson } from './lesson.js';

const FIELDS: Readonly<Record<string, OefKernels>> = Object.fromEntries(
  OEF_KERNELS.map((field) => [field.name, field]),
);
const rows = namesOf(FIELDS);
const rowOf = (id: string): string => rows[OEF_KERNELS.findIndex((field) => field.id === id)];
const TYPE_1 = rowOf('61x3');
const BINARY = 'GF(2^155)';

const FIELD_OPERATIONS = { Add: 'add', Multiply: 'mul', Square: 'sqr' } as const;
const POINT_OPERATIONS = { Add: 'point_add', Double: 'point_double', kP: 'multiply_point' } as const;
const pointColumns = namesOf(POINT_OPERATIONS);

const multiplying = (table: string, row: string): CellAddress => [table, row, 'Multiply'];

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
    column === 'Reduce'
      ? timed(() => reductionWorkload(FIELDS[row]))
      : FIELDS[row].printed.onField(FIELD_OPERATIONS[column]),
);

const bestArithmetic = table(
  {
    id: 'field-best',
    title: 'Field arithmetic, on our best kernels',
    note: `Constant time, with one reduction for each coefficient of a product. ${PAIRS_NOTE}`,
    rows: [...rows, BINARY],
    columns: namesOf(FIELD_OPERATIONS),
    compare: 'rows',
  },
  (row, column) => (row === BINARY ? BEST_BINARY : FIELDS[row].best).onField(FIELD_OPERATIONS[column]),
);

const REDUCTIONS = ['Algorithm 2', 'Division', 'Gain'] as const;
const dividing = (row: string): CellAddress => ['reduction', row, 'Division'];

const reduction = table(
  {
    id: 'reduction',
    title: 'A field product, by how the subfield reduces',
    note:
      'The divisor is read from memory. Above 32 bits, WebAssembly needs two steps of long division. ' +
      'The paper calls its gain fivefold; its two times give 5.73.',
    rows,
    columns: REDUCTIONS,
    speedUps: ['Gain'],
    compare: 'columns',
    printed: printedReduction(rowOf('32x5'), REDUCTIONS),
  },
  (row, column) => {
    if (column === 'Algorithm 2') return multipleOf(multiplying('field', row), 1);
    if (column === 'Gain') return ratio(dividing(row), multiplying('field', row));
    return timed(() =>
      fieldWorkload(FIELDS[row].printed.kernel, FIELDS[row].definition, 'mul', { loop: 'loop_mul_dividing' }),
    );
  },
);

/**
 * The paper's estimates, in field multiplications. kP doubles once for each bit below its top 4-bit digit, and adds
 * once for each digit and for each of 14 table entries.
 */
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

function measuredPoints(id: string, title: string, edition: 'printed' | 'best'): Table {
  const note =
    'Projective coordinates with a = −3. kP takes 4 bits at a time, builds its table and ends in affine form.';
  return table(
    { id, title, note, rows, columns: [...pointColumns, TABLE_BYTES] as const, compare: 'rows' },
    (row, column) => {
      const [{ kernel, subject }, curve] = [FIELDS[row][edition], () => referenceOf(FIELDS[row])];
      const prepare = () => curveWorkload(kernel, curve(), POINT_OPERATIONS[column === TABLE_BYTES ? 'kP' : column]);
      return { ...(column === TABLE_BYTES ? tableBytes(kernel, curve, prepare) : timed(prepare)), subject };
    },
  );
}

const RIVALS = { 'GF((2^16)^11)': compositeWorkload, [BINARY]: gf155Workload };
const RIVAL_TABLES: Partial<Record<string, Content>> = {
  'GF((2^16)^11)': compositeTableBytes,
  [BINARY]: gf155TableBytes,
};
const rivalRows = [...namesOf(RIVALS), TYPE_1];

const rivals = table(
  {
    id: 'rivals',
    title: 'Against two binary fields',
    note: 'The OEF needs no table.',
    rows: rivalRows,
    columns: ['Multiply', TABLE_BYTES],
    compare: 'rows',
    printed: printedRivals(rivalRows, 'Multiply'),
  },
  (row, column) => {
    if (column === TABLE_BYTES) return RIVAL_TABLES[row];
    return row === TYPE_1 ? multipleOf(multiplying('field', row), 1) : timed(RIVALS[row as keyof typeof RIVALS]);
  },
);

/**
 * The OEF's lead over a rival in Table 2, on the Alpha. It is given explicitly, because the tests take the OEF's time
 * from another table, whose printed figure is from another machine.
 */
function printedLeadOver(rival: string): number {
  const { values } = known(rivals.printed)[0];
  return Number((values[rival].Multiply / values[TYPE_1].Multiply).toPrecision(3));
}

const SIX_WORDS = rowOf('32x6');
const LARGE_PRIME = '2^192−237';

const addition = table(
  {
    id: 'addition',
    title: 'A sum on six 32-bit words, with and without carries',
    note: 'Both are unrolled, have no branch, and give a fully reduced sum.',
    rows: [SIX_WORDS, LARGE_PRIME],
    columns: ['Add'],
    compare: 'rows',
  },
  (row) =>
    row === SIX_WORDS
      ? multipleOf(['field', row, 'Add'], 1)
      : timed(() =>
          fieldWorkload({ wasm: modules['lab-oef-prime'] }, { kind: 'prime', p: RIVAL_PRIME }, 'add', {
            loop: 'loop_add_with_carries',
          }),
        ),
);

const type2 = table(
  {
    id: 'type2',
    title: 'Type II fields, with and without the shift',
    note: 'Without it, the same field multiplies by ω = 2 as by any other coefficient.',
    rows: ['16x10', '32x5', '63x3'].map(rowOf),
    columns: ['Multiply, shift', 'Multiply, no shift', 'Reduce, shift', 'Reduce, no shift'] as const,
    compare: 'columns',
  },
  (row, column) => {
    const field = FIELDS[row];
    return {
      'Multiply, shift': multipleOf(multiplying('field', row), 1),
      'Multiply, no shift': timed(() =>
        fieldWorkload(field.printed.kernel, field.definition, 'mul', { loop: 'loop_mul_without_shift' }),
      ),
      'Reduce, shift': multipleOf(['field', row, 'Reduce'], 1),
      'Reduce, no shift': timed(() => reductionWorkload(field, 'loop_reduce_without_shift')),
    }[column];
  },
);

const shiftGains = (operation: string): ClaimTest[] => [
  {
    lower: ['type2', rowOf('32x5'), `${operation}, shift`],
    higher: ['type2', rowOf('32x5'), `${operation}, no shift`],
  },
];

/** A claim that is judged on the paper's arithmetic, and retested on our best kernels. */
function claim(id: string, says: string, tests: (table: string) => ClaimTest[]): Claim {
  return { id, says, tests: tests('field'), retest: { label: 'our best kernels', tests: tests('field-best') } };
}

const claims: Claim[] = [
  {
    id: 'oef-reduction',
    says: 'Algorithm 2 beats division on (2^32 − 5)^5',
    tests: [{ lower: ['reduction', rowOf('32x5'), 'Algorithm 2'], higher: dividing(rowOf('32x5')), then: 5 }],
  },
  claim('oef-word', 'At about 190 bits, each larger subfield is faster: 8, 16, 32, 63 bits', (table) =>
    BY_WORD_SIZE.slice(1).map(([, row], i) => ({
      lower: multiplying(table, row),
      higher: multiplying(table, BY_WORD_SIZE[i][1]),
    })),
  ),
  claim('oef-type1', '(2^61 − 1)^3 is the fastest of the twelve', (table) =>
    rows
      .filter((row) => row !== TYPE_1)
      .map((row) => ({ lower: multiplying(table, TYPE_1), higher: multiplying(table, row) })),
  ),
  {
    ...claim('oef-binary', '(2^61 − 1)^3 multiplies at least twice as fast as both binary rivals', (table) =>
      namesOf(RIVALS).map((row) => ({
        lower: multiplying(table, TYPE_1),
        factor: 2,
        higher: multiplying(row === BINARY && table === bestArithmetic.id ? table : 'rivals', row),
        then: printedLeadOver(row),
      })),
    ),
    note: 'GF(2^155) multiplies here by the window-4 comb on 64-bit words, our fastest method without SIMD. That is two years younger than the paper, and not the method whose time it cites.',
  },
  {
    id: 'oef-addition',
    says: 'An OEF adds faster than a prime field of its size',
    note: 'The paper calls the gain modest, and prints no time. Both sums are fully reduced, as in its Algorithm 1.',
    tests: [{ lower: ['addition', SIX_WORDS, 'Add'], higher: ['addition', LARGE_PRIME, 'Add'] }],
  },
  {
    id: 'oef-type2',
    says: 'With ω = 2, a shift makes multiplication faster',
    note: 'Judged on (2^32 − 5)^5, where it spares 4 of 29 subfield products. The paper prints no time for it.',
    tests: shiftGains('Multiply'),
    retest: { label: 'the reduction modulo x^m − ω alone', tests: shiftGains('Reduce') },
  },
];

export const oef: Experiment = {
  id: 'oef',
  title: 'Extension fields',
  revision: 2,
  lesson,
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
    addition,
    type2,
    bestArithmetic,
    measuredPoints('points-best', 'Point operations, measured on our best kernels', 'best'),
  ],
  claims,
};
