// fieldcurve against other libraries, and its batch and precomputed verification against its plain one.
import type { Curve } from '../../ts/curve/curve.js';
import { brainpoolP256r1, defineCurve, getCurve, primeField } from '../../ts/index.js';
import type { CellAddress, Experiment, Table, Workload } from '../experiment.js';
import { namesOf, ratio, table, timed } from '../experiments/workloads/index.js';
import { bulkTables } from './bulk.js';
import { fieldTables } from './fields.js';
import { groupTables } from './groups.js';
import type { Operation, Peer } from './peer.js';
import { schemeTables } from './schemes.js';
import { PARTIES, batchWorkload, callWorkload, fieldcurve, precomputedWorkload } from './workloads.js';
import { lesson } from './lesson.js';

export const TUNED_CURVES = [
  ...['P-192', 'P-224', 'P-256', 'P-384', 'P-521', 'secp256k1'],
  ...['brainpoolP256r1', 'brainpoolP384r1', 'brainpoolP512r1'],
  ...[163, 233, 283, 409, 571].flatMap((degree) => [`K-${degree}`, `B-${degree}`]),
];

export const CUSTOM = 'Custom, 256 bits';
const TITLES: Record<Operation, string> = { sign: 'Signing', verify: 'Verifying', ecdh: 'ECDH' };

function operationTables(operation: Operation, peers: readonly Peer[], curves: ReadonlyMap<string, Curve>): Table[] {
  const rows = [...curves.keys()];
  const libraries = [fieldcurve, ...peers];
  const entry = (row: string, column: string): { peer: Peer; curve: Curve } | undefined => {
    const [peer, curve] = [libraries.find(({ name }) => name === column), curves.get(row)];
    return peer && curve && peer.has(curve) ? { peer, curve } : undefined;
  };
  const times = table(
    {
      id: operation,
      title: `${TITLES[operation]}: time of one call`,
      note:
        `Bytes in and bytes out, with hashing and validation, on ${PARTIES} keys in turn. Public keys are ` +
        'uncompressed, and node:crypto and WebCrypto have theirs already parsed. The custom curve is ' +
        "brainpoolP256r1's parameters, given to each library as a curve it does not know.",
      rows,
      columns: libraries.map(({ name }) => name),
      compare: 'columns',
    },
    (row, column) => {
      const found = entry(row, column);
      return found && timed(() => callWorkload(found.peer, found.curve, operation));
    },
  );
  const ratios = table(
    {
      id: `${operation}-ratio`,
      title: `${TITLES[operation]}: fieldcurve is this many times as fast`,
      note: 'Below 1 is a loss.',
      rows,
      columns: peers.map(({ name }) => name),
      speedUps: peers.map(({ name }) => name),
      compare: 'columns',
    },
    (row, column) =>
      entry(row, column) && { ...ratio([operation, row, column], [operation, row, fieldcurve.name]), judged: true },
  );
  return peers.length > 0 ? [ratios, times] : [times];
}

const SHORTCUTS = {
  verifyMany: (curve) => batchWorkload(curve, curve),
  'verifyMany, SIMD': (curve) => batchWorkload(curve, curve.using('simd')),
  'verifyMany, scalar': (curve) => batchWorkload(curve, curve.using('scalar')),
  'One precomputed key': (curve) => precomputedWorkload(curve, 1),
  '64 precomputed keys': (curve) => precomputedWorkload(curve, PARTIES),
} satisfies Record<string, (curve: Curve) => Workload>;

function shortcutTables(rows: readonly string[]): Table[] {
  const layout = { rows, columns: namesOf(SHORTCUTS), compare: 'columns' } as const;
  const plain = (row: string): CellAddress => ['verify', row, fieldcurve.name];
  return [
    table(
      {
        id: 'shortcuts-ratio',
        title: 'Faster ways to verify: times as fast as plain verify',
        ...layout,
        speedUps: layout.columns,
      },
      (row, column) => ratio(plain(row), ['shortcuts', row, column]),
    ),
    table(
      {
        id: 'shortcuts',
        title: 'Faster ways to verify: time for one signature',
        note: `A batch is ${PARTIES} signatures under ${PARTIES} keys. Building a key's table is not timed.`,
        ...layout,
      },
      (row, column) => timed(() => SHORTCUTS[column](getCurve(row)), column.endsWith('SIMD') ? 'simd' : 'scalar'),
    ),
  ];
}

/** Native code is tuned hardest for P-256, and most often beats us at its ECDH. A run short of time must still show that. */
function likelyLosses(calls: readonly Table[]): CellAddress[] {
  return calls
    .toReversed()
    .filter(({ speedUps }) => speedUps)
    .flatMap(({ id, cells }) =>
      cells.filter(({ row }) => row === 'P-256').map(({ row, column }): CellAddress => [id, row, column]),
    );
}

/** Given its curves, as on the page, it also leaves out the bulk work, whose calls are too long for a phone's minute. */
export function peersExperiment(peers: readonly Peer[], curveNames?: readonly string[]): Experiment {
  const curves = new Map((curveNames ?? TUNED_CURVES).map((name) => [name, getCurve(name)]));
  curves.set(CUSTOM, defineCurve({ ...brainpoolP256r1.params, field: primeField(brainpoolP256r1.field.order) }));
  const callers = peers.filter(({ calls }) => calls);
  const calls = namesOf(TITLES).flatMap((operation) => operationTables(operation, callers, curves));
  return {
    id: 'peers',
    title: 'Other libraries',
    lesson,
    question:
      'How fast is fieldcurve beside the other ways to sign, verify and agree a key here? Every library makes its ' +
      'ordinary public calls on the same keys and messages, in shuffled rounds, and is checked before and after.',
    tables: [
      ...calls,
      ...shortcutTables(['P-256', 'secp256k1'].filter((name) => curves.has(name))),
      ...(curveNames ? [] : [...schemeTables(peers), ...bulkTables(), ...groupTables(peers), ...fieldTables(peers)]),
    ],
    labels: { 'verifyMany, scalar': 'verifyMany, scalar code' },
    claims: [],
    measuredFirst: likelyLosses(calls),
    anyMemory: true,
  };
}
