// Works out what an input is: a file that identifies its own format, a bare key in an encoding that the caller names,
// or a bare key with exactly one valid reading. A "reading" is the bytes that the input gives in one encoding.
import { requireBytes } from '../runtime/bytes.js';
import { FieldcurveError, wrongType } from '../runtime/error.js';
import { readContainers, startsLikeDer } from './containers.js';
import { readCoseObject } from './cose.js';
import { ambiguous, checkObjectSize, checkSize, noKey, notInAnyForm } from './errors.js';
import { foreignFormIn, readFile, readTextFile, type FileReader } from './forms.js';
import { noJwk, readJwk } from './jwk.js';
import { hasPem } from './pem.js';
import { decodeAs, isProse, readByteList, readingsOf, unquoted, type Reading } from './spelling.js';
import { decodeBase64, decodeText, isText, tryBase64, withoutSpace } from './text.js';
import type { Encoding, KeyFile } from './types.js';

export interface Reader extends FileReader {
  /** A reading is a key if one of these does not throw. */
  readonly bareReaders: readonly ((reading: Reading) => unknown)[];
}

function accepts(read: (reading: Reading) => unknown, reading: Reading): boolean {
  try {
    read(reading);
    return true;
  } catch (error) {
    if (error instanceof FieldcurveError && error.code !== 'NO_WEBASSEMBLY') return false;
    throw error;
  }
}

/**
 * Returns the one reading that is a valid key, and throws if there are several. If there is none, it returns the
 * likeliest reading, so that the curve refuses it with a specific error.
 */
function onlyReading(text: string, readings: readonly Reading[], reader: Reader): Reading | undefined {
  const foreign = foreignFormIn(text);
  // Testing a reading costs curve arithmetic, so skip that when there is nothing to choose between.
  if (readings.length < 2 && !foreign) return readings.at(0);
  const keys = readings.filter((reading) => reader.bareReaders.some((read) => accepts(read, reading)));
  if (keys.length > 1) {
    throw ambiguous(
      "is one key in base64 and another in base58, which may be secret. Pass { encoding: 'base64' } or { encoding: 'base58' }",
    );
  }
  if (keys.length === 0 && foreign) throw foreign;
  return keys.at(0) ?? readings.find(({ bytes }) => reader.isBareLength(bytes.length)) ?? readings.at(0);
}

function fromSpelling(given: string, reader: Reader): KeyFile | Reading {
  const text = unquoted(given);
  // Damaged base64 cannot be decoded, but its start can still show that it was DER, which gives a better error.
  const digits = withoutSpace(text);
  const start = tryBase64(/^([\w+/-]{4}){1,11}/.exec(digits)?.[0] ?? '');
  if (start && startsLikeDer(start)) return readContainers(decodeBase64(digits, 'it'));

  const readings = readingsOf(text);
  for (const { bytes } of readings) {
    const file = readFile(bytes, reader);
    if (file) return file;
  }
  // If any reading looks like prose, all are refused, because the remaining one may not be what was meant.
  const bare = readings.some((reading) => isProse(text, reading)) ? [] : readings;
  const found = onlyReading(text, bare, reader);
  if (found) return found;
  throw notInAnyForm(text);
}

/**
 * When the caller names the encoding, bytes with the length of a bare key are read as one, even if they look like a
 * file.
 */
function fromNamedEncoding(input: string | Uint8Array, encoding: Encoding, reader: Reader): KeyFile | Reading {
  const fileIn = (bytes: Uint8Array) => (reader.isBareLength(bytes.length) ? undefined : readFile(bytes, reader));
  if (encoding === 'raw') {
    const bytes = requireBytes(input, "input, with encoding: 'raw',");
    return fileIn(bytes) ?? { bytes, encoding };
  }
  const text = unquoted(typeof input === 'string' ? input : decodeText(input));
  // PEM is ruled out first, because the dashes and letters of its BEGIN and END lines are valid base64url digits.
  const bytes = hasPem(text) ? undefined : decodeAs(encoding, text);
  const found = (bytes && fileIn(bytes)) ?? onlyReading(text, bytes ? [{ bytes, encoding }] : [], reader);
  if (found) return found;
  throw noKey(`key in ${encoding}. Look for a stray character, and leave encoding out for PEM, JWK or OpenSSH`);
}

function fromObject(input: object, tag: string, encoding?: Encoding): KeyFile | Reading {
  if (tag === 'CryptoKey' || tag === 'KeyObject') {
    const call = tag === 'CryptoKey' ? "await crypto.subtle.exportKey('jwk', key)" : "key.export({ format: 'jwk' })";
    throw noKey(`key that can be read: it is a ${tag}. Export it first, as with ${call}`);
  }
  if (encoding) throw wrongType('input, with an encoding,', 'text or bytes', input);
  checkObjectSize(input);
  return readByteList(input) ?? readJwk(input) ?? readCoseObject(input) ?? noJwk();
}

function fromTextOrBytes(input: string | Uint8Array, reader: Reader, encoding?: Encoding): KeyFile | Reading {
  checkSize(input);
  if (encoding) return fromNamedEncoding(input, encoding, reader);
  if (typeof input === 'string') return readTextFile(input) ?? fromSpelling(input, reader);
  const file = readFile(input, reader);
  if (file) return file;
  // Printable bytes are read as text, so that a placeholder of the right length is not taken for a raw key.
  const text = decodeText(input);
  return isText(text) ? fromSpelling(text, reader) : { bytes: input, encoding: 'raw' };
}

export function recognise(input: unknown, reader: Reader, encoding?: Encoding): KeyFile | Reading {
  if (typeof input === 'string') return fromTextOrBytes(input, reader, encoding);
  if (typeof input !== 'object' || input === null) throw wrongType('input', 'text, bytes, a JWK or a COSE Map', input);
  const tag = Object.prototype.toString.call(input).slice(8, -1);
  // A Blob or a stream goes to requireBytes too, whose error explains how to read it.
  const isBytes = ArrayBuffer.isView(input) || /(ArrayBuffer|Blob|File|Stream)$/.test(tag);
  return isBytes ? fromTextOrBytes(requireBytes(input, 'input'), reader, encoding) : fromObject(input, tag, encoding);
}
