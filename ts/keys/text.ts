// Text and the encodings of bytes in it.
import { base64 } from '@scure/base';
import { fromHex } from '../runtime/bytes.js';
import { damaged } from './errors.js';

/**
 * Decodes each byte as one character. TextDecoder is not used, because Jest's jsdom lacks it, and because it remaps the
 * bytes from 0x80 to 0x9F.
 */
export const decodeLatin1 = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');

const BYTE_ORDER_MARKS: Partial<Record<string, string>> = { '\xff\xfe': 'utf-16le', '\xfe\xff': 'utf-16be' };

/**
 * Decodes UTF-16 if there is a byte order mark, and otherwise one character per byte. That is enough, because all that
 * matters in a key file is ASCII.
 */
export function decodeText(bytes: Uint8Array): string {
  const text = decodeLatin1(bytes);
  const encoding = BYTE_ORDER_MARKS[text.slice(0, 2)];
  // A raw key may start with those two bytes too, so also require the alternating NULs of ASCII in UTF-16. `stream`
  // drops an incomplete last character.
  if (encoding && /\0.\0/.test(text)) return new TextDecoder(encoding).decode(bytes, { stream: true });
  // UTF-8's byte order mark, and the no-break space that web pages indent with.
  return text.replace(/\xef\xbb\xbf|\xc2\xa0/g, ' ');
}

const UTF8_SEQUENCE = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}/g;

/**
 * Whether the result of `decodeText` is printable ASCII or UTF-8. NULs are ignored, since C strings and UTF-16 have
 * them, unless fewer than 12 other characters remain: the bytes could then be a small number. One random key of 32
 * bytes in 2^35 passes.
 */
export function isText(decoded: string): boolean {
  const withoutNuls = decoded.replaceAll('\0', '');
  return !/[^ -~\t\r\n]/.test((withoutNuls.length < 12 ? decoded : withoutNuls).replace(UTF8_SEQUENCE, ''));
}

/** Without white space, including the escaped line ends of environment variables and JSON. */
export const withoutSpace = (text: string): string => text.replace(/\\{1,2}[nrt]|\\(?=\/)|\s/g, '');

export const encodeBase64 = (bytes: Uint8Array): string => base64.encode(bytes);

const unpadded = (text: string): string => text.replace(/==?$/, '');

export const encodeBase64url = (bytes: Uint8Array): string =>
  unpadded(encodeBase64(bytes)).replaceAll('+', '-').replaceAll('/', '_');

/** Base64 or base64url, padded or not; `undefined` for any other text. */
export function tryBase64(text: string): Uint8Array | undefined {
  const digits = unpadded(text).replaceAll('-', '+').replaceAll('_', '/');
  if (/[^A-Za-z\d+/]/.test(digits)) return undefined;
  try {
    return base64.decode(digits.padEnd(4 * Math.ceil(digits.length / 4), '='));
  } catch {
    // The decoder refuses nonzero spare bits in the last digit. They mean that the text is truncated or is not base64.
    return undefined;
  }
}

export function decodeBase64(text: string, where: string): Uint8Array {
  const bytes = tryBase64(text);
  if (bytes) return bytes;
  throw damaged(`${where} is cut off, or has a stray character that is not base64`);
}

/**
 * Decodes hex in either case, with optional `0x`, spaces or colons. Returns `undefined` for any other text. `odd` makes
 * the error for an odd number of digits.
 */
export function decodeHex(text: string, odd: (fault: string) => Error = damaged): Uint8Array | undefined {
  const digits = withoutSpace(text.replace(/(^|[\s:])0x/gi, '')).replaceAll(':', '');
  if (digits === '' || /[^\da-f]/i.test(digits)) return undefined;
  if (digits.length % 2) throw odd('it has an odd number of hex digits, and hex must be full width');
  return fromHex(digits);
}
