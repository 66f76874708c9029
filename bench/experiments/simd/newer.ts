// The kernels that need more than SIMD, against the 29-bit limbs that every engine runs.
import type { FieldDefinition } from '../../../ts/field/definition.js';
import type { Kernels } from '../../../ts/field/kernel.js';
import type { CellAddress, Table } from '../../experiment.js';
import { known } from '../../known.js';
import { CURVES } from '../today/entrants.js';
import { BATCH_ELEMENTS, fieldWorkload, namesOf, ratio, table, timed } from '../workloads/index.js';

const FIELDS = {
  '2^255−19': CURVES.Curve25519,
  secp256k1: CURVES.secp256k1,
  'P-256': CURVES['P-256'],
  brainpoolP256r1: CURVES.brainpoolP256r1,
};

const KERNELS = { Scalar: 'scalar', Wide: 'wide', Fused: 'fma' } as const;
const SPEED_UPS = { 'Speed-up, wide': 'Wide', 'Speed-up, fused': 'Fused' } as const;

const MODES = {
  single: {
    title: 'one at a time',
    work: 'Each product waits for the one before, so the fused kernel wastes one of its two.',
  },
  bulk: { title: 'in bulk', work: `Time for each of ${BATCH_ELEMENTS} independent products.` },
};

type Mode = keyof typeof MODES;
type Column = keyof typeof KERNELS;

export const NEWER_FIELDS = namesOf(FIELDS);

export const newerAddress = (mode: Mode, field: string, column: Column): CellAddress => [
  `newer-${mode}`,
  field,
  column,
];

function workloadOf(kernels: Kernels, field: FieldDefinition, column: Column, mode: Mode) {
  const kernel = known(kernels.find(({ requires }) => requires === KERNELS[column]));
  return mode === 'bulk'
    ? fieldWorkload(kernel, field, 'bulk', { loop: 'loop_pairs' })
    : fieldWorkload(kernel, field, 'mul');
}

export const newerTables: readonly Table[] = namesOf(MODES).map((mode) =>
  table(
    {
      id: `newer-${mode}`,
      title: `Newer instructions, ${MODES[mode].title}`,
      note:
        `${MODES[mode].work} The wide kernel multiplies 64-bit words into 128 bits. The fused one makes two products at ` +
        'once by fused multiply-add. A speed-up below 1 is a loss.',
      rows: NEWER_FIELDS,
      columns: [...namesOf(KERNELS), ...namesOf(SPEED_UPS)],
      speedUps: namesOf(SPEED_UPS),
      compare: 'columns',
    },
    (row, column) => {
      if (column === 'Speed-up, wide' || column === 'Speed-up, fused') {
        return ratio(newerAddress(mode, row, 'Scalar'), newerAddress(mode, row, SPEED_UPS[column]));
      }
      const { kernels, reference } = FIELDS[row];
      return timed(() => workloadOf(kernels, reference().definition, column, mode), KERNELS[column]);
    },
  ),
);
