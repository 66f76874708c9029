// The formats of a signature. Internally it is always 'recovered', and is called `full`: a byte, then r and s at full
// width.
import { elementAt, INTEGER, SEQUENCE, writeDer } from '../../../keys/der.js';
import { bytesToBigint, concatBytes, equalBytes, requireBytes, type Output } from '../../../runtime/bytes.js';
import { FieldcurveError } from '../../../runtime/error.js';
import type { Group } from '../../group.js';
import { formatsOf, hasRecoveryByte, isSecp256k1, type SignatureFormat } from './options.js';

export type Halves = readonly [r: Uint8Array, s: Uint8Array];

export const halvesOf = (bytes: Uint8Array): Halves => [
  bytes.subarray(0, bytes.length / 2),
  bytes.subarray(bytes.length / 2),
];

function derInteger(bytes: Uint8Array): Uint8Array {
  let start = 0;
  while (start < bytes.length - 1 && bytes[start] === 0) start++;
  const sign = bytes[start] >= 0x80 ? [0] : [];
  return writeDer(INTEGER, sign, bytes.subarray(start));
}

/** Two integers in a sequence, with any spelling of the lengths and signs. Random bytes pass once in 2^32 or less. */
export function readLooseDer(bytes: Uint8Array): { halves: Halves; isWhole: boolean } | undefined {
  const sequence = elementAt(bytes, 0);
  const r = elementAt(bytes, sequence.start);
  const s = elementAt(bytes, r.end);
  if (sequence.tag !== SEQUENCE || r.tag !== INTEGER || s.tag !== INTEGER) return undefined;
  // 80 is BER's indefinite length, which two zeros close.
  const closingZeros = bytes[1] === 0x80 ? 2 : 0;
  if (closingZeros === 0 && s.end !== sequence.end) return undefined;
  return {
    halves: [bytes.subarray(r.start, r.end), bytes.subarray(s.start, s.end)],
    isWhole: s.end + closingZeros <= bytes.length && !bytes.subarray(s.end).some(Boolean),
  };
}

/** Whether a number is in 1…n−1, given both at one width. */
function isInRange(bytes: Uint8Array, n: Uint8Array): boolean {
  const first = bytes.findIndex((byte, i) => byte !== n[i]);
  return bytes[first] < n[first] && bytes.some(Boolean);
}

export const hasHalvesInRange = (group: Group, full: Uint8Array): boolean =>
  halvesOf(full.subarray(1)).every((half) => isInRange(half, group.orderBytes));

export const hasHighS = ({ description, scalarBytes }: Group, full: Uint8Array): boolean =>
  2n * bytesToBigint(full.subarray(-scalarBytes)) > description.params.n;

export function encodeSignature(full: Uint8Array, format: SignatureFormat): Output {
  if (format === 'bitcoin') return concatBytes([31 + full[0]], full.subarray(1));
  if (format === 'ethereum') {
    if (full[0] > 1) throw new FieldcurveError('UNSUPPORTED', "The format 'ethereum' has no recovery byte above 1.");
    return concatBytes(full.subarray(1), [27 + full[0]]);
  }
  if (format !== 'der') return new Uint8Array(full.subarray(format === 'compact' ? 1 : 0));
  return writeDer(SEQUENCE, ...halvesOf(full.subarray(1)).map(derInteger));
}

/** Reads loosely, then insists that writing the result gives the same bytes: DER has one encoding of each value. */
function decodeDer(der: Uint8Array, width: number): Uint8Array | undefined {
  const loose = readLooseDer(der);
  if (!loose) return undefined;
  const full = new Uint8Array(1 + 2 * width);
  const [r, s] = loose.halves.map((half) => half.subarray(-width));
  full.set(r, 1 + width - r.length);
  full.set(s, 1 + 2 * width - s.length);
  return equalBytes(encodeSignature(full, 'der'), der) ? full : undefined;
}

/** r‖s, with the parity of y in the top bit of s. */
function decodeErc2098(bytes: Uint8Array): Uint8Array {
  const full = concatBytes([bytes[32] >> 7], bytes);
  full[33] &= 0x7f;
  return full;
}

export function decodeSignature(bytes: Uint8Array, format: SignatureFormat, width: number): Uint8Array | undefined {
  if (format === 'der') return decodeDer(bytes, width);
  if (format === 'compact') return bytes.length === 2 * width ? concatBytes([0], bytes) : undefined;
  if (format === 'ethereum' && bytes.length === 64) return decodeErc2098(bytes);
  if (bytes.length !== 1 + 2 * width) return undefined;
  if (format === 'recovered') return bytes[0] < 4 ? bytes : undefined;
  if (format === 'ethereum') {
    return [0, 1, 27, 28].includes(bytes[64]) ? concatBytes([bytes[64] % 27], bytes.subarray(0, 64)) : undefined;
  }
  // Four headers for each of the four kinds of address (BIP-137).
  return bytes[0] >= 27 && bytes[0] <= 42 ? concatBytes([(bytes[0] - 27) % 4], bytes.subarray(1)) : undefined;
}

/** Advice for a failed signature that would read as another format. */
export function formatHint(group: Group, bytes: Uint8Array, format?: SignatureFormat): string {
  // ERC-2098 with its top bit clear is plain r‖s, so it is worth naming only to those who want a recovery byte.
  const isPlain = bytes.length === 64 && bytes[32] < 0x80 && !hasRecoveryByte(format ?? 'compact');
  const others = formatsOf(group).filter(
    (other) =>
      other !== format && !(isPlain && other === 'ethereum') && decodeSignature(bytes, other, group.scalarBytes),
  );
  return others.length > 0 ? ` It looks like format: '${others.join("' or '")}'.` : '';
}

export const signatureOutOfRange = (hint = ''): FieldcurveError =>
  new FieldcurveError('INVALID_SIGNATURE', `signature has an r or s outside 1…n−1.${hint}`);

export function noRecoveryByte(group: Group, format: SignatureFormat): FieldcurveError {
  const fault = `A '${format}' signature has no recovery byte. Given message and publicKey, convertSignature finds it.`;
  const hint = format === 'compact' && isSecp256k1(group) ? " ERC-2098's 64 bytes are the format 'ethereum'." : '';
  return new FieldcurveError('INVALID_OPTION', fault + hint);
}

/** EIP-155's v is 35 + 2·id + parity, in as many bytes as that takes. */
function chainIdHint(bytes: Uint8Array, format: SignatureFormat): string {
  const v = format === 'ethereum' && bytes.length <= 96 ? bytesToBigint(bytes.subarray(64)) : 0n;
  return v < 35n ? '' : ' If its v has a chain id in it (EIP-155), replace v with the one byte (v − 35) mod 2.';
}

export function requireSignature(group: Group, value: unknown, format: SignatureFormat): Uint8Array {
  const bytes = requireBytes(value, 'signature');
  const width = group.scalarBytes;
  const full = decodeSignature(bytes, format, width);
  if (full) return full;
  const expected = {
    der: `strict DER, with two integers of up to ${width} bytes. For looser DER, use importSignature`,
    compact: `${2 * width} bytes`,
    recovered: `a byte from 0 to 3, then ${2 * width} bytes`,
    ethereum: "64 bytes, then 27, 28, 0 or 1, or else ERC-2098's 64 bytes",
    bitcoin: 'a byte from 27 to 42, then 64 bytes',
  }[format];
  const fault = `signature (${bytes.length} bytes) is not in the format '${format}', which is ${expected}`;
  throw new FieldcurveError(
    'INVALID_SIGNATURE',
    `${fault}.${formatHint(group, bytes, format)}${chainIdHint(bytes, format)}`,
  );
}
