// Finding an experiment's cells by address, and ranking them by how much its claims depend on them.

import { FieldcurveError } from '../ts/runtime/error.js';
import type { Cell, CellAddress, ClaimTest, Experiment, Unit } from './experiment.js';
import type { Place } from './results/run.js';

export function unitOf(cell: Cell): Unit {
  if (cell.kind === 'derived') return cell.unit;
  return cell.kind === 'time' ? 'ns' : 'count';
}

export interface Located<Kind extends Cell = Cell> {
  readonly key: string;
  readonly address: CellAddress;
  readonly cell: Kind;
  /** Whether a verdict rests on it, or its experiment lists it in `measuredFirst`. */
  readonly decisive: boolean;
}

export function keyOf(address: readonly string[]): string {
  return JSON.stringify(address);
}

/** A cell's key within a whole run. */
export const placeKey = ({ experiment, table, row, column }: Place): string => keyOf([experiment, table, row, column]);

export function addressesIn(test: ClaimTest): CellAddress[] {
  return 'count' in test ? [test.count] : [test.lower, test.higher];
}

/** Every cell: those behind the verdicts, the races and the retests, then the rest in the order of the tables. */
export function cellsByPriority(experiment: Experiment): Located[] {
  const cells = new Map<string, Omit<Located, 'decisive'>>();
  for (const table of experiment.tables) {
    for (const cell of table.cells) {
      const address = [table.id, cell.row, cell.column] as const;
      cells.set(keyOf(address), { key: keyOf(address), address, cell });
    }
  }

  const ranked = new Map<string, Located>();
  const rank = (address: CellAddress, decisive: boolean): void => {
    const found = cells.get(keyOf(address));
    if (!found) throw new FieldcurveError('INVALID_ARGUMENT', `${experiment.id} has no cell at ${keyOf(address)}.`);
    if (ranked.has(found.key)) return;
    // Inputs come first, so that a derived cell can be worked out in one pass over this order.
    if (found.cell.kind === 'derived') found.cell.from.forEach((input) => rank(input, decisive));
    ranked.set(found.key, { ...found, decisive });
  };

  const tests = experiment.claims.flatMap((claim) => claim.tests);
  const retests = experiment.claims.flatMap((claim) => claim.retest?.tests ?? []);
  const entrants = (experiment.races ?? []).flatMap((race) => race.entrants);
  for (const address of tests.flatMap(addressesIn)) rank(address, true);
  for (const address of experiment.measuredFirst ?? []) rank(address, true);
  for (const { times } of entrants) for (const address of times) rank(address, false);
  for (const address of retests.flatMap(addressesIn)) rank(address, false);
  for (const { address } of cells.values()) rank(address, false);
  return [...ranked.values()];
}
