// Short ways to write an experiment's tables.
import type { KernelName } from '../../../ts/runtime/features.js';
import type { Cell, CellAddress, DerivedCell, PrintedFigures, Table, TimedCell } from '../../experiment.js';

type Unplaced<Kind> = Kind extends Cell ? Omit<Kind, 'row' | 'column'> : never;
export type Content = Unplaced<Cell>;

/** A table whose cells come from a function of their place. It gives `undefined` for a gap. */
export function table<Row extends string, Column extends string>(
  layout: Omit<Table, 'cells'> & { readonly rows: readonly Row[]; readonly columns: readonly Column[] },
  content: (row: Row, column: Column) => Content | undefined,
): Table {
  const rows: readonly Row[] = layout.rows;
  const columns: readonly Column[] = layout.columns;
  const cells = rows.flatMap((row) =>
    columns.flatMap((column) => {
      const cell = content(row, column);
      return cell ? [{ ...cell, row, column }] : [];
    }),
  );
  return { ...layout, cells };
}

export const namesOf = <Name extends string>(entries: Readonly<Record<Name, unknown>>): Name[] =>
  Object.keys(entries) as Name[];

export const timed = (prepare: TimedCell['prepare'], needs: KernelName = 'scalar'): Content => ({
  kind: 'time',
  needs,
  prepare,
});

export const ratio = (top: CellAddress, bottom: CellAddress): Unplaced<DerivedCell> => ({
  kind: 'derived',
  unit: 'ratio',
  from: [top, bottom],
  derive: ([a, b]) => a / b,
});

/** A multiple of a time that another table measures. */
export const multipleOf = (from: CellAddress, factor: number): Content => ({
  kind: 'derived',
  unit: 'ns',
  from: [from],
  derive: ([time]) => factor * time,
});

/** The lowest of some times, remarking on which it was. */
export function fastest(candidates: Readonly<Record<string, CellAddress>>): Unplaced<DerivedCell> {
  return {
    kind: 'derived',
    unit: 'ns',
    from: Object.values(candidates),
    derive: (times) => Math.min(...times),
    remark: (times) => Object.keys(candidates)[times.indexOf(Math.min(...times))],
  };
}

export const MICROSECONDS = 1e3;
export const MILLISECONDS = 1e6;

/** A paper's rows as it prints them, times `scale`. `undefined` leaves a gap. */
export function printedValues(
  columns: readonly string[],
  rows: Readonly<Record<string, readonly (number | undefined)[]>>,
  scale: number | ((column: string) => number) = 1,
): PrintedFigures['values'] {
  const scaled = (value: number, column: string): number =>
    Number((value * (typeof scale === 'number' ? scale : scale(column))).toPrecision(12));
  const named = (values: readonly (number | undefined)[]): [string, number][] =>
    values.flatMap((value, i) => (value === undefined ? [] : [[columns[i], scaled(value, columns[i])]]));
  return Object.fromEntries(Object.entries(rows).map(([row, values]) => [row, Object.fromEntries(named(values))]));
}
