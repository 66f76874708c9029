// The forms of file that say what they are, and the forms that are known but not read.
import { readContainers, startsLikeDer } from './containers.js';
import { readCose } from './cose.js';
import { notInAnyForm, unsupported } from './errors.js';
import { readJwkText } from './jwk.js';
import { readOpensshSecret, readSshPublicKeys } from './openssh.js';
import { readPem } from './pem.js';
import { decodeText, isText } from './text.js';
import type { KeyFile } from './types.js';

/**
 * Gives `undefined` for what is not in its form, and throws for what is but is damaged. `mayBeBare` says that a bare
 * key has as many bytes, so that only a sure sign of the form counts.
 */
type BinaryForm = (bytes: Uint8Array, mayBeBare: boolean) => KeyFile | undefined;

/** Those that any type of key comes in. */
export const BINARY_FORMS: readonly BinaryForm[] = [
  (bytes) => (startsLikeDer(bytes) ? readContainers(bytes) : undefined),
  readOpensshSecret,
  readCose,
];

export interface FileReader {
  readonly binaryForms: readonly BinaryForm[];
  readonly isBareLength: (length: number) => boolean;
}

/** JSON is one document. PEM and SSH keys may each stand in the other's comments, so the keys of both count. */
export function readTextFile(given: string): KeyFile | undefined {
  const text = given.trim();
  const json = readJwkText(text);
  if (json) return json;
  const [pem, sshKeys] = [readPem(text), readSshPublicKeys(text)];
  return pem || sshKeys.length > 0 ? { ...pem, keys: [...(pem?.keys ?? []), ...sshKeys] } : undefined;
}

/** What shows a text file that also has bytes which are no text. */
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

/** The refusal for text that looks like one of those forms. A bare key may look so too. */
export function foreignFormIn(text: string): Error | undefined {
  const name = FOREIGN_FORMS.find(([pattern]) => pattern.test(text))?.[1];
  return name === undefined
    ? undefined
    : unsupported(`${name}. Decode it with a library for that form, and pass the key's own bytes`);
}
