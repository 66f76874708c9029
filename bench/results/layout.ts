// Sets a run's flat results into tables, for the command and the page to draw.

import { keyOf, unitOf } from '../cells.js';
import type {
  CellAddress,
  Definition,
  Experiment,
  Family,
  Figures,
  PrintedFigures,
  Table,
  Unit,
} from '../experiment.js';
import { known } from '../known.js';
import { labelsOf, type Label } from '../wording/labels.js';
import type { ClaimResult, Omission, Result, Run } from './run.js';
import { recordIn } from './states.js';

/** An experiment without its code: plain data, which a page can show without loading any kernel. */
export interface Outline extends Omit<Experiment, 'tables'> {
  readonly tables: readonly TableOutline[];
}

export interface TableOutline extends Omit<Table, 'cells'> {
  /** The unit of each cell, by row and then column. */
  readonly units: readonly (readonly (Unit | null)[])[];
}

export interface Sheet extends Omit<TableOutline, 'units'> {
  readonly measured: boolean;
  readonly label: Label;
  result(row: string, column: string): Result | undefined;
  omission(row: string, column: string): Omission | undefined;
  unit(row: string, column: string): Unit;
  readonly family: (row: string, column: string) => Family | undefined;
  /** A column's place among the lesson's rivals, from 1. */
  readonly series: (column: string) => number | undefined;
}

export function outlineOf(experiment: Experiment): Outline {
  const tables = experiment.tables.map(({ cells, ...table }): TableOutline => {
    const unitAt = (row: string, column: string): Unit | null => {
      const cell = cells.find((candidate) => candidate.row === row && candidate.column === column);
      return cell ? unitOf(cell) : null;
    };
    return { ...table, units: table.rows.map((row) => table.columns.map((column) => unitAt(row, column))) };
  });
  return { ...experiment, tables };
}

/** Names may come from a file, so an inherited member such as "constructor" must not be found. */
function figureAt(figures: Figures, row: string, column: string): number | undefined {
  return Object.hasOwn(figures, row) && Object.hasOwn(figures[row], column) ? figures[row][column] : undefined;
}

export const printedAt = (set: PrintedFigures, row: string, column: string): number | undefined =>
  figureAt(set.values, row, column);

/** The corrected figure, or `undefined` if the printed one is not a mistake. */
export const correctedAt = (set: PrintedFigures, row: string, column: string): number | undefined =>
  figureAt(set.corrected ?? {}, row, column);

/** The figure to compute or chart with. */
export const meantAt = (set: PrintedFigures, row: string, column: string): number | undefined =>
  correctedAt(set, row, column) ?? printedAt(set, row, column);

export function printedByMachine(
  { tables }: { readonly tables: readonly Pick<Table, 'id' | 'printed'>[] },
  [table, row, column]: CellAddress,
): Map<string, number> {
  const figures = new Map<string, number>();
  for (const set of tables.find(({ id }) => id === table)?.printed ?? []) {
    const figure = meantAt(set, row, column);
    if (figure !== undefined) figures.set(set.machine, figure);
  }
  return figures;
}

/** The family of the first of these names that has one. */
export function familyOf({ lesson }: Outline, ...names: readonly string[]): Family | undefined {
  const families = lesson?.families ?? {};
  return names
    .filter((name) => Object.hasOwn(families, name))
    .map((name) => families[name])
    .at(0);
}

export const claimIn = (run: Run | undefined, id: string): ClaimResult | undefined =>
  run?.claims.find((claim) => claim.id === id);

export const definitionsIn = (run: Pick<Run, 'experiments'>, id: string): readonly Definition[] =>
  recordIn(run, id)?.definitions ?? [];

export const resultAt = ({ results }: Run, id: string, [table, row, column]: CellAddress): Result | undefined =>
  results.find((one) => one.row === row && one.column === column && one.table === table && one.experiment === id);

/** The outline as it stood when the run was measured. */
export function inWordsOf(run: Run | undefined, outline: Outline): Outline {
  const { id, lesson, tables } = outline;
  const words = run && recordIn(run, id)?.words;
  if (!words) return outline;
  return {
    ...outline,
    lesson: lesson && { ...lesson, since: words.since ?? lesson.since },
    tables: tables.map((table) => ({ ...table, ...words.tables[table.id] })),
  };
}

const union = (listed: readonly string[], found: readonly string[]): string[] => [...new Set([...listed, ...found])];

/** The outline's tables, widened by whatever else the run holds: it may come from other peers or a later version. */
export function sheetsOf(outline: Outline, run: Run | undefined): Sheet[] {
  const own = <T extends Result | Omission>(items: readonly T[] = []): Map<string, T> =>
    new Map(
      items
        .filter(({ experiment }) => experiment === outline.id)
        .map((item) => [keyOf([item.table, item.row, item.column]), item]),
    );
  const [results, omitted] = [own(run?.results), own(run?.omitted)];
  const byTable = new Map<string, Result[]>(outline.tables.map(({ id }) => [id, []]));
  for (const result of results.values()) {
    if (!byTable.has(result.table)) byTable.set(result.table, []);
    known(byTable.get(result.table)).push(result);
  }

  return [...byTable].map(([id, found]) => {
    const blank: TableOutline = { id, title: id, rows: [], columns: [], units: [], compare: 'rows' };
    const { units, ...table } = outline.tables.find((candidate) => candidate.id === id) ?? blank;
    const result = (row: string, column: string) => results.get(keyOf([id, row, column]));
    const omission = (row: string, column: string) => omitted.get(keyOf([id, row, column]));
    const rows = union(
      table.rows,
      found.map(({ row }) => row),
    );
    const columns = union(
      table.columns,
      found.map(({ column }) => column),
    );
    // A measured table drops the rows and columns that its run never had, such as a library that was not installed.
    const shows = (row: string, column: string): boolean =>
      found.length === 0 ||
      (result(row, column) ?? omission(row, column)) !== undefined ||
      (table.printed ?? []).some((set) => printedAt(set, row, column) !== undefined);
    return {
      ...table,
      rows: rows.filter((row) => columns.some((column) => shows(row, column))),
      columns: columns.filter((column) => rows.some((row) => shows(row, column))),
      // For a ratio that is not in the outline, we do not know whether more is faster, so it gets no bar either.
      speedUps: union(
        table.speedUps ?? [],
        found.flatMap(({ column, unit }) => (unit === 'ratio' && !table.columns.includes(column) ? column : [])),
      ),
      measured: found.length > 0,
      label: labelsOf(outline),
      result,
      omission,
      family: (row, column) => result(row, column)?.family ?? familyOf(outline, row, column),
      series: (column) => (outline.lesson?.rivals ?? []).indexOf(column) + 1 || undefined,
      unit: (row, column) =>
        result(row, column)?.unit ??
        units[table.rows.indexOf(row)]?.[table.columns.indexOf(column)] ??
        units.flat().find(Boolean) ??
        'ns',
    };
  });
}
