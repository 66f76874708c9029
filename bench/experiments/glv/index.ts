import { glv174 } from '../../../ts/curves/glv174.js';
import type { Kernel } from '../../../ts/field/kernel.js';
import { countedCurve } from '../../../ts/lab/counted.js';
import { bitLength } from '../../../ts/runtime/integers.js';
import type { CellAddress, Claim, ClaimTest, Experiment, Figures, PrintedFigures, Workload } from '../../experiment.js';
import { methodCounts } from '../workloads/counts.js';
import { LOOP_SCALARS, MICROSECONDS, MILLISECONDS, curveInstance, curveWorkload } from '../workloads/index.js';
import { fieldWorkload, libraryReference, namesOf, printedValues, ratio } from '../workloads/index.js';
import { TABLE_BYTES, remembered, seededValues, table, tableBytes, timed } from '../workloads/index.js';
import { ladderCounts, ladderWorkload } from './ladder.js';
import modules from '../../../wasm/built/lab-glv.js';
import { lesson } from './lesson.js';

const LIMBS = '29-bit limbs';
const WORDS = '32-bit words';
const OURS = 'Our best';
const KERNELS = {
  [LIMBS]: { wasm: modules['lab-glv-limbs'] },
  [WORDS]: { wasm: modules['lab-glv-words'] },
  [OURS]: { wasm: modules['lab-glv-best'] },
};

const OPERATIONS = { Add: 'add', Subtract: 'sub', Multiply: 'mul', Square: 'sqr', Invert: 'inv' } as const;

const LADDER = 'Montgomery ladder';
/** Slowest first, in the paper. */
const METHODS = { 'Double-and-add': 'binary', NAF: 'naf', GLV: 'glv', 'GLV with JSF': 'glv-jsf' } as const;
const METHOD_ROWS = [...namesOf(METHODS), LADDER] as const;
type MethodRow = (typeof METHOD_ROWS)[number];

const scalars = remembered((n: bigint) => seededValues(LOOP_SCALARS, n));

const onTheNokia = (source: string, values: Figures, corrected?: Figures): PrintedFigures[] => [
  { source, machine: 'Nokia 6610, 104 MHz, interpreted Java', values, ...(corrected && { corrected }) },
];

const field = table(
  {
    id: 'field',
    title: 'Arithmetic modulo 2¹⁷⁴ − 3',
    note: 'The limbs use product scanning and the words operand scanning, both unrolled. All three invert by the same divsteps.',
    rows: namesOf(OPERATIONS),
    columns: namesOf(KERNELS),
    compare: 'columns',
    printed: onTheNokia(
      'Table 1',
      printedValues(
        [LIMBS],
        { Add: [23.9], Subtract: [24.1], Multiply: [236.1], Square: [189.7], Invert: [27387.6] },
        MICROSECONDS,
      ),
    ),
  },
  (row, column) => timed(() => fieldWorkload(KERNELS[column], glv174.field.definition, OPERATIONS[row])),
);

const relative = table(
  {
    id: 'relative',
    title: 'Cost in multiplications',
    rows: ['Add', 'Square', 'Invert'],
    columns: namesOf(KERNELS),
    compare: 'columns',
    printed: onTheNokia('Section 4', printedValues([LIMBS], { Add: [0.1], Square: [0.8], Invert: [116] })),
  },
  (row, column) => ratio(['field', row, column], ['field', 'Multiply', column]),
);

function methodWorkload(row: MethodRow, kernel: Kernel): Workload {
  const [curve, inputs] = [libraryReference(glv174), scalars(glv174.params.n)];
  if (row === LADDER) return ladderWorkload(curveInstance(kernel, curve), inputs);
  const loop = `loop_${METHODS[row].replace('-', '_')}`;
  return curveWorkload(kernel, curve, 'multiply_point', { loop, scalars: inputs });
}

const methods = table(
  {
    id: 'methods',
    title: 'Scalar multiplication',
    note: 'A variable point and an affine result. GLV includes splitting the scalar. The ladder gives x alone, on y² = x³ + 514x² + x.',
    rows: METHOD_ROWS,
    columns: [LIMBS, OURS, TABLE_BYTES] as const,
    compare: 'rows',
    printed: onTheNokia(
      'Table 2',
      printedValues(
        [LIMBS],
        { 'Double-and-add': [647.2], NAF: [557.5], GLV: [441.6], 'GLV with JSF': [400.2] },
        MILLISECONDS,
      ),
    ),
  },
  (row, column) =>
    column === TABLE_BYTES
      ? tableBytes(
          KERNELS[LIMBS],
          () => libraryReference(glv174),
          () => methodWorkload(row, KERNELS[LIMBS]),
        )
      : timed(() => methodWorkload(row, KERNELS[column])),
);

const countsOf = remembered((row: MethodRow) => {
  const [curve, inputs] = [libraryReference(glv174), scalars(glv174.params.n)];
  const counted = countedCurve(curve, 'jacobian');
  return row === LADDER ? ladderCounts(counted, inputs) : methodCounts(counted, curve, METHODS[row], inputs);
});

const COSTS = {
  'M a bit': (row: MethodRow) => countsOf(row).M / bitLength(glv174.params.n),
  'S a bit': (row: MethodRow) => countsOf(row).S / bitLength(glv174.params.n),
  'I in all': (row: MethodRow) => countsOf(row).I,
};

const counts = table(
  {
    id: 'counts',
    title: 'Counted operations',
    note:
      'The paper’s 4.3M for GLV is a slip for 0.5·3 + 0.375·8 = 4.5M. It charges the ladder 0.2M for a product by a small ' +
      'constant, and charges the other methods nothing for theirs. We count none, which leaves the ladder 5M.',
    rows: METHOD_ROWS,
    columns: namesOf(COSTS),
    compare: 'rows',
    printed: onTheNokia(
      'Table 2 and section 4',
      printedValues(namesOf(COSTS), {
        'Double-and-add': [7, 5.5],
        NAF: [5.6, 5],
        GLV: [4.3, 3.125],
        'GLV with JSF': [3.5, 2.75],
        [LADDER]: [5.2, 4],
      }),
      printedValues(['M a bit'], { GLV: [4.5], [LADDER]: [5] }),
    ),
  },
  (row, column) => ({ kind: 'count', count: () => COSTS[column](row) }),
);

/** The verdict rests on the paper's kernel, with 29-bit limbs. Our own kernel is only a retest. */
const claim = (id: string, says: string, tests: (kernel: string) => ClaimTest[]): Claim => ({
  id,
  says,
  tests: tests(LIMBS),
  retest: { label: 'our scalar kernel', tests: tests(OURS) },
});

/** (5.2M + 4S) / (3.5M + 2.75S), with S = 0.8M. */
const LADDER_OVER_JSF = 1.47;

const method = (row: MethodRow, kernel: string): CellAddress => ['methods', row, kernel];

export const glv: Experiment = {
  id: 'glv',
  title: 'GLV',
  lesson,
  paper: {
    authors: 'Großschädl and Page',
    title: 'Efficient Java Implementation of Elliptic Curve Cryptography for J2ME-Enabled Mobile Devices',
  },
  question:
    'Java on a phone had no carry flag, and WebAssembly has none either. Do limbs with spare bits still beat full words? ' +
    'And how much does a curve gain when an endomorphism lets it halve its doublings?',
  // All three are scalar code, so that they differ only in their limbs.
  labels: { [OURS]: 'Our scalar kernel' },
  tables: [field, relative, methods, counts],
  claims: [
    claim('glv-limbs', '29-bit product scanning beats 32-bit operand scanning', (kernel) => [
      { lower: ['field', 'Multiply', kernel], higher: ['field', 'Multiply', WORDS] },
    ]),
    claim('glv-square', 'Squaring is at least 10% cheaper than multiplication', (kernel) => [
      { lower: ['field', 'Square', kernel], higher: ['field', 'Multiply', kernel], factor: 1 / 0.9 },
    ]),
    claim('glv-order', 'JSF beats GLV, which beats NAF, which beats double-and-add', (kernel) =>
      namesOf(METHODS)
        .slice(1)
        .map((row, i) => ({ lower: method(row, kernel), higher: method(METHOD_ROWS[i], kernel) })),
    ),
    claim('glv-addition', 'A field addition costs about a tenth of a product', (kernel) => [
      { lower: ['field', 'Add', kernel], higher: ['field', 'Multiply', kernel], factor: 10 / 1.5, atMost: 10 * 1.5 },
    ]),
    {
      ...claim('glv-ladder', 'GLV with JSF beats the Montgomery ladder', (kernel) => [
        { lower: method('GLV with JSF', kernel), higher: method(LADDER, kernel), then: LADDER_OVER_JSF },
      ]),
      note:
        'The paper only counts this, with S = 0.8M. Our ladder multiplies by its constant in two passes that each cost ' +
        'about an addition, where the paper charges 0.2M.',
    },
  ],
};
