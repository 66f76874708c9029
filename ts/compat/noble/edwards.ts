// Ed25519 public keys of any order, by RFC 8032, section 5.1.3, and RFC 7748, section 4.1. Variable time.
import { ed25519 } from '../../curves/ed25519.js';
import { bigintToBytes, bytesToBigint, toHex, type Output } from '../../runtime/bytes.js';
import { jacobi, mod, modPow } from '../../runtime/integers.js';
import { unless } from '../common.js';
import { optionalFlag, requireHex, requireUint8Array, wrongType } from './arguments.js';
import { rootCandidate } from './field.js';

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

/**
 * The part of noble's `ed25519.Point` that tests a key. Programs put that in a `try`, where a missing member would
 * pass for a bad key. It has no arithmetic.
 */
export class DecodedPoint {
  /** The canonical encoding. */
  readonly hex: string;

  private constructor(key: Uint8Array) {
    const y = yOf(key) % P;
    const hasSign = key[31] >= 0x80 && (y * y) % P !== 1n;
    this.hex = toHex(bigintToBytes(hasSign ? y + (1n << 255n) : y, 32).reverse());
    Object.freeze(this);
  }

  static fromBytes(bytes: Uint8Array, zip215?: boolean): DecodedPoint {
    const key = requireUint8Array(bytes, 'bytes', 32);
    if (isPoint(key, optionalFlag(zip215, 'zip215') ?? false)) return new DecodedPoint(key);
    throw new RangeError('bytes is not the encoding of a point of Ed25519.');
  }

  static fromHex(hex: string, zip215?: boolean): DecodedPoint {
    return DecodedPoint.fromBytes(requireHex(hex), zip215);
  }

  get x(): bigint {
    const { y } = this;
    const square = mod(121666n * (y * y - 1n) * modPow(121666n - 121665n * y * y, P - 2n, P), P);
    const root = rootCandidate(square, P, (base, exponent) => modPow(base, exponent, P));
    return Number(root & 1n) === this.toBytes()[31] >> 7 ? root : P - root;
  }

  get y(): bigint {
    return yOf(this.toBytes());
  }

  toAffine(): { x: bigint; y: bigint } {
    return { x: this.x, y: this.y };
  }

  is0(): boolean {
    return this.y === 1n;
  }

  assertValidity(): void {
    if (this.is0()) throw new RangeError('The point is ZERO, which is no public key.');
  }

  isSmallOrder(): boolean {
    return !ed25519.isValidPublicKey(this.toBytes());
  }

  isTorsionFree(): boolean {
    return this.is0() || unless('INVALID_PUBLIC_KEY', () => ed25519.toX25519PublicKey(this.toBytes())) !== null;
  }

  equals(other: DecodedPoint): boolean {
    if (other instanceof DecodedPoint) return this.hex === other.hex;
    throw wrongType('other', 'a Point of ed25519 from this stand-in', other);
  }

  toBytes(): Output {
    return requireHex(this.hex);
  }

  toHex(): string {
    return this.hex;
  }
}
