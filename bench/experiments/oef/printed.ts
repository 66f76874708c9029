// Bailey and Paar's figures.
import { PAPER_OEFS } from '../../../ts/lab/oef-fields.js';
import type { PrintedFigures } from '../../experiment.js';
import { MICROSECONDS, printedValues } from '../workloads/index.js';

const ALPHA = '500 MHz DEC Alpha';

/** In microseconds: a product, then the estimates for point addition, doubling and kP. */
const TABLE_1 = [
  [48.3, 725, 580, 130_000],
  [70.1, 1050, 841, 231_000],
  [100, 1500, 1200, 392_000],
  [13.8, 207, 166, 37_100],
  [16.9, 253, 203, 53_700],
  [28.0, 420, 336, 110_000],
  [1.35, 20, 16.2, 3620],
  [2.13, 32, 26, 6850],
  [3.0, 45, 36, 11_000],
  [0.52, 7.8, 6.24, 1580],
  [0.87, 13, 10, 2640],
  [1.49, 22, 18, 6120],
];

function fromTable1(columns: readonly string[], first: number): PrintedFigures[] {
  const rows = PAPER_OEFS.map(({ name }, i) => [name, TABLE_1[i].slice(first, first + columns.length)] as const);
  return [
    { source: 'Table 1', machine: ALPHA, values: printedValues(columns, Object.fromEntries(rows), MICROSECONDS) },
  ];
}

export const printedProducts = (column: string): PrintedFigures[] => fromTable1([column], 0);

export const printedEstimates = (columns: readonly string[]): PrintedFigures[] => fromTable1(columns, 1);

export function printedReduction(row: string, columns: readonly string[]): PrintedFigures[] {
  const scale = (column: string): number => (column === columns[2] ? 1 : MICROSECONDS);
  const values = printedValues(columns, { [row]: [1.35, 7.74, 5] }, scale);
  return [{ source: 'Section 5', machine: ALPHA, values, corrected: { [row]: { [columns[2]]: 5.73 } } }];
}

export function printedRivals([composite, binary, oef]: readonly string[], column: string): PrintedFigures[] {
  const figures = (source: string, machine: string, rows: Record<string, number[]>): PrintedFigures => ({
    source,
    machine,
    values: printedValues([column], rows, MICROSECONDS),
  });
  return [
    figures('Table 2', '175 MHz DEC Alpha, 150 MHz for the OEF', {
      [composite]: [38.6],
      [binary]: [7.1],
      [oef]: [3.3],
    }),
    figures('Table 2, after De Win and others', '133 MHz Pentium', { [composite]: [62.7] }),
  ];
}
