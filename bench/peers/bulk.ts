// Large batches of signatures, as people bring them: under many keys or few, and with bad ones among them.
import type { Workload, Table } from '../experiment.js';
import { p256 } from '../../ts/index.js';
import { namesOf, ratio, remembered, table, timed } from '../experiments/workloads/index.js';
import type { Party } from './peer.js';
import { SIGNERS, schemeParties } from './schemes.js';
import { curveParties, fieldcurve, rotating } from './workloads.js';

const BATCH = 1024;

interface Subject {
  readonly verifyMany: (items: readonly Party[]) => boolean[];
  /** `BATCH` signatures, under that many keys in turn. */
  readonly parties: (keys: number) => Party[];
  /** The table and the row of its single `verify`. */
  readonly single: readonly [table: string, row: string];
}

const ofScheme = (name: keyof typeof SIGNERS, row: string): Subject => ({
  verifyMany: (items) => SIGNERS[name].verifyMany(items),
  parties: remembered((keys: number) => schemeParties(name, BATCH, keys)),
  single: ['schemes', row],
});

const SUBJECTS = {
  'P-256': {
    verifyMany: (items) => p256.verifyMany(items),
    parties: remembered((keys: number) => curveParties(p256, BATCH, keys)),
    single: ['verify', 'P-256'],
  },
  Ed25519: ofScheme('ed25519', 'Ed25519 verify'),
  'BIP-340': ofScheme('schnorr', 'BIP-340 verify'),
} satisfies Record<string, Subject>;

/** The bad signatures are evenly spread, which spoils the most sums. */
const MIXES = {
  'All good': { keys: BATCH, bad: 0 },
  'One key': { keys: 1, bad: 0 },
  'Eight keys': { keys: 8, bad: 0 },
  'One bad': { keys: BATCH, bad: 1 },
  '1% bad': { keys: BATCH, bad: 10 },
};

function mixWorkload(row: keyof typeof SUBJECTS, column: keyof typeof MIXES): Workload {
  const [{ verifyMany, parties }, { keys, bad }] = [SUBJECTS[row], MIXES[column]];
  const forged = new Set(Array.from({ length: bad }, (_, i) => Math.floor(((i + 0.5) * BATCH) / bad)));
  const items = parties(keys).map((item, i) => (forged.has(i) ? { ...item, message: item.secretKey } : item));
  const areRight = (verdicts: boolean[]): boolean => items.every((_, i) => verdicts[i] === !forged.has(i));
  return { ...rotating(`verifyMany on ${row}`, [() => verifyMany(items)], areRight), operations: BATCH };
}

export function bulkTables(): Table[] {
  const layout = { rows: namesOf(SUBJECTS), columns: namesOf(MIXES), compare: 'columns' } as const;
  return [
    table({ id: 'batches-ratio', title: 'A large batch: times as fast as plain verify', ...layout }, (row, column) =>
      ratio([...SUBJECTS[row].single, fieldcurve.name], ['batches', row, column]),
    ),
    table(
      {
        id: 'batches',
        title: 'A large batch: time for one signature',
        note: `${BATCH} signatures in one call of verifyMany, each under its own key unless the column says otherwise.`,
        ...layout,
      },
      (row, column) => timed(() => mixWorkload(row, column)),
    ),
  ];
}
