// What a chart shows, worked out from a table. No drawing here.

import type { Unit } from '../../bench/experiment.js';
import { printedAt, type Sheet } from '../../bench/results/layout.js';
import { exactly, type Estimate } from '../../bench/statistics.js';

export interface Series {
  readonly name: string;
  readonly tone: 'now' | 'then';
  /** One for each label. */
  readonly values: readonly (Estimate | undefined)[];
}

export interface Bars {
  readonly labels: readonly string[];
  readonly unit: Unit;
  readonly series: readonly Series[];
}

type Axes = Pick<Sheet, 'rows' | 'columns' | 'compare'>;

/** A chart sets a table's rows against each other in one column, or the reverse. This is the one to choose. */
export const facetsOf = ({ compare, rows, columns }: Axes): readonly string[] => (compare === 'rows' ? columns : rows);

function placesIn(axes: Axes, facet: string): { label: string; at: [row: string, column: string] }[] {
  if (axes.compare === 'rows') return axes.rows.map((label) => ({ label, at: [label, facet] }));
  return axes.columns.map((label) => ({ label, at: [facet, label] }));
}

/** One series for each device. Times and ratios cannot share an axis, so the commoner unit is drawn. */
export function measuredBars(
  axes: Axes,
  devices: readonly { name: string; sheet: Sheet }[],
  facet: string,
): Bars | undefined {
  const cells = placesIn(axes, facet).map(({ label, at }) => ({
    label,
    results: devices.map(({ sheet }) => sheet.result(...at)),
  }));
  const units = cells.flatMap(({ results }) => results.flatMap((result) => result?.unit ?? []));
  const often = (unit: Unit): number => units.filter((other) => other === unit).length;
  const unit = [...new Set(units)].sort((a, b) => often(b) - often(a)).at(0);
  if (!unit) return undefined;
  const drawn = cells.filter(({ results }) => results.some((result) => result?.unit === unit));
  const series = devices.map(({ name }, device): Series => {
    const values = drawn.map(({ results }) => (results[device]?.unit === unit ? results[device] : undefined));
    return { name, tone: 'now', values };
  });
  return { labels: drawn.map(({ label }) => label), unit, series };
}

/**
 * This device beside the paper's machines. Times become multiples of one entry's time on the same machine,
 * so that machines a thousand times apart share an axis. Counts and ratios need no such help.
 */
export function thenAndNow(sheet: Sheet, facet: string, device: string): (Bars & { baseline?: string }) | undefined {
  const printed = sheet.printed ?? [];
  const found = placesIn(sheet, facet).filter(({ at }) => printed.some((set) => printedAt(set, ...at) !== undefined));
  const unit = found.length > 0 ? sheet.unit(...found[0].at) : undefined;
  const places = found.filter(({ at }) => sheet.unit(...at) === unit);
  if (!unit) return undefined;

  const labels = places.map(({ label }) => label);
  const then = printed.map((set): Series => {
    const values = places.map(({ at }) => printedAt(set, ...at)).map((v) => (v === undefined ? v : exactly(v)));
    return { name: set.machine, tone: 'then', values };
  });
  const now: Series = { name: device, tone: 'now', values: places.map(({ at }) => sheet.result(...at)) };
  const series = [now, ...then].filter(({ values }) => values.some(Boolean));
  if (unit !== 'ns') return { labels, unit, series };

  const usable = labels.map((_, index) => index).filter((index) => series.every(({ values }) => values[index]?.value));
  const printedTime = (index: number): number => series[series.length - 1].values[index]?.value ?? Infinity;
  const base = usable.sort((a, b) => printedTime(a) - printedTime(b)).at(0);
  if (base === undefined || labels.length < 2) return undefined;
  return { labels, unit: 'ratio', baseline: labels[base], series: series.map((one) => relativeTo(base, one)) };
}

function relativeTo(base: number, series: Series): Series {
  const { value: by = NaN, low: least = NaN, high: most = NaN } = series.values[base] ?? {};
  const values = series.values.map((time, index) => {
    if (index === base) return exactly(1);
    return time && { value: time.value / by, low: time.low / most, high: time.high / least };
  });
  return { ...series, values };
}
