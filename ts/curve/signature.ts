// The three forms of a signature. Inside, it is always the 'recovered' one: a byte, then r and s at full width.
import { bytesToBigint, concatBytes, equalBytes, requireBytes } from '../runtime/bytes.js';
import { FieldcurveError } from '../runtime/error.js';
import type { Engine } from './engine.js';
import { requireFormat, type SignatureFormat } from './options.js';

function derInteger(bytes: Uint8Array): Uint8Array {
  let start = 0;
  while (start < bytes.length - 1 && bytes[start] === 0) start++;
  const sign = bytes[start] >= 0x80 ? [0] : [];
  return concatBytes([2, sign.length + bytes.length - start], sign, bytes.subarray(start));
}

export function encodeSignature(full: Uint8Array, format: SignatureFormat): Uint8Array<ArrayBuffer> {
  if (format !== 'der') return new Uint8Array(full.subarray(format === 'compact' ? 1 : 0));
  const middle = (full.length + 1) / 2;
  const [r, s] = [derInteger(full.subarray(1, middle)), derInteger(full.subarray(middle))];
  const length = r.length + s.length;
  return concatBytes(length < 0x80 ? [0x30, length] : [0x30, 0x81, length], r, s);
}

/** Reads loosely, then insists that writing the result gives the same bytes: DER has one encoding of each value. */
function decodeDer(der: Uint8Array, width: number): Uint8Array | undefined {
  const full = new Uint8Array(1 + 2 * width);
  let offset = der[1] === 0x81 ? 3 : 2;
  for (const end of [1 + width, 1 + 2 * width]) {
    if (offset + 2 > der.length) return undefined;
    const digits = der.subarray(offset + 2, (offset += 2 + der[offset + 1])).subarray(-width);
    full.set(digits, end - digits.length);
  }
  return equalBytes(encodeSignature(full, 'der'), der) ? full : undefined;
}

export function decodeSignature(bytes: Uint8Array, format: SignatureFormat, width: number): Uint8Array | undefined {
  if (format === 'der') return decodeDer(bytes, width);
  if (format === 'compact') return bytes.length === 2 * width ? concatBytes([0], bytes) : undefined;
  return bytes.length === 1 + 2 * width && bytes[0] < 4 ? bytes : undefined;
}

/** Advice for a failed signature that would read as another format. */
export function formatHint(bytes: Uint8Array, format: SignatureFormat, width: number): string {
  const other = (['der', 'compact', 'recovered'] as const).find(
    (f) => f !== format && decodeSignature(bytes, f, width),
  );
  return other ? ` It looks like format: '${other}'.` : '';
}

export function malformedSignature(bytes: Uint8Array, format: SignatureFormat, width: number): FieldcurveError {
  const expected = {
    der: `strict DER, with two integers of up to ${width} bytes`,
    compact: `${2 * width} bytes`,
    recovered: `a byte from 0 to 3, then ${2 * width} bytes`,
  }[format];
  const fault = `signature (${bytes.length} bytes) is not in the format '${format}', which is ${expected}`;
  return new FieldcurveError('INVALID_SIGNATURE', `${fault}.${formatHint(bytes, format, width)}`);
}

export const signatureOutOfRange = (hint = ''): FieldcurveError =>
  new FieldcurveError('INVALID_SIGNATURE', `signature has an r or s outside 1…n−1.${hint}`);

export function requireSignature({ scalarBytes }: Engine, value: unknown, format: SignatureFormat): Uint8Array {
  const bytes = requireBytes(value, 'signature');
  const full = decodeSignature(bytes, format, scalarBytes);
  if (!full) throw malformedSignature(bytes, format, scalarBytes);
  return full;
}

export function convertSignature(engine: Engine, value: unknown, from: unknown, to: unknown): Uint8Array<ArrayBuffer> {
  const [source, target] = [requireFormat(engine, from, 'from'), requireFormat(engine, to, 'to')];
  if (target === 'recovered' && source !== 'recovered') {
    const message = `A '${source}' signature has no recovery byte to convert. Sign with format: 'recovered'.`;
    throw new FieldcurveError('INVALID_OPTION', message);
  }
  const full = requireSignature(engine, value, source);
  for (const start of [1, 1 + engine.scalarBytes]) {
    const part = bytesToBigint(full.subarray(start, start + engine.scalarBytes));
    if (part === 0n || part >= engine.description.params.n) throw signatureOutOfRange();
  }
  return encodeSignature(full, target);
}
