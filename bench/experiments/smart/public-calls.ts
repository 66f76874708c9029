// What a program pays for each protocol: bytes in and out, with hashing, key validation and constant time.
import type { Curve } from '../../../ts/curve/curve.js';
import { bigintToBytes } from '../../../ts/runtime/bytes.js';
import { byteLength } from '../../../ts/runtime/integers.js';
import type { Workload } from '../../experiment.js';
import { libraryReference, namesOf, remembered, requireAnswer, sameValues } from '../workloads/index.js';
import { seededValues, table, timed } from '../workloads/index.js';
import { CURVES } from './contenders.js';

const KEYS = 8;

/** Seeded keys, messages and signatures for `KEYS` parties, looked up by a number modulo `KEYS`. */
const partiesOn = remembered((curve: Curve) => {
  const parties = seededValues(KEYS, curve.params.n).map((secret, i) => {
    const secretKey = bigintToBytes(secret, byteLength(curve.params.n));
    const message = new Uint8Array(32).fill(i);
    const publicKey = curve.getPublicKey(secretKey, false);
    return { secret, secretKey, publicKey, message, signature: curve.sign(message, secretKey) };
  });
  return (i: number) => parties[i % KEYS];
});

/** Goes round the parties, so that no call repeats the one before. */
function rotating<Result>(name: string, call: (i: number) => Result, isRight: (result: Result) => boolean): Workload {
  let next = 0;
  return {
    run(count) {
      for (let i = 0; i < count; i++) call((next = (next + 1) % KEYS));
    },
    check: () => requireAnswer(name, isRight(call(0))),
  };
}

const CALLS = {
  sign(curve: Curve): Workload {
    const party = partiesOn(curve);
    return rotating(
      'sign',
      (i) => curve.sign(party(i).message, party(i).secretKey),
      (signature) => curve.verify(signature, party(0).message, party(0).publicKey),
    );
  },
  verify(curve: Curve): Workload {
    const party = partiesOn(curve);
    return rotating(
      'verify',
      (i) => curve.verify(party(i).signature, party(i).message, party(i).publicKey),
      (accepted) => accepted && !curve.verify(party(0).signature, party(1).message, party(0).publicKey),
    );
  },
  ecdh(curve: Curve): Workload {
    const party = partiesOn(curve);
    const [x] = libraryReference(curve).multiple((party(0).secret * party(1).secret) % curve.params.n);
    return rotating(
      'ecdh',
      (i) => curve.ecdh(party(i).secretKey, party(i + 1).publicKey),
      (shared) => curve.field.fromBytes(shared) === x,
    );
  },
  mqv(curve: Curve): Workload {
    const party = partiesOn(curve);
    const agree = (own: number, peer: number): Uint8Array =>
      curve.mqv({
        staticSecret: party(own).secretKey,
        ephemeralSecret: party(own + 1).secretKey,
        peerStatic: party(peer).publicKey,
        peerEphemeral: party(peer + 1).publicKey,
      });
    return rotating(
      'mqv',
      (i) => agree(i, i + 2),
      (shared) => sameValues([...shared], [...agree(2, 0)]) && !sameValues([...shared], [...agree(3, 0)]),
    );
  },
};

export const PUBLIC_CURVES = { 'P-192': CURVES.Solinas, OEF: CURVES.OEF, Binary: CURVES.Binary };

export const publicCalls = table(
  {
    id: 'public-calls',
    title: 'The library’s own calls',
    note: 'One whole call on uncompressed keys, with hashing and key validation, and in constant time where it has a secret.',
    rows: namesOf(CALLS),
    columns: namesOf(PUBLIC_CURVES),
    compare: 'columns',
  },
  (row, column) => ({
    ...timed(() => CALLS[row](PUBLIC_CURVES[column])),
    remark: () => `${PUBLIC_CURVES[column].kernels.secret} kernel`,
  }),
);
