// Naive models of ECDSA's two kinds of nonce, and the way to make `sign` repeatable.
import { createHash, createHmac } from 'node:crypto';
import { vi } from 'vitest';
import { fieldIdentity } from '../../ts/field/definition.js';
import { bitsOf, scalarBytes, toBytes, toInteger } from './draws.js';

export const RFC_6979 = { extraEntropy: false };

const leadingBits = ({ params }, bytes) => toInteger(bytes) >> BigInt(Math.max(0, 8 * bytes.length - bitsOf(params.n)));

/** The message's SHA-256, as ECDSA takes it. */
export const digestOf = (curve, message) =>
  leadingBits(curve, createHash('sha256').update(message).digest()) % curve.params.n;

/** The first candidate of RFC 6979 with SHA-256, which signing rejects unless it is in 1…n−1. */
export function deterministicNonce(curve, secret, message) {
  const digest = scalarBytes(curve, digestOf(curve, message));
  let [key, v] = [Buffer.alloc(32), Buffer.alloc(32, 1)];
  const mac = (...parts) => createHmac('sha256', key).update(Buffer.concat(parts)).digest();
  for (const separator of [0, 1]) {
    key = mac(v, Buffer.of(separator), secret, digest);
    v = mac(v);
  }
  const blocks = Array.from({ length: Math.ceil(bitsOf(curve.params.n) / 256) }, () => (v = mac(v)));
  return leadingBits(curve, Buffer.concat(blocks));
}

export function hedgedNonce(curve, secret, message, random, attempt = 0) {
  const { n, a, b, gx, gy } = curve.params;
  const parameters = [fieldIdentity(curve.field.definition), a, b, gx, gy].join();
  const hedge = Buffer.concat([random, createHash('sha256').update(parameters).digest()], 128);
  const digest = scalarBytes(curve, digestOf(curve, message));
  const prefix = Buffer.concat([hedge, secret, digest]);
  const blocks = Array.from({ length: Math.ceil((bitsOf(n) + 64) / 512) }, (_, block) =>
    createHash('sha512')
      .update(prefix)
      .update(toBytes(BigInt(attempt), 2))
      .update(Buffer.of(block))
      .digest(),
  );
  return toInteger(Buffer.concat(blocks).reverse()) % n;
}

/** Whether a signature by `secret` has this nonce, give or take its sign: s·k = ±(z + r·d). */
export function usesNonce(curve, signature, secret, message, nonce) {
  const { n } = curve.params;
  const [r, s] = [signature.subarray(0, secret.length), signature.subarray(secret.length)].map(toInteger);
  const sum = digestOf(curve, message) + r * toInteger(secret);
  const hasItsR = nonce > 0n && nonce < n && curve.Point.BASE.multiplyUnsafe(nonce).x % n === r;
  return hasItsR && [s * nonce - sum, s * nonce + sum].some((difference) => difference % n === 0n);
}

/** Runs `work` while crypto.getRandomValues is `source`. */
export function withRandomSource(source, work) {
  const mock = vi.spyOn(crypto, 'getRandomValues').mockImplementation(source);
  try {
    return work();
  } finally {
    mock.mockRestore();
  }
}

/** Runs `work` while every draw gives these bytes. */
export const withRandom = (bytes, work) => withRandomSource(() => Uint8Array.from(bytes), work);
