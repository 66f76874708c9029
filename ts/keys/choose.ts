// Picks the intended key from a file that may hold several: a key set, a certificate chain or several PEM blocks.
import { requireBytes, type Output } from '../runtime/bytes.js';
import { FieldcurveError } from '../runtime/error.js';
import { checkSize, mismatch, noKey, unsupported } from './errors.js';
import { decodeLatin1 } from './text.js';
import type { KeyFile, KeyParts, StoredKey } from './types.js';

const MAX_LISTED = 10;

/**
 * Decodes a key id (kid) from UTF-8, since files are read as one character per byte. A kid that is not valid UTF-8 is
 * returned unchanged.
 */
function asUnicode(kid: string): string {
  try {
    return decodeURIComponent(kid.replace(/[%\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`));
  } catch {
    return kid;
  }
}

export function readKid(kid: unknown): string | undefined {
  if (kid === undefined) return undefined;
  const given = typeof kid === 'string' ? kid : requireBytes(kid, 'kid, if not a string,');
  checkSize(given);
  return asUnicode(typeof given === 'string' ? given : decodeLatin1(given));
}

function listKids(keys: readonly StoredKey[]): string {
  const kids = keys.flatMap(({ kid }) => (kid === undefined ? [] : [kid]));
  const shown = kids.slice(0, MAX_LISTED).map((kid) => JSON.stringify(asUnicode(kid).slice(0, 100)));
  return shown.join(', ') + (kids.length > MAX_LISTED ? ' and more' : '');
}

function noSuchKid(keys: readonly StoredKey[]): FieldcurveError {
  return noKey(`key with that kid. It has ${listKids(keys) || 'no kid at all'}`);
}

/** The certificates that issued no other in the list. A self-signed one counts if it issued only itself. */
function leavesOf(certificates: StoredKey[]): StoredKey[] {
  const issuers = new Set(
    certificates.map(({ certificate: names }) => names?.issuer !== names?.subject && names?.issuer),
  );
  const leaves = certificates.filter(({ certificate }) => !issuers.has(certificate?.subject));
  return leaves.length > 0 ? leaves : certificates;
}

function adviceOn(found: string, wanted: string): string {
  if (found === 'EC') return '. Use importKey';
  if (found !== 'Ed25519' && found !== 'X25519') return '';
  const object = found.toLowerCase();
  const conversion = wanted === 'X25519' ? ', and then toX25519SecretKey or toX25519PublicKey' : '';
  return `. Use ${object}.importSecretKey or ${object}.importPublicKey${conversion}`;
}

function otherType(found: string, wanted: string): FieldcurveError {
  const usesOf = (type: string) => (type === 'EC' ? 'ECDSA or ECDH' : type);
  return unsupported(`a key for ${usesOf(found)}, not for ${usesOf(wanted)}${adviceOn(found, wanted)}`);
}

export interface Choice {
  /** The candidates, of which there is at least one. `confirm` checks that they are all the same key. */
  readonly keys: KeyParts[];
  readonly several: () => FieldcurveError;
  /** Throws unless the file holds `opened` and no different key. `isSame` tests whether a key equals `opened`. */
  readonly confirm: (opened: KeyParts, isSame: (key: KeyParts) => boolean) => void;
}

/**
 * Prefers plain keys, then leaf certificates, then certificate requests. A certificate beside a key is taken to be that
 * key's chain, and a request beside either is ignored.
 */
export function chooseKey(file: KeyFile, type: string, kid?: string): Choice {
  const all = file.keys.filter((key) => kid === undefined || (key.kid !== undefined && asUnicode(key.kid) === kid));
  if (all.length === 0)
    throw file.keys.length > 0 ? noSuchKid(file.keys) : noKey(file.other ? `key, only ${file.other}` : 'key');
  const certificates = all.filter((key) => key.certificate);
  const plain = all.filter((key) => !key.certificate && !key.isRequest);
  const main = [plain, leavesOf(certificates)].find((keys) => keys.length > 0) ?? all;
  const ours = main.filter((key) => key.type === type);
  if (ours.length === 0) {
    if (!main[0].type) main[0].read();
    throw otherType(main[0].type, type);
  }

  function several(): FieldcurveError {
    const kids = kid === undefined && listKids(ours);
    const advice = kids ? `Choose one with { kid }: ${kids}` : 'Pass only the one that you want';
    return new FieldcurveError('MULTIPLE_KEYS', `input holds several different keys. ${advice}.`);
  }
  if (ours.length < main.length && !file.isSet) throw several();
  const keys = ours.map((key) => key.read());

  function confirm(opened: KeyParts, isSame: (key: KeyParts) => boolean): void {
    if (!isSame(opened)) throw mismatch();
    if (!keys.every(isSame)) throw several();
    if (certificates.length > 0 && !certificates.some((key) => key.type === type && isSame(key.read()))) {
      throw mismatch('holds several different keys: its certificate does not match its key');
    }
  }
  return { keys, several, confirm };
}

/** Wraps a bare key as a file that holds only that key. */
export const fileOf = (type: string, parts: KeyParts): KeyFile => ({ keys: [{ type, read: () => parts }] });

export function requireSecretPart({ secretKey }: { secretKey?: Output }): Output {
  if (secretKey) return secretKey;
  throw noKey('secret key, only a public key. Use importPublicKey');
}
