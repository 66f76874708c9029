// noble's `Signature` class.
import type { Curve } from '../../curve/curve.js';
import { decodeSignature, encodeSignature, halvesOf } from '../../curve/protocols/ecdsa/signature.js';
import { bytesToBigint, concatBytes, toHex, type Output } from '../../runtime/bytes.js';
import { requireHex, requireInRange, requireUint8Array, withRangeErrors, wrongType } from './arguments.js';
import type { Point, PointClass } from './point.js';

export type Format = 'compact' | 'recovered' | 'der';

export interface Signature {
  readonly r: bigint;
  readonly s: bigint;
  readonly recovery?: number;
  addRecoveryBit(recovery: number): Signature & { readonly recovery: number };
  hasHighS(): boolean;
  /** From the digest, not the message. */
  recoverPublicKey(messageHash: Uint8Array): Point;
  toBytes(format?: string): Output;
  toHex(format?: string): string;
}

export interface SignatureClass {
  new (r: bigint, s: bigint, recovery?: number): Signature;
  fromBytes(bytes: Uint8Array, format?: Format): Signature;
  fromHex(hex: string, format?: Format): Signature;
}

export function requireFormat(format: unknown = 'compact'): Format {
  if (typeof format !== 'string') throw wrongType('format', 'a string', format);
  if (format === 'compact' || format === 'recovered' || format === 'der') return format;
  throw new RangeError("format must be 'compact', 'recovered' or 'der'.");
}

/** Checks its type, and its length where the format has one. */
export function requireSignatureBytes(value: unknown, format: Format, scalarBytes: number): Uint8Array {
  const lengths = { compact: [2 * scalarBytes], recovered: [1 + 2 * scalarBytes], der: [] }[format];
  return requireUint8Array(value, 'signature', ...lengths);
}

/** Decodes a signature into the layout of the format `'recovered'`. The ranges of r and s are not checked. */
export function requireDecoded(value: unknown, format: Format, scalarBytes: number): Uint8Array {
  const full = decodeSignature(requireSignatureBytes(value, format, scalarBytes), format, scalarBytes);
  if (full) return full;
  const fault = format === 'der' ? 'is not strict DER of two integers that fit' : 'has a recovery byte above 3';
  throw new RangeError(`signature ${fault}.`);
}

export const MAX_DIGEST_BYTES = 8192;

/**
 * Pads or cuts a digest to the 16 to 128 bytes that the library takes. ECDSA reads only a digest's leading bits, as a
 * number, and that number does not change.
 */
export function fittedDigest(value: unknown): Uint8Array {
  const digest = requireUint8Array(value, 'The digest');
  if (digest.length > MAX_DIGEST_BYTES) throw new RangeError(`The digest has more than ${MAX_DIGEST_BYTES} bytes.`);
  if (digest.length < 16) return concatBytes(new Uint8Array(16 - digest.length), digest);
  return digest.length > 128 ? digest.subarray(0, 128) : digest;
}

export function signatureClass(curve: Curve, Point: PointClass): SignatureClass {
  const { Fn } = Point;

  class NobleSignature implements Signature {
    readonly r: bigint;
    readonly s: bigint;
    readonly recovery?: number;

    constructor(r: bigint, s: bigint, recovery?: number | null) {
      this.r = requireInRange(r, 'r', 1n, Fn.ORDER);
      this.s = requireInRange(s, 's', 1n, Fn.ORDER);
      this.recovery = recovery ?? undefined;
      if (![undefined, 0, 1, 2, 3].includes(this.recovery)) throw new RangeError('recovery must be 0, 1, 2 or 3.');
      Object.freeze(this);
    }

    static fromBytes(bytes: unknown, givenFormat?: unknown): Signature {
      const format = requireFormat(givenFormat);
      const full = requireDecoded(bytes, format, Fn.BYTES);
      const [r, s] = halvesOf(full.subarray(1)).map(bytesToBigint);
      return new NobleSignature(r, s, format === 'recovered' ? full[0] : undefined);
    }

    static fromHex(hex: unknown, format?: unknown): Signature {
      return NobleSignature.fromBytes(requireHex(hex), format);
    }

    addRecoveryBit(recovery: number): Signature & { readonly recovery: number } {
      return new NobleSignature(this.r, this.s, recovery) as Signature & { readonly recovery: number };
    }

    hasHighS(): boolean {
      return this.s > Fn.ORDER / 2n;
    }

    recoverPublicKey(messageHash: Uint8Array): Point {
      const [signature, digest] = [this.toBytes('recovered'), fittedDigest(messageHash)];
      const options = { format: 'recovered', prehash: false, compressed: false } as const;
      return Point.fromBytes(withRangeErrors(() => curve.recoverPublicKey(signature, digest, options)));
    }

    toBytes(givenFormat?: string): Output {
      const format = requireFormat(givenFormat);
      if (format === 'recovered' && this.recovery === undefined) {
        throw new RangeError('The signature has no recovery byte. Give it one with addRecoveryBit.');
      }
      return encodeSignature(concatBytes([this.recovery ?? 0], Fn.toBytes(this.r), Fn.toBytes(this.s)), format);
    }

    toHex(format?: string): string {
      return toHex(this.toBytes(format));
    }
  }

  return Object.freeze(NobleSignature);
}
