// Ed25519, X25519 and BIP 340, their batches, and a long sum of points.
import { ed25519, schnorr, secp256k1, x25519 } from '../../ts/index.js';
import { bigintToBytes, equalBytes } from '../../ts/runtime/bytes.js';
import type { Table, Workload } from '../experiment.js';
import { known } from '../known.js';
import {
  namesOf,
  ratio,
  remembered,
  requireAnswer,
  seededValues,
  table,
  timed,
} from '../experiments/workloads/index.js';
import type { Operation, Party, Peer, SchemeName } from './peer.js';
import { PARTIES, fieldcurve, rotating } from './workloads.js';

const BATCH = 1024;
const TERMS = 4096;
const SIGNERS = { ed25519, schnorr };

const WORK = {
  'Ed25519 sign': ['ed25519', 'sign'],
  'Ed25519 verify': ['ed25519', 'verify'],
  X25519: ['x25519', 'ecdh'],
  'BIP-340 sign': ['schnorr', 'sign'],
  'BIP-340 verify': ['schnorr', 'verify'],
} as const;

const BATCHES = {
  'Ed25519 batch': ['ed25519', 'Ed25519 verify'],
  'BIP-340 batch': ['schnorr', 'BIP-340 verify'],
} as const;
const SUM = 'secp256k1 sum';

/** A BIP-340 signature takes the message as its auxiliary bytes too, so every library must give the same one. */
function makeParties(name: SchemeName, count: number): Party[] {
  const [secrets, messages] = [1, 2].map((seed) =>
    seededValues(count, secp256k1.params.n, seed).map((value) => bigintToBytes(value, 32)),
  );
  const keys = secrets.map((secret) => ({ ed25519, x25519, schnorr })[name].getPublicKey(secret));
  return secrets.map((secretKey, i) => {
    const [message, next] = [messages[i], (i + 1) % count];
    const signature = name === 'schnorr' ? schnorr.sign(message, secretKey, message) : ed25519.sign(message, secretKey);
    const shared = name === 'x25519' ? x25519.ecdh(secrets[next], keys[i]) : message;
    return { secretKey, publicKey: keys[i], message, signature, peerKey: keys[next], shared };
  });
}

const partiesOf = remembered((name: SchemeName) => makeParties(name, PARTIES));

function callWorkload(peer: Peer, name: SchemeName, operation: Operation): Workload {
  const [what, parties] = [`${peer.name}'s ${operation} on ${name}`, partiesOf(name)];
  const callFor = (party: Party): (() => Uint8Array | boolean) => known(peer.schemes?.[name]?.(party)[operation]);
  if (operation === 'verify') requireAnswer(what, !callFor({ ...parties[0], signature: parties[1].signature })());
  return rotating(what, parties.map(callFor), (answer, i) =>
    typeof answer === 'boolean'
      ? answer
      : equalBytes(answer, parties[i][operation === 'sign' ? 'signature' : 'shared']),
  );
}

function batchWorkload(name: keyof typeof SIGNERS): Workload {
  const [what, items] = [`verifyMany on ${name}`, makeParties(name, BATCH)];
  const forged = SIGNERS[name].verifyMany([{ ...items[0], message: items[1].message }, ...items.slice(1, PARTIES)]);
  requireAnswer(what, forged.lastIndexOf(false) === 0);
  return {
    ...rotating(what, [() => SIGNERS[name].verifyMany(items).every(Boolean)], (valid) => valid),
    operations: BATCH,
  };
}

/** The points are small multiples of one, so the answer is a single multiplication. */
const terms = remembered((count: number) => {
  const { Point, params } = secp256k1;
  const [start, ...scalars] = seededValues(count + 1, params.n);
  const points = [Point.BASE.multiplyUnsafe(start)];
  while (points.length < count) points.push(points[points.length - 1].add(points[0]));
  const answer = points[0].multiplyUnsafe(scalars.reduce((sum, k, i) => sum + k * BigInt(i + 1), 0n)).toBytes();
  return { encoded: points.map((point) => point.toBytes(false)), scalars, answer };
});

function sumWorkload(peer: Peer): Workload {
  const { encoded, scalars, answer } = terms(TERMS);
  const sum = known(peer.sum)(encoded, scalars);
  return { ...rotating(`${peer.name}'s sum`, [sum], (bytes) => equalBytes(bytes, answer)), operations: TERMS };
}

export function schemeTables(peers: readonly Peer[]): Table[] {
  const libraries = [fieldcurve, ...peers].filter(({ schemes }) => schemes);
  const columns = libraries.map(({ name }) => name);
  const layout = { rows: [...namesOf(WORK), ...namesOf(BATCHES), SUM], columns, compare: 'columns' } as const;

  function workload(row: string, column: string): (() => Workload) | undefined {
    const peer = libraries[columns.indexOf(column)];
    if (row === SUM) return peer.sum && (() => sumWorkload(peer));
    if (row in BATCHES)
      return peer === fieldcurve ? () => batchWorkload(BATCHES[row as keyof typeof BATCHES][0]) : undefined;
    const [name, operation] = WORK[row as keyof typeof WORK];
    return peer.schemes?.[name] && (() => callWorkload(peer, name, operation));
  }

  const ratios = table(
    {
      id: 'schemes-ratio',
      title: 'Ed25519, X25519, BIP-340 and sums: fieldcurve is this many times as fast',
      note: "A batch is set against each library's single verify. Below 1 is a loss.",
      ...layout,
    },
    (row, column) => {
      const theirs = row in BATCHES ? BATCHES[row as keyof typeof BATCHES][1] : row;
      const isOwn = theirs === row && column === fieldcurve.name;
      return !isOwn && workload(theirs, column)
        ? ratio(['schemes', theirs, column], ['schemes', row, fieldcurve.name])
        : undefined;
    },
  );
  const times = table(
    {
      id: 'schemes',
      title: 'Ed25519, X25519, BIP-340 and sums: time for one call, signature or term',
      note:
        `A batch is ${BATCH} signatures, each under its own key, and the sum has ${TERMS} points, already decoded. ` +
        'libsodium.js signs with its public key at hand, where the others derive it from the secret each time.',
      ...layout,
    },
    (row, column) => {
      const prepare = workload(row, column);
      return prepare && timed(prepare);
    },
  );
  return [ratios, times];
}
