// Every kind of call that the released commit has, written once for both versions of the library.
import type { Curve, Field, FieldVector, KeyPair, Point, RecoverOptions } from '../../ts/index.js';
import { seededValues } from '../experiments/workloads/index.js';
import type { Party } from './peer.js';

export interface PublicCall {
  readonly needs?: (curve: Curve) => boolean;
  /** Does the untimed work, and gives the calls to make in turn. */
  readonly prepare: (curve: Curve, parties: readonly Party[]) => (() => unknown)[];
  /** Turns an answer into what both versions must agree on, where that is not the answer itself. */
  readonly view?: (answer: never, curve: Curve) => unknown;
}

const VECTOR_LENGTH = 256;

/** The released commit has no `kernels`, and takes no `format` here. */
export const recoveryOptions = (curve: object): RecoverOptions => ('kernels' in curve ? { format: 'recovered' } : {});

const forParties = (prepare: (curve: Curve, party: Party) => () => unknown): PublicCall => ({
  prepare: (curve, parties) => parties.map((party) => prepare(curve, party)),
});

/** The result is encoded in the timed call, so that a version gains nothing by putting its inversion off. */
const forPoints = (call: (P: Point, Q: Point, secretKey: Uint8Array) => Point): PublicCall =>
  forParties(({ Point }, { publicKey, peerKey, secretKey }) => {
    const [P, Q] = [Point.fromBytes(publicKey), Point.fromBytes(peerKey)];
    return () => call(P, Q, secretKey).toBytes();
  });

const forElements = (call: (field: Field, a: bigint, b: bigint) => unknown): PublicCall => ({
  prepare: ({ field }, { length }) =>
    seededValues(length, field.order).map((a, i, all) => () => call(field, a, all[length - 1 - i])),
});

const forVectors = (call: (field: Field, vector: FieldVector, elements: bigint[]) => FieldVector): PublicCall => ({
  prepare({ field }) {
    const elements = seededValues(VECTOR_LENGTH, field.order);
    const vector = field.pack(elements);
    return [() => call(field, vector, elements)];
  },
  view: (vector: FieldVector, { field }) => field.unpack(vector),
});

export const PUBLIC_CALLS: Readonly<Record<string, PublicCall>> = {
  keygen: {
    prepare: (curve) => [() => curve.keygen()],
    view: ({ secretKey, publicKey }: KeyPair, curve) => String(curve.getPublicKey(secretKey)) === String(publicKey),
  },
  getPublicKey: forParties(
    (curve, { secretKey }) =>
      () =>
        curve.getPublicKey(secretKey),
  ),
  isValidSecretKey: forParties(
    (curve, { secretKey }) =>
      () =>
        curve.isValidSecretKey(secretKey),
  ),
  isValidPublicKey: forParties(
    (curve, { publicKey }) =>
      () =>
        curve.isValidPublicKey(publicKey),
  ),
  sign: forParties(
    (curve, { message, secretKey }) =>
      () =>
        curve.sign(message, secretKey, { extraEntropy: false }),
  ),
  verify: forParties(
    (curve, { signature, message, publicKey }) =>
      () =>
        curve.verify(signature, message, publicKey),
  ),
  verifyPrecomputed: {
    prepare(curve, parties) {
      const [{ secretKey, publicKey }] = parties;
      const key = curve.Point.fromBytes(publicKey).precompute();
      return parties.map(({ message }) => {
        const signature = curve.sign(message, secretKey);
        return () => curve.verify(signature, message, key);
      });
    },
  },
  verifyMany: { prepare: (curve, parties) => [() => curve.verifyMany(parties)] },
  recoverPublicKey: {
    needs: ({ field, params }) => field.kind === 'prime' && params.h === 1n,
    ...forParties((curve, { message, secretKey }) => {
      const signature = curve.sign(message, secretKey, { format: 'recovered' });
      return () => curve.recoverPublicKey(signature, message, recoveryOptions(curve));
    }),
  },
  convertSignature: forParties(
    (curve, { signature }) =>
      () =>
        curve.convertSignature(signature, 'compact', 'der'),
  ),
  ecdh: forParties(
    (curve, { secretKey, peerKey }) =>
      () =>
        curve.ecdh(secretKey, peerKey),
  ),
  mqv: forParties((curve, { secretKey, publicKey, peerKey }) => {
    const keys = { staticSecret: secretKey, ephemeralSecret: secretKey, peerStatic: peerKey, peerEphemeral: publicKey };
    return () => curve.mqv(keys);
  }),
  importSecretKey: {
    needs: ({ oid }) => oid !== undefined,
    ...forParties((curve, { secretKey }) => {
      const file = curve.exportSecretKey(secretKey, 'pkcs8-pem');
      return () => curve.importSecretKey(file);
    }),
  },
  exportPublicKey: {
    needs: ({ oid }) => oid !== undefined,
    ...forParties(
      (curve, { publicKey }) =>
        () =>
          curve.exportPublicKey(publicKey, 'spki-pem'),
    ),
  },
  'Point.fromBytes': forParties(({ Point }, { publicKey }) => {
    const compressed = Point.fromBytes(publicKey).toBytes();
    return () => Point.fromBytes(compressed).toAffine().y;
  }),
  'Point.add': forPoints((P, Q) => P.add(Q)),
  'Point.double': forPoints((P) => P.double()),
  'Point.multiply': forPoints((P, _, secretKey) => P.multiply(secretKey)),
  'Point.multiplyUnsafe': forPoints((P, _, secretKey) => P.multiplyUnsafe(secretKey)),
  'Point.precompute': forPoints((P, _, secretKey) => P.precompute().multiply(secretKey)),
  'field.add': forElements((field, a, b) => field.add(a, b)),
  'field.mul': forElements((field, a, b) => field.mul(a, b)),
  'field.inv': forElements((field, a) => field.inv(a)),
  'field.pow': forElements((field, a, b) => field.pow(a, b)),
  'field.sqrt': {
    ...forElements((field, a) => field.sqrt(a)),
    view: (root: bigint | undefined, { field }) => root && field.sqr(root),
  },
  'field.pack': forVectors((field, _, elements) => field.pack(elements)),
  'field.addMany': forVectors((field, vector) => field.addMany(vector, vector)),
  'field.mulMany': forVectors((field, vector) => field.mulMany(vector, vector)),
  'field.invMany': forVectors((field, vector) => field.invMany(vector)),
};

export const callsOn = (curve: Curve): string[] =>
  Object.keys(PUBLIC_CALLS).filter((name) => PUBLIC_CALLS[name].needs?.(curve) ?? true);
