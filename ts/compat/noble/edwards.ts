// Ed25519 public keys of any order, by RFC 8032, section 5.1.3, and RFC 7748, section 4.1. Variable time.
import { bigintToBytes, bytesToBigint } from '../../runtime/bytes.js';
import { jacobi, mod, modPow } from '../../runtime/integers.js';
import type { Output } from './arguments.js';

const P = 0x7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffedn;

const yOf = (key: Uint8Array): bigint => BigInt.asUintN(255, bytesToBigint(Uint8Array.from(key).reverse()));

/** Unless lenient, y must be reduced, and an x of 0 has no sign. */
export function isPoint(key: Uint8Array, isLenient: boolean): boolean {
  const y = yOf(key);
  // x² = (y² − 1) / (d·y² + 1), for d = −121665 / 121666. This is that times a square.
  const character = jacobi(121666n * (y * y - 1n) * (121666n - 121665n * y * y), P);
  const isCanonical = y < P && !(character === 0 && key[31] >= 0x80);
  return character >= 0 && (isLenient || isCanonical);
}

/** u = (1 + y) / (1 − y). */
export function montgomeryU(key: Uint8Array): Output {
  if (!isPoint(key, false)) throw new RangeError('publicKey is not the canonical encoding of a point of Ed25519.');
  const y = yOf(key);
  if (y === 1n) throw new RangeError('publicKey is the identity, which has no u.');
  return bigintToBytes(mod((1n + y) * modPow(1n - y, P - 2n, P), P), 32).reverse();
}
