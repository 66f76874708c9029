// The text encodings of a key's bytes: hex, base64, base58 and a JSON list.
import { bigintToBytes, concatBytes } from '../runtime/bytes.js';
import { byteLength } from '../runtime/integers.js';
import { decodeHex, decodeText, isText, tryBase64, withoutSpace } from './text.js';
import type { Encoding } from './types.js';

export interface Reading {
  readonly bytes: Uint8Array;
  readonly encoding: Encoding | 'JSON';
}

const BASE58 = '123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz';
/** Decoding is quadratic. The longest bare key, Apple's over a field of 640 bits, has 330 digits. */
const MAX_BASE58_DIGITS = 400;

/** Bitcoin's alphabet, with no checksum. Each leading 1 is a zero byte. */
function tryBase58(digits: string): Uint8Array | undefined {
  if (digits.length > MAX_BASE58_DIGITS || /[^1-9A-HJ-NP-Za-km-z]/.test(digits)) return undefined;
  let value = 0n;
  for (const digit of digits) value = 58n * value + BigInt(BASE58.indexOf(digit));
  return concatBytes(new Uint8Array(digits.search(/[^1]|$/)), bigintToBytes(value, byteLength(value)));
}

export const unquoted = (text: string): string => text.trim().replace(/^(["'])([^]*)\1$/, '$2');

export function decodeAs(encoding: Exclude<Encoding, 'raw'>, text: string): Uint8Array | undefined {
  if (encoding === 'hex') return decodeHex(text);
  return (encoding === 'base64' ? tryBase64 : tryBase58)(withoutSpace(text));
}

/** A list of 32 or 64 bytes, as Solana saves a key pair. */
export function readByteList(list: unknown): Reading | undefined {
  if (!Array.isArray(list) || (list.length !== 32 && list.length !== 64)) return undefined;
  const bytes = Uint8Array.from(list, (item) => (typeof item === 'number' ? item : 0));
  return bytes.every((byte, i) => byte === list[i]) ? { bytes, encoding: 'JSON' } : undefined;
}

/**
 * Every way to decode the text, which must have no quotes around it. Hex and a list are unambiguous. Base64 and base58
 * share most of their digits, so both may apply.
 */
export function readingsOf(text: string): Reading[] {
  const hex = decodeHex(text);
  if (hex) return [{ bytes: hex, encoding: 'hex' }];
  const list = /^\[[\d,\s]+\]$/.test(text) && readByteList(text.match(/\d+/g)?.map(Number));
  if (list) return [list];
  return (['base64', 'base58'] as const).flatMap((encoding) => {
    const bytes = decodeAs(encoding, text);
    return bytes ? [{ bytes, encoding }] : [];
  });
}

/**
 * A word in capitals, or with at most one capital at its start. The 43 digits of a random key split into nothing but
 * such words about once in 2^27.
 */
const WORD = /^([A-Z\d]*|[A-Z]?[a-z\d]*)$/;

/**
 * Whether the text looks like a placeholder, a path or a sentence. Such text can be valid base64 or base58, but is not
 * a key.
 */
export function isProse(text: string, { bytes, encoding }: Reading): boolean {
  if (encoding === 'hex' || encoding === 'JSON') return false;
  const hasSpaces = /\S[ \t]+\S/.test(text);
  const mixesAlphabets = /[+/]/.test(text) && /[_-]/.test(text);
  const isWords = text.split(/[\s/_-]/).every((word) => WORD.test(word));
  // The bytes may be text themselves, as when the base64 of a whole key file has been truncated.
  const decoded = decodeText(bytes);
  const spellsSentence = isText(decoded) && /\w\s+\w|^-----/.test(decoded);
  return hasSpaces || mixesAlphabets || isWords || spellsSentence;
}
