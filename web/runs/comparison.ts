// Several runs' figures set against each other. No drawing here.

import { placeKey } from '../../bench/cells.js';
import type { Unit } from '../../bench/experiment.js';
import { known } from '../../bench/known.js';
import { sheetsOf, type Outline, type Sheet } from '../../bench/results/layout.js';
import type { Run } from '../../bench/results/run.js';
import { geometricMean, type Estimate } from '../../bench/statistics.js';
import { placesIn, ranked, type Axes, type Bars } from '../charts/model.js';

export interface Rival {
  readonly name: string;
  readonly run: Run;
}

const distinct = <T>(items: readonly T[]): T[] => [...new Set(items)];
const seriesOf = (rivals: readonly Rival[]): Bars['series'] => rivals.map(({ name }) => ({ name, tone: 'now' }));

/** Those that the most runs have come first. */
export function byPopularity<T>(items: readonly T[], holders: (item: T) => number): T[] {
  return items.filter((item) => holders(item) > 0).sort((a, b) => holders(b) - holders(a));
}

export interface JointTable extends Axes {
  readonly id: string;
  readonly title: string;
  /** One for each rival that measured it. */
  readonly sides: readonly (Sheet | undefined)[];
}

/** Runs may hold different tables and rows, as when the command raced libraries that a browser does not have. */
export function jointTables(outline: Outline, rivals: readonly Rival[]): JointTable[] {
  const sheets = rivals.map(({ run }) => sheetsOf(outline, run).filter(({ measured }) => measured));
  const tables = distinct(sheets.flat().map(({ id }) => id)).map((id): JointTable => {
    const sides = sheets.map((own) => own.find((sheet) => sheet.id === id));
    const all = (axis: 'rows' | 'columns'): string[] => distinct(sides.flatMap((sheet) => sheet?.[axis] ?? []));
    const { title, compare, label } = known(sides.find(Boolean));
    return { id, title, compare, label, rows: all('rows'), columns: all('columns'), sides };
  });
  return byPopularity(tables, ({ sides }) => sides.filter(Boolean).length);
}

/** A chart for each unit, so that no figure is left out. A run that lacks a figure says why. */
export function jointBars(table: JointTable, facet: string, rivals: readonly Rival[]): Bars[] {
  const cells = placesIn(table, facet).map((place) => ({
    ...place,
    results: table.sides.map((sheet) => sheet?.result(...place.at)),
  }));
  const unitOf = ({ results }: (typeof cells)[number]): Unit | undefined => results.find(Boolean)?.unit;
  return distinct(cells.flatMap((cell) => unitOf(cell) ?? [])).map((unit) => ({
    unit,
    series: seriesOf(rivals),
    groups: cells
      .filter((cell) => unitOf(cell) === unit)
      .map(({ label, at, results }) => {
        const ranks = unit === 'ns' ? ranked(results) : [];
        const gap = (series: number) => ({ note: table.sides[series]?.omission(...at)?.cause ?? 'not measured' });
        return {
          label,
          bars: results.map((estimate, series) => ({ series, estimate, ...(estimate ? ranks[series] : gap(series)) })),
        };
      }),
  }));
}

/** The geometric mean of the times that every run has. Undefined if they share none. */
export function overall(rivals: readonly Rival[]): { count: number; bars: Bars } | undefined {
  const times = rivals.map(
    ({ run }) => new Map(run.results.filter(({ unit }) => unit === 'ns').map((time) => [placeKey(time), time])),
  );
  const shared = [...times[0].keys()].filter((place) => times.every((own) => own.has(place)));
  if (shared.length === 0) return undefined;
  const means = times.map((own): Estimate => {
    const mean = (end: keyof Estimate): number => geometricMean(shared.map((place) => known(own.get(place))[end]));
    return { value: mean('value'), low: mean('low'), high: mean('high') };
  });
  const ranks = ranked(means);
  const bars = means.map((estimate, series) => ({ series, estimate, ...ranks[series] }));
  return { count: shared.length, bars: { unit: 'ns', series: seriesOf(rivals), groups: [{ label: '', bars }] } };
}
