// The paper's Table 2, and times for the comparisons that it only counts.
import type { Curve } from '../../../ts/curve/curve.js';
import { miyaji160 } from '../../../ts/curves/miyaji160.js';
import { miyaji169 } from '../../../ts/curves/miyaji169.js';
import type { Kernel } from '../../../ts/field/kernel.js';
import type { MethodName } from '../../../ts/lab/methods.js';
import type { CellAddress, Table, Workload } from '../../experiment.js';
import { LOOP_SCALARS, MICROSECONDS, MILLISECONDS, curveInstance, curveWorkload } from '../workloads/index.js';
import { fieldWorkload, libraryReference, namesOf, printedValues, table, timed } from '../workloads/index.js';
import { TABLE_BYTES, multipleOf, tableBytes, type Content } from '../workloads/index.js';
import { productsAtWidth } from './counts.js';
import { elgamalWorkload } from './elgamal.js';
import { integerWorkload, type IntegerOperation } from './integers.js';
import { FIXED_METHODS, RANDOM_METHODS, paperScalars, printed } from './paper.js';
import { recoderWorkload } from './recoders.js';
import modules from '../../../wasm/built/lab-miyaji.js';

interface Subject {
  readonly curve: Curve;
  readonly kernel: Kernel;
}

const CURVES = {
  miyaji160: { curve: miyaji160, kernel: { wasm: modules['lab-miyaji-160-jacobian'] } },
  miyaji169: { curve: miyaji169, kernel: { wasm: modules['lab-miyaji-169-jacobian'] } },
};
const ON_MIYAJI160 = {
  Jacobian: CURVES.miyaji160,
  Projective: { curve: miyaji160, kernel: { wasm: modules['lab-miyaji-160-projective'] } },
  Affine: { curve: miyaji160, kernel: { wasm: modules['lab-miyaji-160-affine'] } },
};

type Routine = (subject: Subject) => Workload;

const inField =
  (operation: 'add' | 'mul' | 'inv'): Routine =>
  ({ curve, kernel }) =>
    fieldWorkload(kernel, curve.field.definition, operation);

const onIntegers =
  (operation: IntegerOperation): Routine =>
  ({ curve, kernel }) =>
    integerWorkload(curveInstance(kernel, libraryReference(curve)), curve.field.order, operation);

const inGroup =
  (operation: 'point_add' | 'point_double'): Routine =>
  ({ curve, kernel }) =>
    curveWorkload(kernel, libraryReference(curve), operation);

const byMethod =
  (operation: 'multiply_base' | 'multiply_point', method: string): Routine =>
  ({ curve, kernel }) =>
    curveWorkload(kernel, libraryReference(curve), operation, {
      loop: `loop_${method.replaceAll('-', '_')}`,
      scalars: curve === miyaji160 ? paperScalars(LOOP_SCALARS) : undefined,
    });

const OPERATIONS = {
  Add: inField('add'),
  Multiply: onIntegers('multiply'),
  Square: onIntegers('square'),
  Reduce: onIntegers('reduce'),
  'Multiply and reduce': inField('mul'),
  Invert: inField('inv'),
  'Point addition': inGroup('point_add'),
  'Point doubling': inGroup('point_double'),
  'Fixed point': byMethod('multiply_base', 'two-table-comb'),
  'Random point': byMethod('multiply_point', 'miyaji'),
};

export const operations = table(
  {
    id: 'operations',
    title: 'Field and curve operations',
    note: 'Schoolbook products on 32-bit words, timed apart from their reduction, and Jacobian coordinates.',
    rows: namesOf(OPERATIONS),
    columns: namesOf(CURVES),
    compare: 'columns',
    printed: printed(
      'Table 2',
      printedValues(
        namesOf(CURVES),
        {
          Add: [0.88, 1.31],
          Multiply: [9.66, 12.04],
          Square: [7.65, 9.77],
          Reduce: [4.81, 5.76],
          Invert: [910, 1000],
          'Point addition': [230, 300],
          'Point doubling': [120, 130],
          'Fixed point': [7790, 9310],
          'Random point': [26930, 32540],
        },
        MICROSECONDS,
      ),
    ),
  },
  (row, column) => timed(() => OPERATIONS[row](CURVES[column])),
);

const bytesInJacobian = (routine: Routine): Content =>
  tableBytes(
    CURVES.miyaji160.kernel,
    () => libraryReference(miyaji160),
    () => routine(CURVES.miyaji160),
  );

function methodTable(
  id: string,
  title: string,
  operation: 'multiply_base' | 'multiply_point',
  methods: Readonly<Record<string, MethodName>>,
): Table {
  const note =
    'On miyaji160, where a = 0, with 160-bit scalars and an affine result. The bytes are those of the Jacobian column.';
  const columns = [...namesOf(ON_MIYAJI160), TABLE_BYTES] as const;
  return table({ id, title, note, rows: namesOf(methods), columns, compare: 'rows' }, (row, column) => {
    const routine = byMethod(operation, methods[row]);
    return column === TABLE_BYTES ? bytesInJacobian(routine) : timed(() => routine(ON_MIYAJI160[column]));
  });
}

export const fixedTimes = methodTable('fixed', 'Multiplying a fixed point', 'multiply_base', FIXED_METHODS);
export const randomTimes = methodTable('random', 'Multiplying a random point', 'multiply_point', RANDOM_METHODS);

export const recoders = table(
  {
    id: 'recoders',
    title: 'Recoding alone',
    note: 'The part of a random point’s time that goes on writing the scalar in windows. Koyama and Tsuruoka’s rule must look at every bit.',
    rows: namesOf(RANDOM_METHODS),
    columns: ['Recode'],
    compare: 'rows',
  },
  (row) =>
    timed(() =>
      recoderWorkload(curveInstance(CURVES.miyaji160.kernel, libraryReference(miyaji160)), RANDOM_METHODS[row]),
    ),
);

export const WIDTHS = { 'w = 2': 2, 'w = 3': 3, 'w = 4': 4, 'w = 5': 5, 'w = 6': 6 };

export const widths = table(
  {
    id: 'widths',
    title: 'Their recoding at each width',
    note: 'In Jacobian coordinates, for 160-bit scalars. The count is for a general a, with squarings, and the time for a = 0.',
    rows: namesOf(WIDTHS),
    columns: ['M, Jacobian', 'Time', TABLE_BYTES] as const,
    compare: 'rows',
    printed: printed('Section 3.2', printedValues(['M, Jacobian'], { 'w = 4': [2098] })),
  },
  (row, column) => {
    const width = WIDTHS[row];
    const routine = byMethod('multiply_point', width === 4 ? 'miyaji' : `miyaji-${width}`);
    if (column === TABLE_BYTES) return bytesInJacobian(routine);
    if (column === 'M, Jacobian') return { kind: 'count', count: () => productsAtWidth(width) };
    return width === 4 ? multipleOf(['random', 'Miyaji', 'Jacobian'], 1) : timed(() => routine(CURVES.miyaji160));
  },
);

const ESTIMATE = "Paper's methods";
const on169 = (row: keyof typeof OPERATIONS): CellAddress => ['operations', row, 'miyaji169'];
const MULTIPLICATIONS = { Encrypt: [on169('Fixed point'), on169('Random point')], Decrypt: [on169('Random point')] };

export const elgamal = table(
  {
    id: 'elgamal',
    title: 'ElGamal on a 168-bit key',
    note: 'The paper adds up its multiplications. The public call takes constant time, and decompresses and validates a point too.',
    rows: namesOf(MULTIPLICATIONS),
    columns: [ESTIMATE, 'Public call'],
    compare: 'columns',
    printed: printed('Appendix B.2', printedValues([ESTIMATE], { Encrypt: [42] }, MILLISECONDS)),
  },
  (row, column) =>
    column === ESTIMATE
      ? { kind: 'derived', unit: 'ns', from: MULTIPLICATIONS[row], derive: (times) => times.reduce((a, b) => a + b) }
      : timed(() => elgamalWorkload(row)),
);
