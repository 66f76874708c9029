import type { ScalarOrSimd } from '../../../ts/runtime/features.js';
import type { FieldDefinition } from '../../../ts/field/definition.js';
import type { Kernel } from '../../../ts/field/kernel.js';
import type { CellAddress, Table } from '../../experiment.js';
import { BATCH_ELEMENTS, fastest, fieldWorkload, namesOf, ratio } from '../workloads/index.js';
import { table, timed, type Content } from '../workloads/index.js';
import { BINARY_FIELDS, EXTENSION_FIELDS, P174, P174_KERNELS, PRIME_FIELDS } from './fields.js';

const MODES = { single: 'One at a time', bulk: 'In bulk' } as const;
const KERNEL_OF_COLUMN = { Scalar: 'scalar', SIMD: 'simd' } as const;

export type Mode = keyof typeof MODES;

const FAMILIES = {
  prime: {
    title: 'Prime fields',
    fields: PRIME_FIELDS,
    how: 'SIMD multiplies two or four elements at once.',
  },
  extension: {
    title: 'Extension fields',
    fields: EXTENSION_FIELDS,
    how: 'SIMD multiplies four or eight elements at once.',
  },
  binary: {
    title: 'Binary fields',
    fields: BINARY_FIELDS,
    how: 'SIMD works inside one product. Both kernels take constant time.',
  },
};

export type Family = keyof typeof FAMILIES;

export const addressOf = (
  family: Family,
  mode: Mode,
  field: string,
  column: keyof typeof KERNEL_OF_COLUMN,
): CellAddress => [`${family}-${mode}`, field, column];

const p174Address = (kernel: keyof typeof P174_KERNELS, mode: Mode): CellAddress => ['p174', kernel, MODES[mode]];

/** In the mode 'single', one product is charged for the whole pass, although the other lanes are idle. */
const product = (kernel: Kernel, field: FieldDefinition, requires: ScalarOrSimd, mode: Mode): Content =>
  timed(() => fieldWorkload(kernel, field, mode === 'bulk' ? 'bulk' : 'mul', { oneLane: mode === 'single' }), requires);

function fastestOnP174(requires: ScalarOrSimd, mode: Mode): Content {
  const kernels = namesOf(P174_KERNELS).filter((name) => P174_KERNELS[name].requires === requires);
  return fastest(Object.fromEntries(kernels.map((name) => [name.split(', ')[1], p174Address(name, mode)])));
}

function familyTable(family: Family, mode: Mode): Table {
  const { title, fields, how } = FAMILIES[family];
  const work =
    mode === 'bulk'
      ? `Time for each of ${BATCH_ELEMENTS} independent products, the same on both sides.`
      : 'Each product waits for the one before.';
  return table(
    {
      id: `${family}-${mode}`,
      title: `${title}, ${MODES[mode].toLowerCase()}`,
      note: `${work} ${how} A speed-up below 1 is a loss.`,
      rows: namesOf(fields),
      columns: [...namesOf(KERNEL_OF_COLUMN), 'Speed-up' as const],
      speedUps: ['Speed-up'],
      compare: 'columns',
    },
    (row, column) => {
      if (column === 'Speed-up')
        return ratio(addressOf(family, mode, row, 'Scalar'), addressOf(family, mode, row, 'SIMD'));
      const requires = KERNEL_OF_COLUMN[column];
      return row === P174
        ? fastestOnP174(requires, mode)
        : product(fields[row][requires], fields[row].definition, requires, mode);
    },
  );
}

const p174 = table(
  {
    id: 'p174',
    title: 'Four kernels for 2^174 − 3',
    note:
      'The paper is Großschädl and Page’s. The extmul kernel keeps their 29-bit limbs and takes two elements at once; ' +
      'dot products take four. The prime tables show the faster of each pair.',
    rows: namesOf(P174_KERNELS),
    columns: Object.values(MODES),
    compare: 'rows',
  },
  (row, column) => {
    const { kernel, requires } = P174_KERNELS[row];
    return product(kernel, PRIME_FIELDS[P174].definition, requires, column === MODES.bulk ? 'bulk' : 'single');
  },
);

export const tables: readonly Table[] = [
  ...namesOf(FAMILIES).flatMap((family) => namesOf(MODES).map((mode) => familyTable(family, mode))),
  p174,
];
