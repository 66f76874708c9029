// Finds what an input is: a file that names its own form, a bare key in the encoding that the caller names, or a bare
// key with exactly one reading.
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

/** The one reading that is a key. If none is, the likeliest, which the curve will refuse in its own words. */
function onlyReading(text: string, readings: readonly Reading[], reader: Reader): Reading | undefined {
  const foreign = foreignFormIn(text);
  // Trying a reading costs curve arithmetic, which is spared where there is nothing to choose.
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
  // Damaged base64 has no reading, but its start still shows that it was DER.
  const digits = withoutSpace(text);
  const start = tryBase64(/^([\w+/-]{4}){1,11}/.exec(digits)?.[0] ?? '');
  if (start && startsLikeDer(start)) return readContainers(decodeBase64(digits, 'it'));

  const readings = readingsOf(text);
  for (const { bytes } of readings) {
    const file = readFile(bytes, reader);
    if (file) return file;
  }
  // Prose in one reading rules out all of them: the other may not be what was meant.
  const bare = readings.some((reading) => isProse(text, reading)) ? [] : readings;
  const found = onlyReading(text, bare, reader);
  if (found) return found;
  throw notInAnyForm(text);
}

/** What is as long as a bare key is one, whatever it looks like. */
function fromNamedEncoding(input: string | Uint8Array, encoding: Encoding, reader: Reader): KeyFile | Reading {
  const fileIn = (bytes: Uint8Array) => (reader.isBareLength(bytes.length) ? undefined : readFile(bytes, reader));
  if (encoding === 'raw') {
    const bytes = requireBytes(input, "input, with encoding: 'raw',");
    return fileIn(bytes) ?? { bytes, encoding };
  }
  const text = unquoted(typeof input === 'string' ? input : decodeText(input));
  // The dashes and letters of PEM's boundaries are digits of base64 too.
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
  // Bytes that are text are read as that text, so that a placeholder is no raw key.
  const text = decodeText(input);
  return isText(text) ? fromSpelling(text, reader) : { bytes: input, encoding: 'raw' };
}

export function recognise(input: unknown, reader: Reader, encoding?: Encoding): KeyFile | Reading {
  if (typeof input === 'string') return fromTextOrBytes(input, reader, encoding);
  if (typeof input !== 'object' || input === null) throw wrongType('input', 'text, bytes, a JWK or a COSE Map', input);
  const tag = Object.prototype.toString.call(input).slice(8, -1);
  // Of a Blob or a stream, requireBytes says how to read it.
  const isBytes = ArrayBuffer.isView(input) || /(ArrayBuffer|Blob|File|Stream)$/.test(tag);
  return isBytes ? fromTextOrBytes(requireBytes(input, 'input'), reader, encoding) : fromObject(input, tag, encoding);
}
