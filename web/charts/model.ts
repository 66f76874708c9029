// What a chart shows, worked out from a table. No drawing here.

import type { Unit } from '../../bench/experiment.js';
import { ratioOf } from '../../bench/ratio.js';
import { meantAt, type Sheet } from '../../bench/results/layout.js';
import { exactly, type Estimate } from '../../bench/statistics.js';
import { formatNumber } from '../../bench/units.js';
import { remarksOf } from '../../bench/wording/labels.js';

/** One for each colour that can be told apart. */
export const LETTERS = 'ABCDEF';
export const MAX_SERIES = LETTERS.length;

export interface Bar {
  /** Its place in the chart's series. Default 0. */
  readonly series?: number;
  readonly estimate?: Estimate;
  /** Follows the value, or says why there is none. */
  readonly note?: string;
  readonly isBest?: boolean;
  /** Drawn in grey, as not what the chart is about. */
  readonly isAside?: boolean;
}

export interface Bars {
  readonly unit: Unit;
  readonly series: readonly { readonly name: string; readonly tone: 'now' | 'then' }[];
  readonly groups: readonly { readonly label: string; readonly detail?: string; readonly bars: readonly Bar[] }[];
}

export function oneSeries(unit: Unit, bars: readonly (Bar & { label: string; detail?: string })[]): Bars {
  return { unit, series: [], groups: bars.map(({ label, detail, ...bar }) => ({ label, detail, bars: [bar] })) };
}

/** Sets each time against the shortest. That one is called fastest only by a lead that a verdict would accept. */
export function ranked(times: readonly (Estimate | undefined)[]): Pick<Bar, 'note' | 'isBest'>[] {
  const sorted = times.filter((time) => time !== undefined).sort((a, b) => a.value - b.value);
  if (sorted.length < 2) return times.map(() => ({}));
  const ties = (time: Estimate): boolean => ratioOf(time, sorted[0]).low <= 1;
  const lead = sorted.slice(1).some(ties) ? { note: 'tied for fastest' } : { note: 'fastest', isBest: true };
  return times.map((time) => {
    if (!time) return {};
    return ties(time) ? lead : { note: `${formatNumber(time.value / sorted[0].value)}× as long` };
  });
}

export type Axes = Pick<Sheet, 'rows' | 'columns' | 'compare' | 'label'>;

/** A chart sets a table's rows against each other in one column, or the reverse. This is the one to choose. */
export const facetsOf = ({ compare, rows, columns }: Axes): readonly string[] => (compare === 'rows' ? columns : rows);

export function placesIn(
  axes: Axes,
  facet: string,
): { name: string; label: string; at: [row: string, column: string] }[] {
  if (axes.compare === 'rows') return axes.rows.map((name) => ({ name, label: axes.label(name), at: [name, facet] }));
  return axes.columns.map((name) => ({ name, label: axes.label(name), at: [facet, name] }));
}

/**
 * Times and ratios cannot share an axis, so the commoner unit is drawn. If any name is `stressed`, the rest are grey.
 * A cell that was left out gets no bar, and says why.
 */
export function measuredBars(sheet: Sheet, facet: string, stressed: readonly string[] = []): Bars | undefined {
  const cells = placesIn(sheet, facet).flatMap(({ name, label, at }) => {
    const estimate = sheet.result(...at);
    const note = estimate ? remarksOf(estimate).join(', ') || undefined : sheet.omission(...at)?.cause;
    const isAside = estimate && stressed.length > 0 && !stressed.includes(name);
    return (estimate ?? note) ? { label, estimate, detail: note, isAside, unit: sheet.unit(...at) } : [];
  });
  const inUnit = (unit: Unit) => cells.filter((cell) => cell.unit === unit);
  const unit = cells
    .flatMap(({ estimate }) => estimate?.unit ?? [])
    .sort((a, b) => inUnit(b).length - inUnit(a).length)
    .at(0);
  return unit && oneSeries(unit, inUnit(unit));
}

/**
 * This device beside the paper's machines. Times become multiples of one entry's time on the same machine,
 * so that machines a thousand times apart share an axis. Counts and ratios need no such help.
 */
export function thenAndNow(sheet: Sheet, facet: string, device: string): (Bars & { baseline?: string }) | undefined {
  const printed = sheet.printed ?? [];
  const found = placesIn(sheet, facet).filter(({ at }) => printed.some((set) => meantAt(set, ...at) !== undefined));
  const unit = found.length > 0 ? sheet.unit(...found[0].at) : undefined;
  const places = found.filter(({ at }) => sheet.unit(...at) === unit);
  if (!unit) return undefined;

  const then = printed.map((set) => {
    const values = places.map(({ at }) => meantAt(set, ...at)).map((v) => (v === undefined ? v : exactly(v)));
    return { name: set.machine, tone: 'then' as const, values };
  });
  const now = { name: device, tone: 'now' as const, values: places.map(({ at }) => sheet.result(...at)) };
  const series = [now, ...then].filter(({ values }) => values.some(Boolean));
  const groupsOf = (rows: readonly (readonly (Estimate | undefined)[])[]): Bars['groups'] =>
    places.map(({ label }, place) => ({
      label,
      bars: rows
        .map((values, which) => ({ series: which, estimate: values[place] }))
        .filter(({ estimate }) => estimate),
    }));
  if (unit !== 'ns') return { unit, series, groups: groupsOf(series.map(({ values }) => values)) };

  const usable = places.map((_, place) => place).filter((place) => series.every(({ values }) => values[place]?.value));
  const printedTime = (place: number): number => series[series.length - 1].values[place]?.value ?? Infinity;
  const base = usable.sort((a, b) => printedTime(a) - printedTime(b)).at(0);
  if (base === undefined || places.length < 2) return undefined;
  const groups = groupsOf(series.map(({ values }) => relativeTo(base, values)));
  return { unit: 'ratio', baseline: places[base].label, series, groups };
}

function relativeTo(base: number, times: readonly (Estimate | undefined)[]): (Estimate | undefined)[] {
  const { value: by = NaN, low: least = NaN, high: most = NaN } = times[base] ?? {};
  return times.map((time, place) => {
    if (place === base) return exactly(1);
    return time && { value: time.value / by, low: time.low / most, high: time.high / least };
  });
}
