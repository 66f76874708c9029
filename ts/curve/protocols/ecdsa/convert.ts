// Signatures on their way from and to other systems. All of it is public, and variable time.
import { decodeHex, decodeText, tryBase64, withoutSpace } from '../../../keys/text.js';
import { requireMembers } from '../../../runtime/arguments.js';
import { Flag } from '../../../runtime/binding.js';
import { bigintToBytes, bytesToBigint, concatBytes, requireBytes, type Output } from '../../../runtime/bytes.js';
import { FieldcurveError } from '../../../runtime/error.js';
import type { Group } from '../../group.js';
import { hasRecoveryByte, readOptions, requireFormat } from './options.js';
import {
  encodeSignature,
  formatHint,
  halvesOf,
  hasHalvesInRange,
  hasHighS,
  noRecoveryByte,
  readLooseDer,
  requireSignature,
  signatureOutOfRange,
  type Halves,
} from './signature.js';
import { verify, verifyOrThrow } from './verify.js';

const MAX_INPUT_BYTES = 4096;
/** Fewer than one signature in 2^64 has more leading zero bytes than this in both r and s. */
const MAX_DROPPED_ZEROS = 4;

const invalid = (fault: string) => new FieldcurveError('INVALID_SIGNATURE', `signature ${fault}`);

function numbersOf({ description }: Group, halves: Halves): bigint[] {
  const numbers = halves.map(bytesToBigint);
  if (numbers.some((number) => number === 0n || number >= description.params.n)) throw signatureOutOfRange();
  return numbers;
}

const speltBy = (text: string): Uint8Array | undefined =>
  decodeHex(text, (fault) => invalid(`is damaged: ${fault}.`)) ?? tryBase64(withoutSpace(text));

/**
 * Input that is too long for r‖s may be hex or base64 text. DER is never mistaken for text, as it holds the byte 02.
 */
function signatureIn(bytes: Uint8Array, width: number): Uint8Array {
  if (bytes.length <= 2 * width) return bytes;
  return speltBy(decodeText(bytes)) ?? bytes;
}

export function importSignature(group: Group, input: unknown): Output {
  const width = group.scalarBytes;
  const given = typeof input === 'string' ? input : requireBytes(input, 'signature, if not a string,');
  if (given.length > MAX_INPUT_BYTES) {
    throw new FieldcurveError('LIMIT_EXCEEDED', `signature is past the limit of ${MAX_INPUT_BYTES} bytes.`);
  }
  const bytes = typeof given === 'string' ? speltBy(given) : signatureIn(given, width);
  if (!bytes) throw invalid('is neither hex nor base64.');

  const dropped = width - bytes.length / 2;
  const mayBeRaw = bytes.length % 2 === 0 && dropped >= 0 && dropped <= MAX_DROPPED_ZEROS;
  const der = readLooseDer(bytes);
  if (der && !der.isWhole) throw invalid('is DER that is cut off, or has more than zeros after it.');
  if (der && mayBeRaw) throw invalid('reads both as DER and as r‖s. Name its format to convertSignature.');
  if (!der && !mayBeRaw) {
    throw invalid(`(${bytes.length} bytes) is neither DER nor r‖s of ${2 * width} bytes.${formatHint(group, bytes)}`);
  }
  return concatBytes(...numbersOf(group, der?.halves ?? halvesOf(bytes)).map((number) => bigintToBytes(number, width)));
}

export function convertSignature(group: Group, [signature, from, to]: readonly unknown[], options: unknown): Output {
  const given =
    options === undefined
      ? {}
      : requireMembers(options, 'options', ['lowS', 'message', 'publicKey', 'hash', 'prehash']);
  const { hash, prehash, lowS, message: borrowed } = given;
  // The message is copied, because a getter for `publicKey` may reuse its buffer.
  const message = borrowed === undefined ? undefined : requireBytes(borrowed, 'message').slice();
  const { publicKey } = given;
  const { flags } = readOptions(group, { hash, prehash, lowS }, false);
  const [source, target] = [requireFormat(group, from, 'from'), requireFormat(group, to, 'to')];
  const lacksByte = hasRecoveryByte(target) && !hasRecoveryByte(source);
  const isChecked = message !== undefined || publicKey !== undefined;
  if (lacksByte && !isChecked) throw noRecoveryByte(group, source);

  const full = requireSignature(group, signature, source).slice();
  if (!hasHalvesInRange(group, full)) throw signatureOutOfRange();
  const check = { hash, prehash, lowS: false, format: source };
  if (isChecked) verifyOrThrow(group, [signature, message, publicKey], check);
  // Tries each recovery byte in turn. The signature verifies, so if 0, 1 and 2 are wrong then 3 is right.
  while (lacksByte && full[0] < 3 && !verify(group, [full, message, publicKey], { ...check, format: 'recovered' })) {
    full[0]++;
  }
  if (flags & Flag.lowS && hasHighS(group, full)) {
    const [, s] = halvesOf(full.subarray(1));
    // −s belongs to −R, whose y has the other parity.
    s.set(bigintToBytes(group.description.params.n - bytesToBigint(s), group.scalarBytes));
    full[0] ^= 1;
  }
  const converted = encodeSignature(full, target);
  if (source === 'bitcoin' && target === 'bitcoin') {
    // The header keeps its kind of address.
    const [header] = requireBytes(signature, 'signature');
    converted[0] = header - ((header - 27) % 4) + full[0];
  }
  return converted;
}
