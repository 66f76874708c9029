// Each stand-in for a Weierstrass curve beside its original, with values from the middle and the edges of each range.
import * as theirNist from '@noble/curves/nist.js';
import { secp256k1 as theirSecp256k1 } from '@noble/curves/secp256k1.js';
import fc from 'fast-check';
import * as nist from '../../../ts/compat/noble/nist.js';
import { secp256k1 } from '../../../ts/compat/noble/secp256k1.js';
import { draws, toBytes } from '../../support/draws.js';
import { among, mostly } from '../choices.js';
import { JUNK, bytesOf, wrongLengths } from './agree.js';

function inputsFor(noble) {
  const { n, p } = noble.Point.CURVE();
  const width = noble.lengths.secretKey;
  const word = (value) => toBytes(value, width);
  const random = draws(`noble ${n}`);
  // Few enough that they often meet their own negatives.
  const scalars = [1n, 2n, random.below(n), random.below(n)].flatMap((value) => [value, n - value]);
  const edges = [0n, 3n, n >> 1n, (n >> 1n) + 1n, n, n + 1n, p - n, p - 1n, p, p + 1n, 256n ** BigInt(width) - 1n];
  const keys = scalars.flatMap((d) => [true, false].map((compressed) => noble.getPublicKey(word(d), compressed)));
  const oddKeys = [
    ...keys.slice(0, 2).flatMap((key) => [0, 2, 3, 4, 5, 6, 7].map((prefix) => key.with(0, prefix))),
    ...edges.map(word).flatMap((x) => [x, Uint8Array.of(2, ...x), Uint8Array.of(4, ...x, ...x)]),
    Uint8Array.of(0),
    new Uint8Array(0),
  ];
  const randomScalar = fc.bigInt(1n, n - 1n);
  return {
    n,
    p,
    width,
    word,
    scalars,
    edges,
    keys,
    scalar: mostly(fc.oneof(among(scalars), randomScalar), edges, [-1n, 1, '1', undefined, word(1n)]),
    secretKey: mostly(randomScalar.map(word), scalars.map(word), edges.map(word), wrongLengths(width), JUNK),
    publicKey: mostly(among(keys), oddKeys, oddKeys, JUNK),
    seed: mostly(
      bytesOf(noble.lengths.seed),
      [0, 255].map((byte) => new Uint8Array(noble.lengths.seed).fill(byte)),
      wrongLengths(noble.lengths.seed),
      JUNK.slice(1),
    ),
  };
}

/** noble, but for the one way in which the stand-ins differ by default. */
function withCurveInNonce(name, noble) {
  if (name === 'secp256k1') return noble;
  const extraEntropy = Buffer.from(`sec${name}r1`);
  function sign(message, secretKey, options = {}) {
    // This throws for what noble refuses.
    const signature = noble.sign(message, secretKey, options);
    return options.extraEntropy === undefined
      ? noble.sign(message, secretKey, { ...options, extraEntropy })
      : signature;
  }
  return { ...noble, sign };
}

export const CURVES = [
  ['secp256k1', secp256k1, theirSecp256k1],
  ...['p256', 'p384', 'p521'].map((name) => [name, nist[name], theirNist[name]]),
].map(([name, ours, theirs]) => ({ name, pair: [ours, withCurveInNonce(name, theirs)], ...inputsFor(theirs) }));
