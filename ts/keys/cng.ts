// Windows CNG blobs: BCRYPT_ECCKEY_BLOB, and BCRYPT_ECCFULLKEY_BLOB, which states the curve's parameters.
import { bytesToBigint, concatBytes } from '../runtime/bytes.js';
import { cursor, type Cursor } from './cursor.js';
import { damaged, pastLimit } from './errors.js';
import { decodeLatin1 } from './text.js';
import type { CurveClaim, KeyFile } from './types.js';

const FULL_BLOB_VERSION = 1;
const SHORT_WEIERSTRASS = 1;

const readWord = ({ take }: Cursor) => take(4).reduceRight((sum, digit) => sum * 256 + digit, 0);

/** Gives the curve, and the widths of a coordinate and of the secret. */
function readFullHeader(blob: Cursor): [CurveClaim[], number, number] {
  const [shape, , width, orderWidth, cofactorWidth, seedWidth] = Array.from({ length: 6 }, () => readWord(blob));
  if (shape !== SHORT_WEIERSTRASS) throw damaged('its CNG blob is not of a Weierstrass curve');
  if (Math.max(width, orderWidth, cofactorWidth) > 128) throw pastLimit('640 bits for a field');
  const number = (length: number) => bytesToBigint(blob.take(length));
  const curve = {
    field: { kind: 'prime', p: number(width) } as const,
    a: number(width),
    b: number(width),
    generator: concatBytes([4], blob.take(2 * width)),
    n: number(orderWidth),
    h: number(cofactorWidth),
  };
  blob.take(seedWidth);
  return [[curve], width, orderWidth];
}

export function readCng(bytes: Uint8Array): KeyFile | undefined {
  // The magic ends in 1 to 6 for the public and secret keys of P-256, P-384 and P-521, and in P or V for any curve's.
  const kind = /^EC[SKD]([1-6PV])[^]\0{3}/.exec(decodeLatin1(bytes.subarray(0, 8)))?.[1];
  if (!kind) return undefined;
  const blob = cursor(bytes.subarray(4), 'CNG blob');
  const word = readWord(blob);
  const named = kind < 'P' ? [`P-${[256, 384, 521][(Number(kind) - 1) >> 1]}`] : [];
  const [curves, width, secretWidth] = word === FULL_BLOB_VERSION ? readFullHeader(blob) : [[], word, word];
  const points = [[blob.take(width), blob.take(width)] as const];
  const secret = '246V'.includes(kind) ? blob.take(secretWidth) : undefined;
  blob.finish();
  return { keys: [{ type: 'EC', read: () => ({ curves: [...named, ...curves], points, secret }) }] };
}
