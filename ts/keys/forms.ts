// Recognises the file formats that identify themselves, and some that the library knows but does not read.
import { readContainers, startsLikeDer } from './containers.js';
import { readCose } from './cose.js';
import { notInAnyForm, unsupported } from './errors.js';
import { readJwkText } from './jwk.js';
import { readOpensshSecret, readSshPublicKeys } from './openssh.js';
import { readPem } from './pem.js';
import { decodeText, isText } from './text.js';
import type { KeyFile } from './types.js';

/**
 * Reads one binary format. It returns `undefined` if the bytes are not in that format, and throws if they are but are
 * damaged. `mayBeBare` means that a bare key could have this length, so only a sure sign of the format counts.
 */
type BinaryForm = (bytes: Uint8Array, mayBeBare: boolean) => KeyFile | undefined;

/** The binary formats that can hold any type of key. */
export const BINARY_FORMS: readonly BinaryForm[] = [
  (bytes) => (startsLikeDer(bytes) ? readContainers(bytes) : undefined),
  readOpensshSecret,
  readCose,
];

export interface FileReader {
  readonly binaryForms: readonly BinaryForm[];
  readonly isBareLength: (length: number) => boolean;
}

/**
 * JSON must be the whole text. A PEM key and an SSH key can each appear in the other's comments, so the text is
 * searched for both, and all the keys found are returned.
 */
export function readTextFile(given: string): KeyFile | undefined {
  const text = given.trim();
  const json = readJwkText(text);
  if (json) return json;
  const [pem, sshKeys] = [readPem(text), readSshPublicKeys(text)];
  return pem || sshKeys.length > 0 ? { ...pem, keys: [...(pem?.keys ?? []), ...sshKeys] } : undefined;
}

/** Markers that identify a text file even when it also contains bytes that are not text. */
const SIGNS_OF_TEXT = /-----(BEGIN|END)|"kty"|\{\s*"\w+"\s*:|\sAAAA[A-O]|BEGIN SSH2/;

export function readFile(bytes: Uint8Array, { binaryForms, isBareLength }: FileReader): KeyFile | undefined {
  const text = decodeText(bytes);
  if (isText(text)) return readTextFile(text);
  for (const read of binaryForms) {
    const file = read(bytes, isBareLength(bytes.length));
    if (file) return file;
  }
  if (!SIGNS_OF_TEXT.test(text)) return undefined;
  const file = readTextFile(text);
  if (file) return file;
  throw notInAnyForm(text);
}

const FOREIGN_FORMS: readonly (readonly [RegExp, string])[] = [
  [/did:key:/, 'a did:key'],
  [/^z[1-9A-HJ-NP-Za-km-z]{43,}$/, 'what looks like a multibase key'],
  [/\b(age|age-secret-key-)1[a-z\d]{58}\b/i, 'a key of age, in bech32'],
  [/\bn(pub|sec)1[a-z\d]{58}\b/i, 'a key of Nostr, in bech32'],
];

/**
 * Returns the error to throw if the text looks like one of `FOREIGN_FORMS`. It is not thrown here, because a valid bare
 * key may look like one too.
 */
export function foreignFormIn(text: string): Error | undefined {
  const name = FOREIGN_FORMS.find(([pattern]) => pattern.test(text))?.[1];
  return name === undefined
    ? undefined
    : unsupported(`${name}. Decode it with a library for that form, and pass the key's own bytes`);
}
