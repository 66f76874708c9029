// One heat: a few ratios of `peers` or `sizes`, measured together. This is what runs inside the engine under test.
import { cellsByPriority, keyOf } from '../../bench/cells.js';
import type { CellAddress, Experiment, Table, Workload } from '../../bench/experiment.js';
import { sizes } from '../../bench/experiments/sizes/index.js';
import { ratio, table, timed } from '../../bench/experiments/workloads/index.js';
import { findingsOf, type Findings } from '../../bench/measure/findings.js';
import { Session } from '../../bench/measure/session.js';
import { Trial } from '../../bench/measure/trial.js';
import { peersExperiment } from '../../bench/peers/experiment.js';
import { productsWorkload } from '../../bench/peers/fields.js';
import type { Peer } from '../../bench/peers/peer.js';
import { PRIME_SIZE_CLASSES } from '../../ts/field/prime-constants.js';
import { isPrime } from '../../ts/runtime/primality.js';

export interface Heat {
  readonly ratios: readonly CellAddress[];
  /** A heat runs longer if it must, to get the rounds that an interval needs. */
  readonly seconds: number;
}

/** The share of a heat spent before it is timed, so that both sides reach the engine's best compiler. */
const WARM_UP = 0.3;

/** The experiment with only these ratios and the times behind them. */
export function narrowed(experiment: Experiment, ratios: readonly CellAddress[]): Experiment {
  const asked = new Set(ratios.map(keyOf));
  const inputs = cellsByPriority(experiment).flatMap(({ key, cell }) =>
    asked.has(key) && 'from' in cell ? cell.from : [],
  );
  const kept = new Set([...asked, ...inputs.map(keyOf)]);
  const tables = experiment.tables.map((table) => ({
    ...table,
    cells: table.cells.filter(({ row, column }) => kept.has(keyOf([table.id, row, column]))),
  }));
  return { ...experiment, tables, claims: [], races: [], measuredFirst: [] };
}

/** Within a class, every prime costs the same. So the step from one class to the next is what one more bit can cost. */
function sizeClassTables(): Table[] {
  const columns = PRIME_SIZE_CLASSES.map(({ bits }) => String(bits));
  const layout = { title: '', rows: ['mulMany'], columns, compare: 'rows' } as const;
  function largestPrime(bits: string): bigint {
    let p = (1n << BigInt(bits)) - 1n;
    while (!isPrime(p)) p -= 2n;
    return p;
  }
  return [
    table({ id: 'classes', ...layout }, (_, bits) => timed(() => productsWorkload(largestPrime(bits)))),
    table({ id: 'classes-ratio', ...layout, columns: columns.slice(1) }, (row, bits) =>
      ratio(['classes', row, columns[columns.indexOf(bits) - 1]], ['classes', row, bits]),
    ),
  ];
}

/** Every ratio that a target can name. */
export function withRatios(peers: readonly Peer[]): Experiment {
  const experiment = peersExperiment(peers);
  const [{ id, columns }] = sizes.tables;
  const families = table(
    { id: 'families-ratio', title: '', rows: ['extension'], columns, compare: 'rows' },
    (row, size) => ratio([id, 'special prime', size], [id, row, size]),
  );
  return {
    ...experiment,
    tables: [...experiment.tables, { ...sizes.tables[0], grows: false }, families, ...sizeClassTables()],
  };
}

async function warmUp(workloads: readonly Workload[], milliseconds: number): Promise<void> {
  for (const workload of workloads) {
    const end = performance.now() + milliseconds / workloads.length;
    while (performance.now() < end) await workload.run(1);
  }
}

export async function runHeat({ ratios, seconds }: Heat, peers: readonly Peer[]): Promise<Findings> {
  const experiment = narrowed(withRatios(peers), ratios);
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
