// Several runs' figures set against each other. No drawing here.

import { placeKey } from '../../bench/cells.js';
import type { Unit } from '../../bench/experiment.js';
import { known } from '../../bench/known.js';
import { isTooWideForATie, ratioOf } from '../../bench/ratio.js';
import { inWordsOf, sheetsOf, type Outline, type Sheet } from '../../bench/results/layout.js';
import type { Run } from '../../bench/results/run.js';
import { geometricMean, type Estimate } from '../../bench/statistics.js';
import { formatNumber } from '../../bench/units.js';
import { oneBarEach, type Rows } from '../charts/model.js';
import { facetsOf, placesIn, type Axes } from '../charts/of-tables.js';

export const LETTERS = 'ABCDEF';
export const MAX_RIVALS = LETTERS.length;

export interface Rival {
  readonly name: string;
  readonly run: Run;
}

const distinct = <T>(items: readonly T[]): T[] => [...new Set(items)];

/**
 * Describes each time relative to the shortest. That one is called fastest only if its lead is large enough for a
 * verdict.
 */
export function ranked(times: readonly (Estimate | undefined)[]): (string | undefined)[] {
  const sorted = times.filter((time) => time !== undefined).sort((a, b) => a.value - b.value);
  const ties = (time: Estimate): boolean => ratioOf(time, sorted[0]).low <= 1;
  const tied = sorted.slice(1).filter(ties);
  const isNoisy = tied.some((time) => isTooWideForATie(ratioOf(time, sorted[0])));
  const lead = isNoisy ? 'too noisy to rank' : tied.length > 0 ? 'tied for fastest' : 'fastest';
  return times.map((time) => {
    if (!time || sorted.length < 2) return undefined;
    return ties(time) ? lead : `${formatNumber(time.value / sorted[0].value)}× as long`;
  });
}

/** Sorts items by how many runs have them, most first, and drops those that no run has. */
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
  const sheets = rivals.map(({ run }) => sheetsOf(inWordsOf(run, outline), run).filter(({ measured }) => measured));
  const tables = distinct(sheets.flat().map(({ id }) => id)).map((id): JointTable => {
    const sides = sheets.map((own) => own.find((sheet) => sheet.id === id));
    const all = (axis: 'rows' | 'columns'): string[] => distinct(sides.flatMap((sheet) => sheet?.[axis] ?? []));
    const { title, compare, label } = known(sides.find(Boolean));
    const speedUps = sides.flatMap((sheet) => sheet?.speedUps ?? []);
    return { id, title, compare, label, speedUps, rows: all('rows'), columns: all('columns'), sides };
  });
  const charted = tables.filter((table) => facetsOf(table).some((facet) => jointBars(table, facet).length > 0));
  return byPopularity(charted, ({ sides }) => sides.filter(Boolean).length);
}

/** One chart for each unit, of the cells that at least two runs tried to measure. A missing figure shows the reason. */
export function jointBars(table: JointTable, facet: string): Rows[] {
  const cells = placesIn(table, facet)
    .filter(({ at }) => table.sides.filter((sheet) => sheet?.result(...at) ?? sheet?.omission(...at)).length > 1)
    .map((place) => ({ ...place, results: table.sides.map((sheet) => sheet?.result(...place.at)) }));
  if (!cells.some(({ results }) => results.filter(Boolean).length > 1)) return [];
  const unitOf = ({ results }: (typeof cells)[number]): Unit | undefined => results.find(Boolean)?.unit;
  return distinct(cells.flatMap((cell) => unitOf(cell) ?? [])).map((unit) => ({
    kind: 'bars',
    unit,
    groups: cells
      .filter((cell) => unitOf(cell) === unit)
      .map(({ label, at, results }) => {
        const ranks = unit === 'ns' ? ranked(results) : [];
        const family = table.sides.map((sheet) => sheet?.family(...at)).find(Boolean);
        const gap = (side: number): string => table.sides[side]?.omission(...at)?.cause ?? 'not in this run';
        const marks = results.map((estimate, side) => ({
          name: LETTERS[side],
          estimate,
          family,
          series: table.sides.find(Boolean)?.series(at[1]),
          note: estimate ? ranks.at(side) : gap(side),
        }));
        return { label, marks };
      }),
  }));
}

/** The geometric mean of the times that every run has. Undefined if they share none. */
export function overall(rivals: readonly Rival[]): { count: number; bars: Rows } | undefined {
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
  const bars = means.map((estimate, side) => ({ label: rivals[side].name, detail: ranks[side], estimate }));
  return { count: shared.length, bars: oneBarEach('ns', bars) };
}
