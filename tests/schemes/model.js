// Signatures that no honest signer makes, built with noble's points.
import { ED25519_TORSION_SUBGROUP, ed25519 } from '@noble/curves/ed25519.js';
import { createHash } from 'node:crypto';
import { fromHex, toBytes, toInteger } from '../support/draws.js';

const { Point } = ed25519;
export const L = Point.Fn.ORDER;
export const P = Point.Fp.ORDER;

export const littleEndian = (value) => toBytes(value, 32).reverse();
export const fromLittleEndian = (bytes) => toInteger(Uint8Array.from(bytes).reverse());
export const joined = (...parts) => Uint8Array.from(Buffer.concat(parts));

export const SMALL_ORDER = ED25519_TORSION_SUBGROUP.map((hex) => Point.fromBytes(fromHex(hex)));

/** Every encoding of a point of small order, and every y from p up, with both sign bits. */
export const ODD_ENCODINGS = [
  ...new Set(SMALL_ORDER.map(({ y }) => y)),
  ...Array.from({ length: 19 }, (_, i) => P + BigInt(i)),
]
  .flatMap((y) => [y, y + 2n ** 255n])
  .map(littleEndian);

/** Signs with A = aB + keyTorsion and R = kB + nonceTorsion, which only the cofactored equation accepts. */
export function signWithTorsion(message, [a, keyTorsion], [k, nonceTorsion]) {
  const [publicKey, R] = [
    Point.BASE.multiplyUnsafe(a).add(keyTorsion),
    Point.BASE.multiplyUnsafe(k).add(nonceTorsion),
  ].map((point) => point.toBytes());
  const e = fromLittleEndian(
    createHash('sha512')
      .update(joined(R, publicKey, message))
      .digest(),
  );
  return { signature: joined(R, littleEndian((k + e * a) % L)), message, publicKey };
}
