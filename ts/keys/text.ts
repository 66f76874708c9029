// Text and the encodings of bytes in it. TextDecoder and atob are missing from some test runners and embedded engines.
import { damaged } from './errors.js';

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

export function decodeLatin1(bytes: Uint8Array): string {
  let text = '';
  for (const byte of bytes) text += String.fromCharCode(byte);
  return text;
}

/** UTF-16 after its byte order mark, else a character a byte: whatever matters in a key file is ASCII. */
export function decodeText(bytes: Uint8Array): string {
  const mark = (bytes[0] << 8) | bytes[1];
  const high = [0xfeff, 0xfffe].indexOf(mark);
  let text = '';
  if (high < 0) text = decodeLatin1(bytes);
  else
    for (let i = 2; i + 1 < bytes.length; i += 2)
      text += String.fromCharCode(256 * bytes[i + high] + bytes[i + 1 - high]);
  // UTF-8's byte order mark, and the no-break space that web pages indent with.
  return text.replace(/\xef\xbb\xbf|\xc2\xa0/g, ' ');
}

const UTF8_SEQUENCE = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}/g;

/**
 * Whether what `decodeText` gave is printable, in ASCII or UTF-8. NULs may pad it, as in C and in UTF-16, unless so
 * little is left that it may be a small number. One random key of 32 bytes in 2^35 passes.
 */
export function isText(decoded: string): boolean {
  const unpadded = decoded.replaceAll('\0', '');
  return !/[^ -~\t\r\n]/.test((unpadded.length < 12 ? decoded : unpadded).replace(UTF8_SEQUENCE, ''));
}

/** Without white space, including the escaped line ends of environment variables and JSON. */
export const withoutSpace = (text: string): string => text.replace(/\\{1,2}[nrt]|\\(?=\/)|\s/g, '');

/** Decodes the whole bytes of base64 or base64url digits. */
export function unpackBase64(digits: string): Uint8Array {
  const bytes = new Uint8Array((digits.length * 3) >> 2);
  const standard = digits.replaceAll('-', '+').replaceAll('_', '/');
  for (let i = 0, bits = 0; i < digits.length; i++) {
    bits = (bits << 6) | BASE64.indexOf(standard[i]);
    if (i % 4) bytes[i - 1 - (i >> 2)] = bits >> (6 - 2 * (i % 4));
  }
  return bytes;
}

/** Base64 or base64url, padded or not; `undefined` for any other text. */
export function tryBase64(text: string): Uint8Array | undefined {
  const digits = text.replace(/==?$/, '');
  const spareBits = (digits.length * 6) % 8;
  const last = unpackBase64(`${digits.slice(-1)}A`)[0] >> 2;
  return /[^\w+/-]/.test(digits) || spareBits === 6 || last & ((1 << spareBits) - 1) ? undefined : unpackBase64(digits);
}

export function decodeBase64(text: string, where: string): Uint8Array {
  const bytes = tryBase64(text);
  if (bytes) return bytes;
  throw damaged(`${where} is cut off, or has a stray character that is not base64`);
}

/** Without padding. */
export function encodeBase64(bytes: Uint8Array): string {
  let digits = '';
  for (let bit = 0; bit < 8 * bytes.length; bit += 6) {
    digits += BASE64[(((bytes[bit >> 3] << 8) | bytes[(bit >> 3) + 1]) >> (10 - (bit & 7))) & 63];
  }
  return digits;
}

export const encodeBase64url = (bytes: Uint8Array): string =>
  encodeBase64(bytes).replaceAll('+', '-').replaceAll('/', '_');

/** Hex in either case, with `0x`, spaces or colons; `undefined` for any other text. `odd` makes the error for half a byte. */
export function decodeHex(text: string, odd: (fault: string) => Error = damaged): Uint8Array | undefined {
  const digits = withoutSpace(text.replace(/(^|[\s:])0x/gi, '')).replaceAll(':', '');
  if (digits === '' || /[^\da-f]/i.test(digits)) return undefined;
  if (digits.length % 2) throw odd('it has an odd number of hex digits, and hex must be full width');
  return new Uint8Array(digits.length / 2).map((_, i) => parseInt(digits.slice(2 * i, 2 * i + 2), 16));
}
