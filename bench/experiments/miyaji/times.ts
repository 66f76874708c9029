// The paper's Table 2, and times for the comparisons that it only counts.
import jacobian160 from '#wasm/lab-miyaji160-jacobian';
import projective160 from '#wasm/lab-miyaji160-projective';
import jacobian169 from '#wasm/lab-miyaji169-jacobian';
import type { Curve } from '../../../ts/curve/curve.js';
import { miyaji160 } from '../../../ts/curves/miyaji160.js';
import { miyaji169 } from '../../../ts/curves/miyaji169.js';
import type { Kernel } from '../../../ts/field/kernel.js';
import type { MethodName } from '../../../ts/lab/methods.js';
import type { CellAddress, Table, Workload } from '../../experiment.js';
import { LOOP_SCALARS, MICROSECONDS, MILLISECONDS, curveInstance, curveWorkload } from '../workloads/index.js';
import { fieldWorkload, libraryReference, namesOf, printedValues, table, timed } from '../workloads/index.js';
import { elgamalWorkload } from './elgamal.js';
import { integerWorkload, type IntegerOperation } from './integers.js';
import { FIXED_METHODS, RANDOM_METHODS, paperScalars, printed } from './paper.js';

interface Subject {
  readonly curve: Curve;
  readonly kernel: Kernel;
}

const CURVES = {
  miyaji160: { curve: miyaji160, kernel: { wasm: jacobian160 } },
  miyaji169: { curve: miyaji169, kernel: { wasm: jacobian169 } },
};
const ON_MIYAJI160 = { Jacobian: CURVES.miyaji160, Projective: { curve: miyaji160, kernel: { wasm: projective160 } } };

type Routine = (subject: Subject) => Workload;

const inField =
  (operation: 'add' | 'inv'): Routine =>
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
  (operation: 'multiply_base' | 'multiply_point', method: MethodName): Routine =>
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

function methodTable(
  id: string,
  title: string,
  operation: 'multiply_base' | 'multiply_point',
  methods: Readonly<Record<string, MethodName>>,
): Table {
  const note = 'On miyaji160, where a = 0, with 160-bit scalars and an affine result.';
  return table(
    { id, title, note, rows: namesOf(methods), columns: namesOf(ON_MIYAJI160), compare: 'rows' },
    (row, column) => timed(() => byMethod(operation, methods[row])(ON_MIYAJI160[column])),
  );
}

export const fixedTimes = methodTable('fixed', 'Multiplying a fixed point', 'multiply_base', FIXED_METHODS);
export const randomTimes = methodTable('random', 'Multiplying a random point', 'multiply_point', RANDOM_METHODS);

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
