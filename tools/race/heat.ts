// A heat is a few ratios, measured together in a new process or worker. This is what runs inside the engine under test.
import { cellsByPriority, keyOf } from '../../bench/cells.js';
import { describeDevice } from '../../bench/device.js';
import type { CellAddress, Experiment, Workload } from '../../bench/experiment.js';
import { findingsOf, type Findings } from '../../bench/measure/findings.js';
import { Session } from '../../bench/measure/session.js';
import { Trial } from '../../bench/measure/trial.js';
import type { Peer } from '../../bench/peers/peer.js';
import { p256 } from '../../ts/index.js';
import { withRatios } from './ratios.js';

export interface Heat {
  readonly ratios: readonly CellAddress[];
  /** A heat runs longer if it must, to get the rounds that an interval needs. */
  readonly seconds: number;
}

export interface HeatResult extends Findings {
  readonly engine: string;
  /** The kernel that this engine gives a prime curve. */
  readonly kernel: string;
}

/** The share of a heat spent before it is timed, so that both sides reach the engine's best compiler. */
const WARM_UP = 0.3;

/** The experiment with only these ratios and the times behind them. */
export function narrowed(experiment: Experiment, ratios: readonly CellAddress[]): Experiment {
  const plain = { ...experiment, claims: [], races: [], measuredFirst: [] };
  const needed = cellsByPriority({ ...plain, measuredFirst: ratios }).filter(({ decisive }) => decisive);
  const kept = new Set(needed.map(({ key }) => key));
  const tables = experiment.tables.map((table) => ({
    ...table,
    cells: table.cells.filter(({ row, column }) => kept.has(keyOf([table.id, row, column]))),
  }));
  return { ...plain, tables };
}

async function warmUp(workloads: readonly Workload[], milliseconds: number): Promise<void> {
  for (const workload of workloads) {
    const end = performance.now() + milliseconds / workloads.length;
    while (performance.now() < end) await workload.run(1);
  }
}

export async function runHeat({ ratios, seconds }: Heat, peers: readonly Peer[]): Promise<HeatResult> {
  const experiment = narrowed(withRatios(peers), ratios);
  const cells = cellsByPriority(experiment);

  const workloads: Workload[] = [];
  for (const { cell } of cells) if (cell.kind === 'time') workloads.push(await cell.prepare());
  await warmUp(workloads, WARM_UP * seconds * 1000);

  const deadline = (1 - WARM_UP) * seconds * 1000;
  const plan = { deadline, lastCall: Infinity, lastDecisiveCall: Infinity, rounds: 201, longestBatch: 3, simd: true };
  const trial = new Trial(new Session({}, () => undefined), plan);
  await trial.run(cells, () => undefined);
  return { ...findingsOf(experiment, cells, trial), engine: describeDevice().engine, kernel: p256.kernels.secret };
}
