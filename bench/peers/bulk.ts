// Work in bulk: large batches of signatures.
import { p256 } from '../../ts/index.js';
import type { Table } from '../experiment.js';
import { ratio, table, timed } from '../experiments/workloads/index.js';
import type { Peer } from './peer.js';
import { batchWorkload, fieldcurve } from './workloads.js';

const BATCH = 256;

export function bulkTables(peers: readonly Peer[]): Table[] {
  const layout = { rows: ['P-256'], compare: 'columns' } as const;
  const verifiers = [fieldcurve, ...peers].filter((peer) => peer.has(p256));
  return [
    table(
      {
        id: 'batch-ratio',
        title: "A large batch: verifyMany is this many times as fast as each library's verify",
        columns: verifiers.map(({ name }) => name),
        ...layout,
      },
      (row, column) => ratio(['verify', row, column], ['batch', row, 'verifyMany']),
    ),
    table(
      {
        id: 'batch',
        title: 'A large batch: time for one signature',
        note: `${BATCH} signatures, each under its own key.`,
        columns: ['verifyMany'],
        ...layout,
      },
      () => timed(() => batchWorkload(p256, p256, BATCH)),
    ),
  ];
}
