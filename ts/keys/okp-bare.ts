// Bare keys of Ed25519 and X25519: bytes with no header to say what they are.
import { equalBytes } from '../runtime/bytes.js';
import { FieldcurveError } from '../runtime/error.js';
import { unwrapOctetString } from './der.js';
import { ambiguous, unsupported } from './errors.js';
import type { KeyParts, OkpCurve } from './types.js';

export const WIDTH = 32;

const PREFIXES: Partial<Record<number, string>> = { 0x05: "Signal's byte 05", 0x40: "OpenPGP's byte 40" };

const OTHER_PAIRS = {
  ed25519:
    'If it is an expanded secret key, as Tor keeps one, no seed can be had from it, and only a seed can sign. ' +
    'Its public key is Point.BASE.multiply(scalars.reduce(first32Bytes))',
  x25519: 'If it is an Ed25519 pair, read it with ed25519.importSecretKey, and pass that to ed25519.toX25519SecretKey',
};

/** The secret key followed by the public, as in NaCl, libsodium and Go. */
function readPair({ name, getPublicKey }: OkpCurve, bytes: Uint8Array): KeyParts {
  const [secret, point] = [bytes.subarray(0, WIDTH), bytes.subarray(WIDTH)];
  if (equalBytes(getPublicKey(secret), point)) return { curves: [], secret, points: [] };
  const fault = `input has 64 bytes, but is not a secret key of ${name} followed by its public key`;
  throw new FieldcurveError('KEY_MISMATCH', `${fault}. ${OTHER_PAIRS[name]}.`);
}

function refusePrefix(bytes: Uint8Array): void {
  const prefix = bytes.length === WIDTH + 1 && PREFIXES[bytes[0]];
  if (prefix) throw unsupported(`33 bytes, which may be ${prefix} and then a public key. If so, remove that byte`);
}

export function readBareSecret(curve: OkpCurve, bytes: Uint8Array): KeyParts {
  refusePrefix(bytes);
  return bytes.length === 2 * WIDTH ? readPair(curve, bytes) : { curves: [], secret: bytes, points: [] };
}

/**
 * A bare secret key and a bare public key look alike. So do the two inside an OCTET STRING, which PKCS #11 uses for a
 * public key and PKCS #8 for a secret one. The caller must therefore state that the key is public.
 */
export function readBarePublic(curve: OkpCurve, bytes: Uint8Array, isStatedPublic: boolean): KeyParts {
  if (bytes.length === 2 * WIDTH) return readPair(curve, bytes);
  refusePrefix(bytes);
  const point = (bytes.length !== WIDTH && unwrapOctetString(bytes)) || bytes;
  if (isStatedPublic || point.length !== WIDTH) return { curves: [], points: [point] };
  throw ambiguous(
    'is 32 bare bytes, which may be a secret key. If it is the public key, say so by naming its encoding: ' +
      "{ encoding: 'raw' }, 'hex', 'base64' or 'base58'. " +
      `If it is the secret key, use ${curve.name}.getPublicKey(${curve.name}.importSecretKey(input))`,
  );
}
