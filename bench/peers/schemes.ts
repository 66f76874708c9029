// Ed25519, X25519 and BIP 340, and a long sum of points.
import { ed25519, schnorr, secp256k1, x25519, type Signer } from '../../ts/index.js';
import { bigintToBytes, equalBytes } from '../../ts/runtime/bytes.js';
import type { Table, TimedCell, Workload } from '../experiment.js';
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
import { PARTIES, cycled, fieldcurve, rotating } from './workloads.js';

const TERMS = 4096;
export const SIGNERS = { ed25519, schnorr };

const WORK = {
  'Ed25519 sign': ['ed25519', 'sign'],
  'Ed25519 verify': ['ed25519', 'verify'],
  X25519: ['x25519', 'ecdh'],
  'BIP-340 sign': ['schnorr', 'sign'],
  'BIP-340 verify': ['schnorr', 'verify'],
} as const;

/** Each is set against the other libraries' plain signing. */
const BY_SIGNER = {
  'Ed25519 signer': ['ed25519', 'Ed25519 sign'],
  'BIP-340 signer': ['schnorr', 'BIP-340 sign'],
} as const;
const SUM = 'secp256k1 sum';

/** A BIP-340 signature takes the message as its auxiliary bytes too, so every library must give the same one. */
export function schemeParties(name: SchemeName, count: number, keyCount = count): Party[] {
  const seeded = (length: number, seed: number): Uint8Array<ArrayBuffer>[] =>
    seededValues(length, secp256k1.params.n, seed).map((value) => bigintToBytes(value, 32));
  const [secrets, messages] = [cycled(seeded(keyCount, 1), count), seeded(count, 2)];
  const keys = secrets.map((secret) => ({ ed25519, x25519, schnorr })[name].getPublicKey(secret));
  return secrets.map((secretKey, i) => {
    const [message, next] = [messages[i], (i + 1) % count];
    const signature = name === 'schnorr' ? schnorr.sign(message, secretKey, message) : ed25519.sign(message, secretKey);
    const shared = name === 'x25519' ? x25519.ecdh(secrets[next], keys[i]) : message;
    return { secretKey, publicKey: keys[i], message, signature, peerKey: keys[next], shared };
  });
}

const partiesOf = remembered((name: SchemeName) => schemeParties(name, PARTIES));

async function callWorkload(peer: Peer, name: SchemeName, operation: Operation): Promise<Workload> {
  const [what, parties] = [`${peer.name}'s ${operation} on ${name}`, partiesOf(name)];
  const callFor = async (party: Party) => known((await known(peer.schemes?.[name])(party))[operation]);
  if (operation === 'verify') {
    const forged = await callFor({ ...parties[0], signature: parties[1].signature });
    requireAnswer(what, !(await forged()));
  }
  return rotating<Uint8Array | boolean>(what, await Promise.all(parties.map(callFor)), (answer, i) =>
    typeof answer === 'boolean'
      ? answer
      : equalBytes(answer, parties[i][operation === 'sign' ? 'signature' : 'shared']),
  );
}

function signerWorkload(name: keyof typeof SIGNERS): Workload {
  const parties = partiesOf(name);
  const calls = parties.map(({ secretKey, message }) => {
    const { sign } = SIGNERS[name].signer(secretKey) as Signer<[auxRand?: Uint8Array]>;
    return () => sign(message, name === 'schnorr' ? message : undefined);
  });
  return rotating(`a signer on ${name}`, calls, (signature, i) => equalBytes(signature, parties[i].signature));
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
  const layout = { rows: [...namesOf(WORK), ...namesOf(BY_SIGNER), SUM], columns, compare: 'columns' } as const;

  function workload(row: string, column: string): TimedCell['prepare'] | undefined {
    const peer = libraries[columns.indexOf(column)];
    if (row === SUM) return peer.sum && (() => sumWorkload(peer));
    if (row in BY_SIGNER)
      return peer === fieldcurve ? () => signerWorkload(BY_SIGNER[row as keyof typeof BY_SIGNER][0]) : undefined;
    const [name, operation] = WORK[row as keyof typeof WORK];
    return peer.schemes?.[name] && (() => callWorkload(peer, name, operation));
  }

  const ratios = table(
    {
      id: 'schemes-ratio',
      title: 'Ed25519, X25519, BIP-340 and sums: fieldcurve is this many times as fast',
      note: "A signer is set against each library's plain signing. Below 1 is a loss.",
      ...layout,
    },
    (row, column) => {
      const theirs = row in BY_SIGNER ? BY_SIGNER[row as keyof typeof BY_SIGNER][1] : row;
      const isOwn = theirs === row && column === fieldcurve.name;
      return !isOwn && workload(theirs, column)
        ? ratio(['schemes', theirs, column], ['schemes', row, fieldcurve.name])
        : undefined;
    },
  );
  const times = table(
    {
      id: 'schemes',
      title: 'Ed25519, X25519, BIP-340 and sums: time for one call or term',
      note:
        `The sum has ${TERMS} points, already decoded. A signer, libsodium.js and the platform sign with the public key ` +
        'at hand, where the others derive it from the secret each time.',
      ...layout,
    },
    (row, column) => {
      const prepare = workload(row, column);
      return prepare && timed(prepare);
    },
  );
  return [ratios, times];
}
