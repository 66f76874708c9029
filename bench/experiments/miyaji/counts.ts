// The tables that reproduce the paper's operation counts. The paper counts a squaring as a multiplication.
import { miyaji160 } from '../../../ts/curves/miyaji160.js';
import { p192 } from '../../../ts/curves/p192.js';
import { count, countedCurve, type Coordinates, type OperationCounts } from '../../../ts/lab/counted.js';
import type { MethodName } from '../../../ts/lab/methods.js';
import { runRecoder, type RecodingName } from '../../../ts/lab/recode.js';
import type { Instance } from '../../../ts/runtime/instance.js';
import { methodCounts } from '../workloads/counts.js';
import { LOOP_SCALARS, libraryReference, namesOf, printedValues, remembered, table } from '../workloads/index.js';
import { COORDINATES, FIXED_METHODS, RANDOM_METHODS, paperScalars, printed } from './paper.js';

type Coefficient = 'general' | 'zero' | 'minus three';

function countedFor(a: Coefficient, coordinates: Coordinates): Instance {
  const instance = countedCurve(libraryReference(a === 'minus three' ? p192 : miyaji160), coordinates);
  if (a === 'general') instance.call.force_general_doubling();
  return instance;
}

const products = ({ M, S }: OperationCounts): number => M + S;

/** The numbers are `formula` in wasm/lab/miyaji/formulas.c. */
const FORMULAS = {
  Add: [0, 'general'],
  'Add, one Z = 1': [1, 'general'],
  'Add, both Z = 1': [2, 'general'],
  Double: [3, 'general'],
  'Double, a = 0': [3, 'zero'],
  'Double, a = −3': [3, 'minus three'],
} as const;

export const formulas = table(
  {
    id: 'formulas',
    title: 'Multiplications in each formula',
    note: 'Squarings count as multiplications.',
    rows: namesOf(FORMULAS),
    columns: namesOf(COORDINATES),
    compare: 'columns',
    printed: printed(
      'Table 1',
      printedValues(namesOf(COORDINATES), {
        Add: [16, 14],
        'Add, one Z = 1': [11, 11],
        'Add, both Z = 1': [6, 7],
        Double: [10, 12],
        'Double, a = 0': [7, 10],
        'Double, a = −3': [8, 10],
      }),
    ),
  },
  (row, column) => ({
    kind: 'count',
    count() {
      const [formula, a] = FORMULAS[row];
      const instance = countedFor(a, COORDINATES[column]);
      return products(count(instance, () => instance.call.run_formula(formula)));
    },
  }),
);

const averagesWith = (a: Coefficient, coordinates: Coordinates) =>
  remembered((method: MethodName) =>
    methodCounts(countedFor(a, coordinates), libraryReference(miyaji160), method, paperScalars(LOOP_SCALARS)),
  );
const jacobian = averagesWith('general', 'jacobian');
const jacobianForZero = averagesWith('zero', 'jacobian');
const projective = averagesWith('general', 'projective');

/** By Miyaji's recoding at any width, counted as the paper counts. */
export const productsAtWidth = (width: number): number =>
  products(
    methodCounts(
      countedFor('general', 'jacobian'),
      libraryReference(miyaji160),
      'miyaji',
      paperScalars(LOOP_SCALARS),
      width,
    ),
  );

const COSTS = {
  'M, Jacobian': (method: MethodName) => products(jacobian(method)),
  'M, Jacobian, a = 0': (method: MethodName) => products(jacobianForZero(method)),
  'M, projective': (method: MethodName) => products(projective(method)),
  Additions: (method: MethodName) => jacobian(method).additions,
  Doublings: (method: MethodName) => jacobian(method).doublings,
};

const NOTE =
  'Averages for 160-bit scalars and, unless it says a = 0, a general a. M includes squarings, and not the one inversion.';
const _ = undefined;

export const fixedCounts = table(
  {
    id: 'fixed-counts',
    title: 'Counted operations, fixed point',
    note: `${NOTE} The tables are left out.`,
    rows: namesOf(FIXED_METHODS),
    columns: namesOf(COSTS),
    compare: 'rows',
    printed: printed(
      'Section 3.1',
      printedValues(namesOf(COSTS), { 'Two-table comb': [479, 434, _, 30, 15], BGMW: [_, _, 500, 44, 0] }),
    ),
  },
  (row, column) => ({ kind: 'count', count: () => COSTS[column](FIXED_METHODS[row]) }),
);

export const randomCounts = table(
  {
    id: 'random-counts',
    title: 'Counted operations, random point',
    note: `${NOTE} The table of odd multiples is included.`,
    rows: namesOf(RANDOM_METHODS),
    columns: namesOf(COSTS),
    compare: 'rows',
    printed: printed(
      'Section 3.2',
      printedValues(namesOf(COSTS), { Miyaji: [2098, _, _, 33.7, 157.9], 'Koyama–Tsuruoka': [2141, _, 2384] }),
    ),
  },
  (row, column) => ({ kind: 'count', count: () => COSTS[column](RANDOM_METHODS[row]) }),
);

/** Enough for a standard error of about half a percent. */
const INTERVAL_SCALARS = 1000;

function meanInterval(name: RecodingName): number {
  const recodings = paperScalars(INTERVAL_SCALARS).flatMap((k) => runRecoder(name, [k]));
  return recodings.reduce((sum, { zeros }) => sum + zeros, 0) / recodings.reduce((sum, { gaps }) => sum + gaps, 0);
}

export const intervals = table(
  {
    id: 'intervals',
    title: 'Zeros between 4-digit windows',
    note: "The paper's 4/3 for Morain–Olivos is the limit for wide windows. At this width it is 1.25.",
    rows: namesOf(RANDOM_METHODS),
    columns: ['Average'],
    compare: 'rows',
    printed: printed(
      'Section 1',
      printedValues(['Average'], { Miyaji: [2], 'Koyama–Tsuruoka': [1.5], 'Morain–Olivos': [4 / 3] }),
      printedValues(['Average'], { 'Morain–Olivos': [1.25] }),
    ),
  },
  (row) => ({ kind: 'count', count: () => meanInterval(RANDOM_METHODS[row]) }),
);
