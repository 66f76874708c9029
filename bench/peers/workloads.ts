// Whole public calls on rotating keys, so that no cache of a key or a point helps.
import type { Curve } from '../../ts/curve/curve.js';
import { ed25519, schnorr, secp256k1, x25519 } from '../../ts/index.js';
import { bigintToBytes, equalBytes } from '../../ts/runtime/bytes.js';
import { byteLength } from '../../ts/runtime/integers.js';
import type { Workload } from '../experiment.js';
import { known } from '../known.js';
import { remembered, requireAnswer, seededValues } from '../experiments/workloads/index.js';
import { nobleShaped, type Calls, type Operation, type Party, type Peer } from './peer.js';

export const PARTIES = 64;

/** The values in turn, until there are `count`. */
export const cycled = <T>(values: readonly T[], count: number): T[] =>
  Array.from({ length: count }, (_, i) => values[i % values.length]);

export function curveParties(curve: Curve, count: number, keys = count): Party[] {
  const { n } = curve.params;
  const secrets = cycled(seededValues(keys, n), count);
  const messages = seededValues(count, 1n << 256n, 2).map((value) => bigintToBytes(value, 32));
  const secretKeys = secrets.map((secret) => bigintToBytes(secret, byteLength(n)));
  const publicKeys = secretKeys.map((secretKey) => curve.getPublicKey(secretKey, false));
  return secretKeys.map((secretKey, i) => {
    const next = (i + 1) % count;
    // From the base point's table, which shares no method with ECDH.
    const shared = curve.Point.BASE.multiplyUnsafe(secrets[i] * secrets[next]).toBytes();
    const [publicKey, peerKey, message] = [publicKeys[i], publicKeys[next], messages[i]];
    return {
      secretKey,
      publicKey,
      message,
      signature: curve.sign(message, secretKey),
      peerKey,
      shared: shared.slice(1),
    };
  });
}

export const partiesOn = remembered((curve: Curve): Party[] => curveParties(curve, PARTIES));

export const fieldcurve: Peer = {
  name: 'fieldcurve',
  has: () => true,
  calls: (curve, { secretKey, publicKey, message, signature, peerKey }) => ({
    sign: () => curve.sign(message, secretKey),
    verify: () => curve.verify(signature, message, publicKey),
    ecdh: () => curve.ecdh(secretKey, peerKey),
  }),
  schemes: nobleShaped({ ed25519, schnorr, ecdh: x25519.ecdh }),
  sum(encoded, scalars) {
    const points = encoded.map(secp256k1.Point.fromBytes);
    return () => secp256k1.Point.msmUnsafe(points, scalars).toBytes();
  },
};

/** Runs the calls in turn, going on from where the last batch stopped. The check is of the latest answer. */
export function rotating<Answer>(
  what: string,
  calls: readonly (() => Answer | Promise<Answer>)[],
  isRight: (answer: Answer, index: number) => boolean,
): Workload {
  let index = 0;
  let answer: Answer;
  const run = async (count: number): Promise<void> => {
    for (; count > 0; count--) {
      const result = calls[(index = (index + 1) % calls.length)]();
      answer = result instanceof Promise ? await result : result;
    }
  };
  return {
    run,
    async check() {
      await run(1);
      requireAnswer(what, isRight(answer, index));
    },
  };
}

const callsOf = remembered((peer: Peer) =>
  remembered((curve: Curve): Promise<Calls[]> =>
    Promise.all(partiesOn(curve).map(async (one) => known(peer.calls)(curve, one))),
  ),
);

/** A verifier has to refuse the next party's signature too, or one that always said yes would pass. */
export async function callWorkload(peer: Peer, curve: Curve, operation: Operation): Promise<Workload> {
  const what = `${peer.name}'s ${operation} on ${curve.name}`;
  const parties = partiesOn(curve);
  if (operation === 'verify') {
    const forged = await known(peer.calls)(curve, { ...parties[0], signature: parties[1].signature });
    requireAnswer(what, !(await forged.verify()));
  }
  const calls = (await callsOf(peer)(curve)).map((own) => own[operation]);
  return rotating<Uint8Array | boolean>(what, calls, (answer, i) => {
    const { message, publicKey, shared } = parties[i];
    if (typeof answer === 'boolean') return answer;
    return operation === 'sign'
      ? curve.verify(answer, message, publicKey, { lowS: false })
      : equalBytes(answer, shared);
  });
}

/** That many signatures, each under its own key, in one call. */
export function batchWorkload(curve: Curve, batchCurve: Curve, count = PARTIES): Workload {
  const items = count === PARTIES ? partiesOn(curve) : curveParties(curve, count);
  const forged = items.map((item, i) => (i % 5 ? item : { ...item, message: item.signature }));
  const what = `verifyMany on ${curve.name}`;
  requireAnswer(
    what,
    batchCurve.verifyMany(forged).every((valid, i) => valid === (forged[i] === items[i])),
  );
  const all = (): boolean => batchCurve.verifyMany(items).every(Boolean);
  return { ...rotating(what, [all], (valid) => valid), operations: count };
}

/** The parties' messages under `keys` precomputed keys in turn. Each change of key copies its table in. */
export function precomputedWorkload(curve: Curve, keys: number): Workload {
  const parties = partiesOn(curve);
  const points = parties.slice(0, keys).map(({ publicKey }) => curve.Point.fromBytes(publicKey).precompute());
  const calls = parties.map(({ message }, i) => {
    const signature = curve.sign(message, parties[i % keys].secretKey);
    return () => curve.verify(signature, message, points[i % keys]);
  });
  // A key's first use builds its table, which is not what is timed.
  for (const call of calls) call();
  return rotating(`verify with a precomputed key on ${curve.name}`, calls, (valid) => valid);
}
