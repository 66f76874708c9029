// Bundled and run inside each engine. A check returns the names of the cases that it got wrong.

import { binaryField, extensionField, getCurve, primeField } from '../../../ts/index.js';
import { toHex } from '../../../ts/runtime/bytes.js';
import { KERNEL_NAMES } from '../../../ts/runtime/features.js';
import paperFields from '../../vectors/paper-fields.json';
import paperProtocols from '../../vectors/paper-protocols.json';

const big = (hex) => BigInt(`0x${hex}`);
const bytes = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));

function fieldOf({ kind, p, m, omega, polynomial }) {
  if (kind === 'binary') return binaryField(polynomial);
  return kind === 'prime' ? primeField(big(p)) : extensionField({ p: big(p), m, omega: BigInt(omega) });
}

function fieldIsRight(vector, choose) {
  const field = choose(fieldOf(vector.field));
  const [a, b] = [big(vector.a), big(vector.b)];
  const products = field.unpack(field.mulMany(field.pack(Array(19).fill(a)), field.pack(Array(19).fill(b))));
  const operations = ['add', 'sub', 'mul', 'sqr', ...(a === 0n ? [] : ['inv'])];
  return (
    operations.every((name) => field[name](a, b) === big(vector[name])) &&
    products.every((product) => product === big(vector.mul))
  );
}

function curveIsRight(vector, choose) {
  const curve = choose(getCurve(vector.curve));
  const [secretKey, publicKey, message, signature, peerStatic] = [
    'secretKey',
    'publicKey',
    'message',
    'signature',
    'peerStatic',
  ].map((name) => bytes(vector[name]));
  const hash = 'sha256';
  const batch = [message, Uint8Array.of(...message, 0), message, message, message].map((one) => ({
    signature,
    message: one,
    publicKey,
  }));
  const ephemeral = vector.mqv && {
    ephemeralSecret: bytes(vector.ephemeralSecret),
    peerEphemeral: bytes(vector.peerEphemeral),
  };
  return (
    toHex(curve.getPublicKey(secretKey, false)) === vector.publicKey &&
    (vector.foreignNonce ||
      toHex(curve.sign(message, secretKey, { hash, lowS: false, extraEntropy: false })) === vector.signature) &&
    curve.verify(signature, message, publicKey, { hash, lowS: false }) &&
    curve.verify(curve.sign(message, secretKey), message, publicKey) &&
    curve.verifyMany(batch, { hash, lowS: false }).join() === 'true,false,true,true,true' &&
    toHex(curve.ecdh(secretKey, peerStatic)) === vector.ecdh &&
    (!ephemeral || toHex(curve.mqv({ staticSecret: secretKey, peerStatic, ...ephemeral })) === vector.mqv)
  );
}

/**
 * Tries the default kernels, and then each that runs here. `standardCases` are answers for the standard curves, in the
 * form of paper-protocols.json.
 */
export function knownAnswers(standardCases) {
  const kernels = KERNEL_NAMES.filter((name) => getCurve('P-256').using(name).kernels.secret === name);
  const choices = [
    ['default', (subject) => subject],
    ...kernels.map((name) => [name, (subject) => subject.using(name)]),
  ];
  const vectors = [...paperFields.cases, ...paperProtocols.cases, ...standardCases];
  const wrong = choices.flatMap(([name, choose]) =>
    vectors
      .filter((vector) => !(vector.curve ? curveIsRight : fieldIsRight)(vector, choose))
      .map((vector) => `${vector.curve ?? vector.name}, ${name}`),
  );
  return { wrong, cases: vectors.length, kernels };
}

/** Makes that many different fields, keeps them all, and only then uses each. */
export function manyFields(count) {
  const fields = [];
  for (let p = 2n ** 40n + 1n; fields.length < count; p += 2n) {
    try {
      // When p is 3 modulo 4, −1 is no square, so x² + 1 is irreducible.
      fields.push({ p, field: p % 4n === 3n ? extensionField({ p, m: 2, omega: p - 1n }) : primeField(p) });
    } catch (error) {
      if (error.code !== 'INVALID_FIELD') throw error;
    }
  }
  const vectors = fields.map(({ p, field }) => field.pack([p - 2n, p - 3n]));
  const isRight = ({ p, field }, i) =>
    field.mul(p - 2n, p - 5n) === 10n && field.unpack(field.mulMany(vectors[i], vectors[i])).join() === '4,9';
  return {
    distinct: new Set(fields.map(({ field }) => field.order)).size,
    wrong: fields.filter((one, i) => !isRight(one, i)).length,
  };
}
