// Every call that takes a secret, on every curve, and secrets chosen to differ as much as they can.
import { ed25519, ristretto255, schnorr, secp256k1, x25519 } from '../../ts/index.js';
import { NAMED, onEachKernel } from '../support/kernels.js';
import { customCurves } from '../support/custom-curves.js';
import { bitsOf, draws, scalarBytes } from '../support/draws.js';
import { smallCurve } from '../support/small-curves.js';
import { anotherOf, groupCalls, groupSecrets } from './group-calls.js';

/** The small custom curves take the path of wasm/multiply/tiny.c. */
export const everyCurve = () =>
  onEachKernel([
    ...NAMED,
    ...customCurves(),
    ...['prime, a = −3', 'prime in a word, cofactor 2', 'binary, cofactor 2', 'extension, degree 2'].map(
      (name) => smallCurve(name).curve,
    ),
  ]);

export function secretsFor(curve) {
  const { n } = curve.params;
  const random = draws(curve.name);
  const top = 1n << BigInt(bitsOf(n) - 2);
  return [...[1n, 2n, n - 1n, top + 4n].map((value) => scalarBytes(curve, value)), random.secret(curve)];
}

const seedOf = (secret) => Buffer.alloc(Math.max(16, Math.ceil(1.5 * secret.length)), secret);

/** As `secretCalls`, for a curve with a protocol of its own. Each of `secrets` has its signer made beforehand. */
export function schemeCalls(curve, secrets) {
  const random = draws('public schemes');
  const [message, peer] = [random.bytes(40), x25519.using('scalar').getPublicKey(random.bytes(32))];
  const auxRand = (secret) => (curve.name === 'schnorr' ? secret : undefined);
  const signers = new Map(secrets.map((secret) => [secret, curve.signer?.(secret)]));
  const signing = {
    sign: (secret) => curve.sign(message, secret, auxRand(secret)),
    signer: (secret) => curve.signer(secret).publicKey,
    'signer.sign': (secret) => signers.get(secret).sign(message, auxRand(secret)),
  };
  const own = {
    ed25519: { ...signing, toX25519SecretKey: (secret) => curve.toX25519SecretKey(secret) },
    x25519: { ecdh: (secret) => curve.ecdh(secret, peer) },
    schnorr: { ...signing, keygen: (secret) => curve.keygen(seedOf(secret)) },
  }[curve.name];
  return { getPublicKey: (secret) => curve.getPublicKey(secret), ...own };
}

/** Rows of a title, secrets, and the calls that take one, for the curves with protocols of their own. */
export function everyScheme() {
  const random = draws('schemes');
  const seeds = [...[0, 255, 0x80].map((byte) => new Uint8Array(32).fill(byte)), random.bytes(32), random.bytes(32)];
  return onEachKernel([ed25519, x25519, schnorr]).map(([title, curve]) => {
    const secrets = curve.name === 'schnorr' ? secretsFor(secp256k1) : seeds;
    return [title, secrets, schemeCalls(curve, secrets)];
  });
}

/** By name, functions of one secret. Their public arguments are fixed. */
export function secretCalls(curve) {
  const random = draws(`public ${curve.name}`);
  const [peerStatic, peerEphemeral] = [true, false].map((short) => curve.getPublicKey(random.secret(curve), short));
  const another = anotherOf(secretsFor(curve));
  return {
    isValidSecretKey: (secret) => curve.isValidSecretKey(secret),
    getPublicKey: (secret) => curve.getPublicKey(secret),
    ecdh: (secret) => curve.ecdh(secret, peerEphemeral, { cofactor: curve.params.h > 1n }),
    mqv: (secret) => curve.mqv({ staticSecret: secret, ephemeralSecret: another(secret), peerStatic, peerEphemeral }),
    'keygen with a seed': (secret) => curve.keygen(seedOf(secret)),
  };
}

/** Rows as those of `everyScheme`, for the points and scalars of every group. */
export const everyGroup = () =>
  [...everyCurve(), ...onEachKernel([ed25519, ristretto255])].map(([title, group]) => {
    const secrets = groupSecrets(group);
    return [`the points and scalars of ${title}`, secrets, groupCalls(group, secrets)];
  });
