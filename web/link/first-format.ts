// Reads links that start with "1.", which the page no longer makes. Once inflated, a link has a line of JSON with the
// names, counts and verdicts. Three arrays follow, each with one byte for every time or ratio: the high byte of its
// logarithm, the low byte, and its interval.

import type { Outline } from '../../bench/results/layout.js';
import { checkRun } from '../../bench/results/read.js';
import type { Omission, Result, Run } from '../../bench/results/run.js';
import { restoreClaim, type PackedClaim } from './first-evidence.js';

const UNITS = ['ns', 'count', 'ratio'] as const;
const CAUSES = ['needs SIMD', 'out of time', 'stopped', 'failed'] as const;

/** Values are rounded to steps of 0.4%, and the ends of an interval outwards to one of these widths. */
const STEP = 0.004;
const WIDTHS = Array.from({ length: 16 }, (_, index) => (index === 0 ? 0 : 0.0102 * 1.6 ** (index - 1)));

/**
 * Each cell has one letter, row by row. A result has its unit's letter, in capitals if it is stored exactly. A cell
 * that was left out has a digit for the cause.
 */
const [ROUNDED, EXACT, GAP, NO_CELL] = ['ncr', 'NCR', '0123', '.'];

type PackedTable = [
  experiment: string,
  table: string,
  rows: readonly string[],
  columns: readonly string[],
  cells: string,
];

interface Header {
  readonly run: Omit<Run, 'results' | 'claims' | 'omitted'>;
  readonly tables: PackedTable[];
  /** The value of each exact cell, or its value, low and high. */
  readonly exact: number[][];
  readonly remarks: Record<number, string>;
  readonly claims: PackedClaim[];
}

export function readFirstFormat(bytes: Uint8Array, outlines: readonly Outline[]): Run {
  const headerEnd = bytes.indexOf(10);
  const header = JSON.parse(new TextDecoder().decode(bytes.subarray(0, headerEnd))) as Header;
  const planes = bytes.subarray(headerEnd + 1);
  const results: Result[] = [];
  const omitted: Omission[] = [];
  let [rounded, exact] = [0, 0];

  const readRounded = (): number[] => {
    const [high, low, interval] = [0, 1, 2].map((plane) => planes[(plane * planes.length) / 3 + rounded]);
    rounded++;
    const logarithm = (high * 256 + low - 2 ** 14) * STEP;
    return [0, -WIDTHS[interval >> 4], WIDTHS[interval & 15]].map((by) =>
      Number(Math.exp(logarithm + by).toPrecision(4)),
    );
  };
  for (const [experiment, table, rows, columns, cells] of header.tables) {
    Array.from(cells).forEach((letter, index) => {
      const place = {
        experiment,
        table,
        row: rows[Math.floor(index / columns.length)],
        column: columns[index % columns.length],
      };
      if (GAP.includes(letter)) omitted.push({ ...place, cause: CAUSES[GAP.indexOf(letter)] });
      else if (letter !== NO_CELL) {
        const [value, low = value, high = value] = EXACT.includes(letter) ? header.exact[exact++] : readRounded();
        const unit = UNITS[ROUNDED.indexOf(letter.toLowerCase())];
        results.push({ ...place, value, low, high, unit, remark: header.remarks[results.length] });
      }
    });
  }
  const run = checkRun({ ...header.run, results, omitted, claims: [] });
  return checkRun({ ...run, claims: header.claims.map((claim) => restoreClaim(claim, run, outlines)) });
}
