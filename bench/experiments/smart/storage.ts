// The memory behind Smart's times.
import { activate } from '../../../ts/field/kernel.js';
import type { CellAddress } from '../../experiment.js';
import { sum } from '../../statistics.js';
import { curveWorkload, libraryReference, namesOf, table, tableBytes, type Content } from '../workloads/index.js';
import { BEST, CURVES, FIELDS, PRINTED, type Contender, type FieldName } from './contenders.js';

export const AS_SMART_COUNTS = 'In all, with z unless on the OEF';
export const ALL_AFFINE = 'In all, every point affine';

/** The paper's kernels reserve room for larger fields, but use only six 32-bit words for these. */
const PRINTED_ELEMENT_BYTES = 24;

const ofMethod =
  (operation: 'multiply_base' | 'multiply_point', contenders: Record<FieldName, Contender>, elementBytes?: number) =>
  (field: FieldName): Content => {
    const [{ kernel, subject }, curve] = [contenders[field].mixed, () => libraryReference(CURVES[field])];
    return { ...tableBytes(kernel, curve, () => curveWorkload(kernel, curve(), operation), elementBytes), subject };
  };

/** `windowFactor` is 3/2 where the window's points keep their z. */
const total = (field: FieldName, windowFactor: number): Content => ({
  kind: 'derived',
  unit: 'count',
  from: ['Base point', 'Any point', 'Field arithmetic'].map((row): CellAddress => ['storage', row, field]),
  derive: ([base, window, arithmetic]) => sum([base, window * windowFactor, arithmetic]),
});

const ROWS = {
  'Base point': ofMethod('multiply_base', PRINTED, PRINTED_ELEMENT_BYTES),
  'Any point': ofMethod('multiply_point', PRINTED, PRINTED_ELEMENT_BYTES),
  'Field arithmetic': (field: FieldName): Content => ({
    kind: 'count',
    count() {
      const { call } = activate(PRINTED[field].mixed.kernel);
      return 'field_table_bytes' in call ? call.field_table_bytes() : 0;
    },
  }),
  [AS_SMART_COUNTS]: (field: FieldName) => total(field, field === 'OEF' ? 1 : 3 / 2),
  [ALL_AFFINE]: (field: FieldName) => total(field, 1),
  'Base point, our kernels': ofMethod('multiply_base', BEST),
  'Any point, our kernels': ofMethod('multiply_point', BEST),
};

export const storage = table(
  {
    id: 'storage',
    title: 'Bytes of tables',
    note:
      'The tables behind the curve operations: BGMW’s powers and the window’s odd multiples, both affine. For its own ' +
      'arithmetic the OEF keeps Frobenius maps, and the binary field a table of byte products. In mixed coordinates ' +
      'Smart’s window keeps each point’s z, which the first total charges to the three fields that used them.',
    rows: namesOf(ROWS),
    columns: FIELDS,
    compare: 'columns',
  },
  (row, column) => ROWS[row](column),
);
