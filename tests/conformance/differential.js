// One case is a key, a peer and a message. On it, fieldcurve and another library must agree in both directions.
import { deepStrictEqual, ok } from 'node:assert';
import * as node from 'node:crypto';
import { brainpoolP256r1, brainpoolP384r1, brainpoolP512r1 } from '@noble/curves/misc.js';
import { p256, p384, p521 } from '@noble/curves/nist.js';
import { secp256k1 } from '@noble/curves/secp256k1.js';
import { bitsOf, draws, scalarBytes, toHex } from '../support/draws.js';

const HASHES = ['sha1', 'sha224', 'sha256', 'sha384', 'sha512'];
const OPENSSL_NAMES = { secp192r1: 'prime192v1', secp256r1: 'prime256v1' };
const WEBCRYPTO_NAMES = { secp256r1: 'P-256', secp384r1: 'P-384', secp521r1: 'P-521' };
const NOBLE = {
  ...{ secp256r1: p256, secp384r1: p384, secp521r1: p521, secp256k1 },
  ...{ brainpoolP256r1, brainpoolP384r1, brainpoolP512r1 },
};

const same = (ours, theirs, what) => deepStrictEqual(toHex(ours), toHex(theirs), `${what} differ`);

/** One key in four is short, or close to n. */
function drawSecret(curve, random) {
  const { n } = curve.params;
  const short = 1n + random.below(1n << random.below(BigInt(bitsOf(n) - 1)));
  const special = random.pick([short, n - short, 0n, 0n, 0n, 0n, 0n, 0n]);
  return special ? scalarBytes(curve, special) : random.secret(curve);
}

export function drawCase(curve, index) {
  const random = draws(`${curve.name} ${index}`);
  const secretKey = drawSecret(curve, random);
  return {
    secretKey,
    publicKey: curve.getPublicKey(secretKey, random.pick([true, false])),
    peer: curve.getPublicKey(random.secret(curve), random.pick([true, false])),
    message: random.bytes(1 + Number(random.below(300n))),
    hash: random.pick(HASHES),
    format: random.pick(['compact', 'der']),
  };
}

/** Their signature verifies, alone and in a batch, and only for its own message. */
function acceptTheirs(curve, signature, { message, publicKey }, options) {
  const good = { signature, message, publicKey };
  const verdicts = curve.verifyMany([good, { ...good, message: message.subarray(1) }, good], options);
  ok(curve.verify(signature, message, publicKey, options), `we refuse ${toHex(signature)}`);
  deepStrictEqual(verdicts, [true, false, true], `verifyMany is wrong about ${toHex(signature)}`);
}

function againstNode(curve, inputs) {
  const { secretKey, publicKey, peer, message, hash, format } = inputs;
  const party = node.createECDH(OPENSSL_NAMES[curve.name] ?? curve.name);
  party.setPrivateKey(secretKey);
  same(publicKey, party.getPublicKey(null, publicKey[0] === 4 ? 'uncompressed' : 'compressed'), 'public keys');
  same(curve.ecdh(secretKey, peer), party.computeSecret(peer), 'shared secrets');

  const key = {
    key: node.createPrivateKey({ key: curve.exportSecretKey(secretKey, 'sec1-der'), format: 'der', type: 'sec1' }),
    dsaEncoding: format === 'der' ? 'der' : 'ieee-p1363',
  };
  ok(node.verify(hash, message, key, curve.sign(message, secretKey, { hash, format })), 'they refuse our signature');
  acceptTheirs(curve, node.sign(hash, message, key), inputs, { hash, format, lowS: false });
}

async function againstWebCrypto(curve, inputs) {
  const { subtle } = node.webcrypto;
  const { secretKey, publicKey, peer, message } = inputs;
  const namedCurve = WEBCRYPTO_NAMES[curve.name];
  const open = (form, key, name, uses) => subtle.importKey(form, key, { name, namedCurve }, false, uses);
  const pkcs8 = curve.exportSecretKey(secretKey, 'pkcs8-der');
  const agreement = { name: 'ECDH', public: await open('raw', peer, 'ECDH', []) };
  const ours = curve.ecdh(secretKey, peer);
  const theirs = await subtle.deriveBits(agreement, await open('pkcs8', pkcs8, 'ECDH', ['deriveBits']), null);
  same(ours, theirs, 'shared secrets');

  // WebCrypto has no SHA-224.
  const hash = inputs.hash.replace('224', '256').replace('sha', 'SHA-');
  const scheme = { name: 'ECDSA', hash };
  const verifier = await open('raw', publicKey, 'ECDSA', ['verify']);
  ok(await subtle.verify(scheme, verifier, curve.sign(message, secretKey, { hash }), message), 'they refuse ours');
  const signature = await subtle.sign(scheme, await open('pkcs8', pkcs8, 'ECDSA', ['sign']), message);
  acceptTheirs(curve, signature, inputs, { hash });
}

/** Given `extraEntropy`, both follow RFC 6979, so the signatures are equal. */
function againstNoble(curve, inputs) {
  const noble = NOBLE[curve.name];
  const { secretKey, publicKey, peer, message, format } = inputs;
  same(publicKey, noble.getPublicKey(secretKey, publicKey[0] !== 4), 'public keys');
  same(curve.ecdh(secretKey, peer), noble.getSharedSecret(secretKey, peer).subarray(1), 'shared secrets');
  const options = { format, extraEntropy: message.length % 2 ? peer : false };
  const ours = curve.sign(message, secretKey, options);
  same(ours, noble.sign(message, secretKey, options), 'signatures');
  ok(noble.verify(ours, message, publicKey, { format }), 'they refuse our signature');
  acceptTheirs(curve, noble.sign(message, secretKey, { format }), inputs, { format });
}

export const PEERS = [
  { name: 'node:crypto', has: () => true, compare: againstNode },
  { name: 'WebCrypto', has: ({ name }) => name in WEBCRYPTO_NAMES, compare: againstWebCrypto },
  { name: '@noble/curves', has: ({ name }) => name in NOBLE, compare: againstNoble },
];
