// The cells of every experiment, as far as this engine runs them.
import { cellsByPriority } from '../../bench/cells.js';
import { experiments } from '../../bench/experiments/index.js';
import { runsHere } from '../../ts/runtime/features.js';

const cells = experiments.flatMap((experiment) =>
  cellsByPriority(experiment)
    .filter(({ cell }) => runsHere(cell.needs ?? 'scalar'))
    .map(({ key, cell }) => ({ key: `${experiment.id} ${key}`, cell })),
);

export const timedCells = cells.filter(({ cell }) => cell.kind === 'time');
export const countedCells = cells.filter(({ cell }) => cell.kind === 'count');
