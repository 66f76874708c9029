// What is traced: for each kind of curve, secrets that differ as much as they can, and every call that takes one.
// It runs in the emulated engine, which may be a browser.
import { bytesToNumberBE, concatBytes, createHmacDrbg, numberToBytesBE } from '@noble/curves/utils.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { shake256 } from '@noble/hashes/sha3.js';
import { groupCalls, groupSecrets } from '../timing/group-calls.js';

const seeded = (label, dkLen) => shake256(new TextEncoder().encode(label), { dkLen });
const bitsOf = (n) => n.toString(2).length;
const scalarBytes = (n, k) => numberToBytesBE(k, Math.ceil(bitsOf(n) / 8));
const seededScalar = (n, label) => scalarBytes(n, 1n + (bytesToNumberBE(seeded(label, 96)) % (n - 1n)));

const scalarsBelow = (n) => [
  ...[1n, 2n, n - 1n, (1n << BigInt(bitsOf(n) - 2)) + 4n].map((k) => scalarBytes(n, k)),
  ...['first', 'second'].map((label) => seededScalar(n, label)),
];

/** RFC 6979 may draw its nonce again, which shows nothing of the nonce that it keeps. This message needs one draw. */
function messageWithoutRetry(n, secret) {
  const leadingBits = (bytes) => bytesToNumberBE(bytes) >> BigInt(Math.max(0, 8 * bytes.length - bitsOf(n)));
  const generate = createHmacDrbg(32, secret.length, (key, data) => hmac(sha256, key, data));
  for (let attempt = 0; ; attempt++) {
    const message = seeded(`message ${attempt}`, 40);
    const digest = scalarBytes(n, leadingBits(sha256(message)) % n);
    if (generate(concatBytes(secret, digest), leadingBits) < n) return message;
  }
}

function sec1(curve) {
  const { n, h } = curve.params;
  const secrets = scalarsBelow(n);
  const messages = secrets.map((secret) => messageWithoutRetry(n, secret));
  const [peerStatic, peerEphemeral] = ['static', 'once'].map((label) => curve.getPublicKey(seededScalar(n, label)));
  const calls = {
    isValidSecretKey: (secret) => curve.isValidSecretKey(secret),
    getPublicKey: (secret) => curve.getPublicKey(secret),
    'sign, hedged': (secret, i) => curve.sign(messages[i], secret, { hash: 'sha256', extraEntropy: true }),
    'sign, by RFC 6979': (secret, i) => curve.sign(messages[i], secret, { hash: 'sha256', extraEntropy: false }),
    ecdh: (secret) => curve.ecdh(secret, peerStatic, { cofactor: h > 1n }),
    mqv: (secret, i) =>
      curve.mqv({ staticSecret: secret, ephemeralSecret: secrets.at(i - 1), peerStatic, peerEphemeral }),
    keygen: (secret) => curve.keygen(concatBytes(secret, secret).slice(0, Math.ceil(1.5 * secret.length))),
  };
  return { secrets, calls };
}

function ownProtocol(curve) {
  const [message, peer] = [seeded('message', 40), seeded('peer', 32)];
  const secrets = scalarsBelow(2n ** 256n - 2n ** 130n);
  const auxRand = (secret) => (curve.name === 'schnorr' ? secret : undefined);
  const calls = {
    getPublicKey: (secret) => curve.getPublicKey(secret),
    ...(curve.toX25519SecretKey && { toX25519SecretKey: (secret) => curve.toX25519SecretKey(secret) }),
    ...(curve.ecdh && { ecdh: (secret) => curve.ecdh(secret, peer) }),
    ...(curve.sign && {
      sign: (secret) => curve.sign(message, secret, auxRand(secret)),
      signer: (secret) => curve.signer(secret).sign(message, auxRand(secret)),
    }),
  };
  return { secrets, calls };
}

function pointsAndScalars(group) {
  const secrets = groupSecrets(group);
  return { secrets, calls: groupCalls(group, secrets) };
}

/** One curve of each family: Montgomery and folding primes, binary, Koblitz, extension and Edwards, and BIP 340. */
export const EACH_FAMILY = [
  'p256',
  'secp256k1',
  'sect163r2',
  'sect163k1',
  'smartOef186',
  'ed25519',
  'ristretto255',
  'x25519',
  'schnorr',
];

/** The other tuned curves, and one each for the prime and binary general modules. */
export const THE_REST = [
  ...['p192', 'p224', 'p384', 'p521', 'brainpoolP256r1', 'brainpoolP384r1', 'brainpoolP512r1', 'glv174'],
  ...[233, 283, 409, 571].flatMap((degree) => [`sect${degree}k1`, `sect${degree}r1`]),
  ...['smartBinary191', 'oef160', 'oef183', 'secp160r1', 'sect131r1'],
];

/** The curve on each of those kernels that it has here: the kernel's name, the secrets and the calls. */
export const variantsOf = (library, name, kernels) =>
  kernels
    .map((kernel) => [kernel, library[name].using(kernel)])
    .filter(([kernel, curve]) => curve.kernels.secret === kernel)
    .flatMap(([kernel, curve]) => [
      ...(curve.keygen ? [[kernel, curve.params ? sec1(curve) : ownProtocol(curve)]] : []),
      ...(curve.Point ? [[kernel, pointsAndScalars(curve)]] : []),
    ]);

/** Calls that do leak, by what must differ. */
export function controlsOf({ p256 }, lookUp) {
  const point = p256.Point.BASE.double();
  const calls = { path: (secret) => point.multiplyUnsafe(secret), addresses: (secret) => lookUp(secret[0]) };
  return { secrets: scalarsBelow(p256.params.n).slice(-2), calls };
}
