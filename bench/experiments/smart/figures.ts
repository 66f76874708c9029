// Smart's Tables 1 to 6.
import type { PrintedFigures } from '../../experiment.js';
import { MICROSECONDS, MILLISECONDS, printedValues } from '../workloads/index.js';
import { FIELDS } from './contenders.js';

const SPARC = 'UltraSPARC IIi, 440 MHz';
const PENTIUM = 'Pentium Pro, 166 MHz';

type Rows = Parameters<typeof printedValues>[1];

type Values = Pick<PrintedFigures, 'values' | 'corrected'>;

function onBothMachines(firstTable: number, figures: (rows: Rows) => Values, ...machines: Rows[]): PrintedFigures[] {
  return [SPARC, PENTIUM].map((machine, i) => ({
    source: `Table ${firstTable + i}`,
    machine,
    ...figures(machines[i]),
  }));
}

export const FIELD_COLUMNS = ['Add', 'Multiply', 'Square', 'Invert', 'I/M'] as const;

const AS_PRINTED: Readonly<Record<string, number>> = { Square: MILLISECONDS, 'I/M': 1 };

// The paper labels its squaring times as milliseconds, but they are microseconds.
export const FIELD_FIGURES: readonly PrintedFigures[] = onBothMachines(
  1,
  (rows) => ({
    values: printedValues(FIELD_COLUMNS, rows, (column) => AS_PRINTED[column] ?? MICROSECONDS),
    corrected: printedValues(['Square'], Object.fromEntries(FIELDS.map((row) => [row, [rows[row][2]]])), MICROSECONDS),
  }),
  {
    Montgomery: [0.72, 6.06, 6.04, 160, 26.4],
    Solinas: [0.76, 4.56, 4.44, 160, 35.09],
    OEF: [0.84, 4.08, 4.04, 20, 4.9],
    Binary: [0.16, 11.2, 1.36, 140, 12.5],
  },
  {
    Montgomery: [2.25, 11.4, 11.36, 600, 52.63],
    Solinas: [2.25, 11.4, 11.24, 580, 50.88],
    OEF: [1.72, 9.36, 8.8, 80, 8.54],
    Binary: [0.4, 20.88, 5.4, 420, 20.11],
  },
);

export const CURVE_FIGURES: readonly PrintedFigures[] = onBothMachines(
  3,
  (rows) => ({ values: printedValues(FIELDS, rows, MICROSECONDS) }),
  {
    'Add, affine': [212, 179, 40, 179],
    'Add, mixed': [114, 81, 74, 168],
    'Double, affine': [212, 191, 48, 174],
    'Double, mixed': [69, 48, 40, 67],
    'Base point, affine': [13_000, 12_000, 3000, 12_000],
    'Base point, mixed': [7000, 5000, 4000, 9000],
    'Any point, affine': [48_000, 43_000, 10_000, 40_000],
    'Any point, mixed': [18_000, 12_000, 10_000, 19_000],
  },
  {
    'Add, affine': [650, 635, 104, 490],
    'Add, mixed': [234, 221, 179, 414],
    'Double, affine': [700, 665, 128, 488],
    'Double, mixed': [146, 134, 108, 164],
    'Base point, affine': [44_000, 43_000, 7000, 33_000],
    'Base point, mixed': [14_000, 14_000, 11_000, 23_000],
    'Any point, affine': [160_000, 151_000, 28_000, 111_000],
    'Any point, mixed': [37_000, 35_000, 27_000, 46_000],
  },
);

export const PROTOCOL_FIGURES: readonly PrintedFigures[] = onBothMachines(
  5,
  (rows) => ({ values: printedValues(FIELDS, rows, MILLISECONDS) }),
  { Sign: [6, 3, 4, 10], Verify: [27, 18, 12, 29], ECDH: [24, 15, 13, 29], MQV: [34, 23, 19, 39] },
  { Sign: [16, 16, 9, 22], Verify: [52, 49, 35, 70], ECDH: [53, 50, 40, 72], MQV: [73, 70, 50, 97] },
);
