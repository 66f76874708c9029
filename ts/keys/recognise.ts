// Tells what form an input is in: a form that names itself first, then hex, then base64, then raw bytes.
import { requireBytes } from '../runtime/bytes.js';
import { wrongType } from '../runtime/error.js';
import { readContainers, startsLikeDer } from './containers.js';
import { readCose, readCoseObject } from './cose.js';
import { checkSize, noKey } from './errors.js';
import { noJwk, readJwk, readJwkText } from './jwk.js';
import { readOpenssh } from './openssh.js';
import { readPem } from './pem.js';
import { decodeBase64, decodeHex, decodeText, tryBase64, unpackBase64, withoutSpace } from './text.js';
import type { KeyFile } from './types.js';

/** A form's readers give `undefined` for what is not in that form, and throw for what is but is damaged. */
export interface Form {
  readonly text?: (text: string) => KeyFile | undefined;
  /** `mayBeRaw` says that a raw key has as many bytes, so that only a sure sign of the form counts. */
  readonly bytes?: (bytes: Uint8Array, mayBeRaw: boolean) => KeyFile | undefined;
  readonly object?: (object: object) => KeyFile | undefined;
}

/** The forms that any type of key comes in, in the order that they are tried. */
export const FORMS: readonly Form[] = [
  { text: readJwkText, object: readJwk },
  { text: readPem },
  { text: readOpenssh },
  { bytes: (bytes) => (startsLikeDer(bytes) ? readContainers(bytes) : undefined) },
  { bytes: readCose, object: readCoseObject },
];

/** Bytes that say nothing about themselves. */
export interface BareKey {
  readonly bytes: Uint8Array;
  readonly spelling?: 'hex' | 'base64';
  /** The input, if it was bytes that could also be a raw key as they stand. */
  readonly verbatim?: Uint8Array;
}

const MIN_KEY_BYTES = 12;
const SIGNS_OF_TEXT = /-----(BEGIN|END)|"kty"|\{\s*"\w+"\s*:|\sAAAA[A-O]|BEGIN SSH2/;
const isPrintable = (text: string) => !/[^ -~\t\r\n]/.test(text);

function unrecognised(text: string): Error {
  if (text.trim() === '') return noKey('key: it is empty');
  return noKey(
    'key: it is not PEM, JWK, OpenSSH, hex or base64. Look for a stray character, ' +
      'and pass the contents of a file rather than its name',
  );
}

/** Base64 has no spaces but around its lines and keeps to one alphabet. Slashes without a capital make a path. */
const isProseOrPath = (text: string) =>
  /\S[ \t]+\S/.test(text) || (/[+/]/.test(text) && /[_-]/.test(text)) || /^(?=.*\/)[^A-Z=]*$/.test(text);

export function recognise(
  input: unknown,
  forms: readonly Form[],
  isRawLength: (length: number) => boolean,
): KeyFile | BareKey {
  function firstOf(read: (form: Form) => KeyFile | undefined): KeyFile | undefined {
    let file: KeyFile | undefined;
    for (const form of forms) file ??= read(form);
    return file;
  }

  /** Reads a file, which `fromOtherText` may do if it is text in no form of the list. */
  function fromFile<Other>(bytes: Uint8Array, fromOtherText: (text: string) => Other): KeyFile | Other | undefined {
    const text = decodeText(bytes);
    const binary = isPrintable(text) ? undefined : firstOf((form) => form.bytes?.(bytes, isRawLength(bytes.length)));
    if (binary ?? !(isPrintable(text) || SIGNS_OF_TEXT.test(text))) return binary;
    return firstOf((form) => form.text?.(text.trim())) ?? fromOtherText(text);
  }

  /** `verbatim` is the text's own bytes, where those could be a raw key too. */
  function fromSpelling(text: string, verbatim?: Uint8Array): KeyFile | BareKey | undefined {
    const unquoted = text.trim().replace(/^(["'])([^]*)\1$/, '$2');
    const hex = decodeHex(unquoted);
    if (hex) return fromFile(hex, () => undefined) ?? { bytes: hex, spelling: 'hex' };

    const digits = withoutSpace(unquoted);
    if (startsLikeDer(unpackBase64(digits.slice(0, 44)))) return readContainers(decodeBase64(digits, 'it'));
    const bytes = tryBase64(digits);
    if (!bytes) return undefined;
    const bare: BareKey = { bytes, spelling: 'base64', verbatim };
    if (verbatim) return bare;
    const file = fromFile(bytes, (inner) => {
      if (/\w\s+\w|^-----/.test(inner)) throw unrecognised(text);
      return undefined;
    });
    return file ?? (bytes.length < MIN_KEY_BYTES || isProseOrPath(unquoted) ? undefined : bare);
  }

  if (typeof input === 'string') {
    checkSize(input);
    const found = firstOf((form) => form.text?.(input.trim())) ?? fromSpelling(input);
    if (found) return found;
    throw unrecognised(input);
  }
  if (typeof input !== 'object' || input === null) throw wrongType('input', 'text, bytes, a JWK or a COSE Map', input);
  const tag = Object.prototype.toString.call(input).slice(8, -1);
  if (tag === 'CryptoKey' || tag === 'KeyObject') {
    const call = tag === 'CryptoKey' ? "await crypto.subtle.exportKey('jwk', key)" : "key.export({ format: 'jwk' })";
    throw noKey(`key that can be read: it is a ${tag}. Export it first, as with ${call}`);
  }
  if (!ArrayBuffer.isView(input) && !tag.endsWith('ArrayBuffer'))
    return firstOf((form) => form.object?.(input)) ?? noJwk();

  const bytes = requireBytes(input, 'input');
  checkSize(bytes);
  const found = fromFile(bytes, (text) => {
    // Words or lines are a text file, even when there are as many bytes of them as in a key.
    const isTextFile = /\s|^$|^-----/.test(text);
    const spelt = fromSpelling(text, !isTextFile && isRawLength(bytes.length) ? bytes : undefined);
    if (!spelt && isTextFile) throw unrecognised(text);
    return spelt;
  });
  return found ?? { bytes };
}
