// Charts worked out from an experiment's tables. No drawing here.

import type { CellAddress, Unit } from '../../bench/experiment.js';
import { known } from '../../bench/known.js';
import type { BarsPicture, LinesPicture } from '../../bench/lesson.js';
import { agreesWithTimes } from '../../bench/ratio.js';
import { meantAt, type Sheet } from '../../bench/results/layout.js';
import { exactly, type Estimate } from '../../bench/statistics.js';
import { remarksOf } from '../../bench/wording/labels.js';
import { oneBarEach, type Lines, type Mark, type Rows, type Series } from './model.js';

export type Axes = Pick<Sheet, 'rows' | 'columns' | 'compare' | 'label' | 'speedUps'>;

/**
 * A chart compares a table's rows within one column, or its columns within one row. That column or row is called the
 * chart's facet. This lists the facets that a table offers.
 */
export const facetsOf = ({ compare, rows, columns }: Axes): readonly string[] => (compare === 'rows' ? columns : rows);

/** The cells of one chart. Speed-ups are left out, so that a longer bar always means slower. */
export function placesIn(axes: Axes, facet: string): { label: string; at: [row: string, column: string] }[] {
  const { compare, rows, columns, label, speedUps = [] } = axes;
  const cellOf = (name: string): [string, string] => (compare === 'rows' ? [name, facet] : [facet, name]);
  return (compare === 'rows' ? rows : columns)
    .map((name) => ({ label: label(name), at: cellOf(name) }))
    .filter(({ at: [, column] }) => !speedUps.includes(column));
}

/**
 * Times and ratios cannot share an axis, so only cells of the commonest unit are drawn. A cell that was not measured
 * shows the reason in place of a bar.
 */
export function measuredBars(sheet: Sheet, facet: string): Rows | undefined {
  const cells = placesIn(sheet, facet).flatMap(({ label, at }) => {
    const [estimate, note] = [sheet.result(...at), sheet.omission(...at)?.cause];
    const detail = estimate && remarksOf(estimate).join(', ');
    return (estimate ?? note)
      ? {
          label,
          detail,
          estimate,
          note,
          family: sheet.family(...at),
          series: sheet.series(at[1]),
          unit: sheet.unit(...at),
        }
      : [];
  });
  const inUnit = (unit: Unit) => cells.filter((cell) => cell.unit === unit);
  const unit = cells
    .flatMap(({ estimate }) => estimate?.unit ?? [])
    .sort((a, b) => inUnit(b).length - inUnit(a).length)
    .at(0);
  return unit && oneBarEach(unit, inUnit(unit));
}

function relativeTo(base: number, times: readonly (Estimate | undefined)[]): (Estimate | undefined)[] {
  const { value: by = NaN, low: least = NaN, high: most = NaN } = times[base] ?? {};
  return times.map((time, place) => {
    if (place === base) return exactly(1);
    return time && { value: time.value / by, low: time.low / most, high: time.high / least };
  });
}

/**
 * Charts this device beside the paper's machines. Times become multiples of one entry's time on the same machine, so
 * that machines whose speeds differ a thousandfold can share an axis. Counts and ratios are drawn as they are.
 */
export function thenAndNow(sheet: Sheet, facet: string, device: string): (Rows & { baseline?: string }) | undefined {
  const printed = sheet.printed ?? [];
  const found = placesIn(sheet, facet).filter(({ at }) => printed.some((set) => meantAt(set, ...at)));
  const unit = found.length > 0 ? sheet.unit(...found[0].at) : undefined;
  const places = found.filter(({ at }) => sheet.unit(...at) === unit);
  if (!unit) return undefined;

  const then = printed.map((set) => {
    const values = places.map(({ at }) => meantAt(set, ...at)).map((value) => (value ? exactly(value) : undefined));
    return { name: set.machine, isPrinted: true, values };
  });
  const now = { name: device, isPrinted: false, values: places.map(({ at }) => sheet.result(...at)) };
  const machines = [now, ...then].filter(({ values }) => values.some(Boolean));
  const groupsOf = (rows: readonly (readonly (Estimate | undefined)[])[]): Rows['groups'] =>
    places.map(({ label }, place) => ({
      label,
      marks: machines
        .map(({ name, isPrinted }, which): Mark => ({
          name,
          isPrinted,
          estimate: rows[which][place],
        }))
        .filter(({ estimate }) => estimate),
    }));
  if (unit !== 'ns') return { kind: 'dots', unit, groups: groupsOf(machines.map(({ values }) => values)) };

  const usable = places.map((_, place) => place).filter((place) => machines.every(({ values }) => values[place]));
  const printedTime = (place: number): number => known(machines[machines.length - 1].values[place]).value;
  const base = usable.sort((a, b) => printedTime(a) - printedTime(b)).at(0);
  if (base === undefined || places.length < 2) return undefined;
  const groups = groupsOf(machines.map(({ values }) => relativeTo(base, values)));
  return { kind: 'dots', unit: 'ratio', baseline: places[base].label, groups };
}

export const sheetIn = (sheets: readonly Sheet[], table: string): Sheet => known(sheets.find(({ id }) => id === table));

/** Undefined unless something was measured. `missing` counts the points that were not. */
export function linesOf(
  { lines, across, ticks, scale }: LinesPicture,
  sheets: readonly Sheet[],
): (Lines & { missing: number }) | undefined {
  const series = lines.map(({ name, isPrinted, points }): Series => {
    const figureAt = ([table, ...at]: CellAddress): (Estimate & { bits?: number }) | undefined => {
      const sheet = sheetIn(sheets, table);
      return isPrinted ? exactly(known(meantAt(known(sheet.printed)[0], ...at))) : sheet.result(...at);
    };
    const [[, [table, ...first]]] = points;
    const { label, family } = sheetIn(sheets, table);
    const found = points.flatMap(([place, cell]) => {
      const estimate = figureAt(cell);
      const x = place === 'bits' ? estimate?.bits : place;
      return estimate && x !== undefined ? { x, estimate } : [];
    });
    return { name: label(name), isPrinted, family: family(...first), points: found };
  });
  const drawn = series.filter(({ points }) => points.length > 0);
  const missing = lines.flatMap(({ points }) => points).length - drawn.flatMap(({ points }) => points).length;
  return drawn.some(({ isPrinted }) => !isPrinted)
    ? { kind: 'lines', unit: 'ns', across, ticks, scale, series: drawn, missing }
    : undefined;
}

/** The bars show times if the times agree with the judged ratios, and otherwise show the ratios. */
export function groupedBars({ tables, facet, base }: BarsPicture, sheets: readonly Sheet[]): Rows | undefined {
  const groups = Object.entries(tables).flatMap(([label, ids]) => {
    const [times, ratios] = ids.map((id) => sheetIn(sheets, id));
    const rivals = ratios.columns.flatMap((column) => {
      const [ratio, gap] = [ratios.result(facet, column), ratios.omission(facet, column)?.cause];
      return (ratio ?? gap) ? { column, ratio, gap } : [];
    });
    return rivals.some(({ ratio }) => ratio) ? { label, times, rivals } : [];
  });
  const areTimes = groups.every(({ times, rivals }) =>
    rivals.every(({ column, ratio }) => {
      const [theirs, ours] = [times.result(facet, column), times.result(facet, base)];
      return !ratio || (!ratio.noisy && theirs && ours && agreesWithTimes(ratio, theirs, ours));
    }),
  );
  const drawn = groups.map(({ label, times, rivals }) => {
    const mark = (column: string, ratio: Estimate | undefined, note?: string): Mark => {
      const estimate = ratio && (areTimes ? times.result(facet, column) : ratio);
      return { name: times.label(column), series: times.series(column), estimate, note };
    };
    const others = rivals.map(({ column, ratio, gap }) =>
      ratio?.noisy ? mark(column, undefined, 'too noisy') : mark(column, ratio, gap),
    );
    return { label, marks: [mark(base, exactly(1)), ...others] };
  });
  return drawn.length > 0 ? { kind: 'bars', unit: areTimes ? 'ns' : 'ratio', groups: drawn } : undefined;
}
