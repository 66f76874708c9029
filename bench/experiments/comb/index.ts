// López and Dahab's comparison of ways to multiply in GF(2^m).
import type { CellAddress, Experiment, PrintedFigures, RatioTest, Table } from '../../experiment.js';
import { MICROSECONDS, TABLE_BYTES, multipleOf, namesOf, printedValues, table, timed } from '../workloads/index.js';
import { COUNTERS, OUR_METHODS, PRINTED_METHODS, RIVAL_METHODS, meanCount, methodWorkload } from './methods.js';
import { tableBytesOf, type Method } from './methods.js';
import { lesson } from './lesson.js';

const METHODS = { ...PRINTED_METHODS, ...OUR_METHODS };
type Row = keyof typeof METHODS;

const SHIFT_AND_ADD = 'Algorithm 1, shift and add';
const COMB = 'Algorithm 4, comb';
const WINDOW = 'Algorithm 5, window 4';

const DEGREES = { 'm = 163': 163, 'm = 233': 233, 'm = 283': 283, 'm = 409': 409, 'm = 571': 571 };
const PAPER_SIZE = 'm = 163';

/** The paper has figures at one size only. */
function printed(source: string, machine: string, figures: Partial<Record<Row, number>>, scale = 1): PrintedFigures {
  const rows = Object.fromEntries(Object.entries(figures).map(([row, value]) => [row, [value]]));
  return { source, machine, values: printedValues([PAPER_SIZE], rows, scale) };
}

const times = table(
  {
    id: 'times',
    title: 'One multiplication, at the five NIST sizes',
    note:
      "The first six rows are the paper's, on 32-bit words; Algorithm 2 is the reduction alone, and a fixed operand's " +
      'table is left out. The last four are ours. Only the constant-time kernels are safe for secrets.',
    rows: namesOf(METHODS),
    columns: namesOf(DEGREES),
    compare: 'rows',
    printed: [
      printed(
        'Tables 2 and 3',
        'Pentium MMX, 233 MHz',
        { [SHIFT_AND_ADD]: 31.27, [COMB]: 17.07, [WINDOW]: 10.2 },
        MICROSECONDS,
      ),
      printed(
        'Tables 2 and 3',
        'UltraSparc, 450 MHz',
        { [SHIFT_AND_ADD]: 10.97, [COMB]: 5.55, [WINDOW]: 2.52 },
        MICROSECONDS,
      ),
      printed('Table 3', 'Pentium II, 400 MHz', { [SHIFT_AND_ADD]: 16.48, [WINDOW]: 2.97 }, MICROSECONDS),
      printed('Table 3', 'RIM pager, 10 MHz', { [SHIFT_AND_ADD]: 4848, [WINDOW]: 1515 }, MICROSECONDS),
    ],
  },
  (row, column) => {
    const method: Method = METHODS[row];
    return timed(() => methodWorkload(method, DEGREES[column]), method.simd && 'simd');
  },
);

const tableSizes = table(
  {
    id: 'table-bytes',
    title: 'Bytes of tables',
    note: 'The other methods have none. A fixed operand’s table is built once, and the rest for every product.',
    rows: [WINDOW, 'Fixed operand, window 8', 'Fixed operand, 32 entries', '64-bit comb', 'SIMD comb'] as const,
    columns: namesOf(DEGREES),
    compare: 'rows',
  },
  (row, column) => tableBytesOf(METHODS[row], DEGREES[column]),
);

const CONTENDERS = { [WINDOW]: METHODS[WINDOW], ...RIVAL_METHODS };

const rivals = table(
  {
    id: 'rivals',
    title: 'Against the two methods that the paper names, at m = 163',
    note:
      'All three are unrolled on 32-bit words. Karatsuba makes 18 products of words, each by 4-bit windows. ' +
      'Koç and Acar’s is Montgomery’s product on a table of byte products.',
    rows: namesOf(CONTENDERS),
    columns: ['Multiply', TABLE_BYTES],
    compare: 'rows',
  },
  (row, column) => {
    if (column === TABLE_BYTES) return tableBytesOf(CONTENDERS[row], DEGREES[PAPER_SIZE]);
    if (row === WINDOW) return multipleOf([times.id, row, PAPER_SIZE], 1);
    return timed(() => methodWorkload(CONTENDERS[row], DEGREES[PAPER_SIZE]));
  },
);

const COUNTS = {
  XOR: {
    note: 'XORs of one 32-bit word, the reduction included.',
    figures: { [SHIFT_AND_ADD]: 648, 'Algorithm 2, reduction': 42, [COMB]: 528, [WINDOW]: 354 },
  },
  SHIFT: {
    note: 'Shifts of a whole element. Shifting a double-length product counts as two.',
    figures: { [SHIFT_AND_ADD]: 162, [COMB]: 62, [WINDOW]: 17 },
  },
};

const counts = COUNTERS.map((counter): Table =>
  table(
    {
      id: counter.toLowerCase(),
      title: `${counter} operations in one multiplication`,
      note: COUNTS[counter].note,
      rows: namesOf(PRINTED_METHODS),
      columns: namesOf(DEGREES),
      compare: 'rows',
      printed: [printed('Table 1', 'Counted on 32-bit words', COUNTS[counter].figures)],
    },
    (row, column) => ({ kind: 'count', count: () => meanCount(PRINTED_METHODS[row], DEGREES[column], counter) }),
  ),
);

const time = (row: Row): CellAddress => [times.id, row, PAPER_SIZE];

const beatsRivals = (lower: CellAddress): RatioTest[] =>
  namesOf(RIVAL_METHODS).map((row) => ({ lower, higher: [rivals.id, row, 'Multiply'] }));

export const comb: Experiment = {
  id: 'comb',
  title: 'Combs',
  lesson,
  paper: { authors: 'López and Dahab', title: 'High-Speed Software Multiplication in F(2^m)', year: 2000 },
  question:
    'WebAssembly, like the processors of 2000, cannot multiply binary polynomials in one instruction. ' +
    'The plain method shifts its result once for every bit of an operand. A comb takes one bit, or one window of bits, ' +
    'from every word between shifts. How much does that save, and what does it cost to keep the operands secret?',
  labels: {
    'Algorithm 2, reduction': 'Algorithm 2, the reduction alone',
    'Constant time, scalar': 'Constant time, scalar code',
  },
  tables: [times, tableSizes, rivals, ...counts],
  claims: [
    {
      id: 'comb-basic',
      says: 'The comb (Algorithm 4) beats shift and add (Algorithm 1)',
      tests: [{ lower: time(COMB), higher: time(SHIFT_AND_ADD) }],
    },
    {
      id: 'comb-window',
      says: 'The window-4 comb (Algorithm 5) is at least 3 times as fast as shift and add',
      tests: [{ lower: time(WINDOW), higher: time(SHIFT_AND_ADD), factor: 3 }],
    },
    {
      id: 'comb-fixed',
      says: 'With one operand fixed, window 8 beats Algorithm 5',
      tests: [{ lower: time('Fixed operand, window 8'), higher: time(WINDOW) }],
    },
    {
      id: 'comb-rivals',
      says: 'Algorithm 5 beats Karatsuba, and Koç and Acar’s table method',
      note:
        'The paper implies this, and times neither. Both rivals keep a product of words in a 64-bit register, which ' +
        'Algorithm 5 on 32-bit words does not. Koç and Acar’s table has the cache to itself here.',
      tests: beatsRivals([rivals.id, WINDOW, 'Multiply']),
      retest: { label: 'Algorithm 5 on 64-bit words', tests: beatsRivals(time('64-bit comb')) },
    },
  ],
};
