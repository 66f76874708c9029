// One heat: a few ratios of one experiment, measured together. This is what runs inside the engine under test.
import type { Curve } from '../../../ts/index.js';
import { cellsByPriority, keyOf } from '../../cells.js';
import type { CellAddress, Experiment, Workload } from '../../experiment.js';
import { findingsOf, type Findings } from '../../measure/findings.js';
import { Session } from '../../measure/session.js';
import { Trial } from '../../measure/trial.js';
import { peersExperiment } from '../../peers/experiment.js';
import type { Peer } from '../../peers/peer.js';
import { releasedExperiment } from '../../peers/released.js';

export interface Heat {
  readonly experiment: 'peers' | 'released';
  readonly ratios: readonly CellAddress[];
  /** A heat runs longer if it must, to get the rounds that an interval needs. */
  readonly seconds: number;
}

/** What differs between Node and a browser, or comes from outside the clone. */
export interface Rivals {
  readonly loadPeers: () => Promise<Peer[]>;
  readonly getReleased: (name: string) => Curve;
}

/** The share of a heat spent before it is timed, so that both sides reach the engine's best compiler. */
const WARM_UP = 0.3;

/** The experiment with only these ratios and the times behind them. */
function narrowed(experiment: Experiment, ratios: readonly CellAddress[]): Experiment {
  const asked = new Set(ratios.map(keyOf));
  const inputs = cellsByPriority(experiment).flatMap(({ key, cell }) =>
    asked.has(key) && 'from' in cell ? cell.from : [],
  );
  const kept = new Set([...asked, ...inputs.map(keyOf)]);
  const tables = experiment.tables.map((table) => ({
    ...table,
    cells: table.cells.filter(({ row, column }) => kept.has(keyOf([table.id, row, column]))),
  }));
  return { ...experiment, tables };
}

async function warmUp(workloads: readonly Workload[], milliseconds: number): Promise<void> {
  for (const workload of workloads) {
    const end = performance.now() + milliseconds / workloads.length;
    while (performance.now() < end) await workload.run(1);
  }
}

export async function runHeat({ experiment: id, ratios, seconds }: Heat, rivals: Rivals): Promise<Findings> {
  const rows = [...new Set(ratios.map(([, row]) => row))];
  const whole =
    id === 'peers' ? peersExperiment(await rivals.loadPeers()) : releasedExperiment(rivals.getReleased, rows);
  const experiment = narrowed(whole, ratios);
  const cells = cellsByPriority(experiment);

  const workloads: Workload[] = [];
  for (const { cell } of cells) if (cell.kind === 'time') workloads.push(await cell.prepare());
  await warmUp(workloads, WARM_UP * seconds * 1000);

  const deadline = (1 - WARM_UP) * seconds * 1000;
  const plan = { deadline, lastCall: Infinity, lastDecisiveCall: Infinity, rounds: 201, longestBatch: 3, simd: true };
  const trial = new Trial(new Session({}, () => undefined), plan);
  await trial.run(cells, () => undefined);
  return findingsOf(experiment, cells, trial);
}
