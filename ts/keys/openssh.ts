// SSH keys (RFC 5656, RFC 8709): OpenSSH's lines, with its security keys and certificates, RFC 4716's blocks, and
// OpenSSH's secret-key file (its PROTOCOL.key).
import { cursor, type Cursor } from './cursor.js';
import { damaged, mismatch } from './errors.js';
import { sealedKey } from './sealed.js';
import { decodeBase64, decodeLatin1, withoutSpace } from './text.js';
import type { KeyFile, KeyParts, StoredKey } from './types.js';

/** A public key within a line. Options or host names may come before it, and a comment after. */
const KEY_IN_LINE = /((?:sk-)?(?:ssh|ecdsa-sha2)-[\w@.-]{1,50})\s+(AAAA[\w+/=]*)/g;
const KEY_NAME = /^(sk-)?(?:ssh-ed25519|ecdsa-sha2-(nistp\d{3}|[\d.]{1,24}))(-cert-v01)?(@openssh\.com)?$/;
const SECRET_MAGIC = 'openssh-key-v1\0';
const OTHER_ALGORITHM = 'an OpenSSH key for RSA or another algorithm';

const readString = ({ take, number }: Cursor): Uint8Array => take(number(4));
const readName = (blob: Cursor): string => decodeLatin1(readString(blob));
const inconsistent = () => damaged('the names in its SSH key do not agree');

interface PublicPart {
  readonly type: 'EC' | 'Ed25519';
  readonly parts: KeyParts;
  readonly isSecurityKey: boolean;
  readonly isCertificate: boolean;
}

/**
 * Reads the fields that follow the algorithm's name in both public and secret keys. Returns `undefined` for an
 * algorithm other than ECDSA and Ed25519.
 */
function readPublicPart(blob: Cursor, name: string): PublicPart | undefined {
  const match = KEY_NAME.exec(name);
  if (!match) return undefined;
  const [, securityKey, curve, certificate] = match as (string | undefined)[];
  // A certificate starts with a nonce.
  if (certificate) readString(blob);
  if (curve && readName(blob) !== curve) throw inconsistent();
  const parts = { curves: curve ? [curve.replace('nist', '')] : [], points: [readString(blob)] };
  // A security key ends with its application.
  if (securityKey) readString(blob);
  return { type: curve ? 'EC' : 'Ed25519', parts, isSecurityKey: !!securityKey, isCertificate: !!certificate };
}

function readBlob(bytes: Uint8Array, statedName?: string): StoredKey {
  const blob = cursor(bytes, 'SSH key');
  const name = readName(blob);
  if (name !== (statedName ?? name)) throw inconsistent();
  const key = readPublicPart(blob, name);
  if (!key) return sealedKey(OTHER_ALGORITHM);
  if (!key.isCertificate) blob.finish();
  return { type: key.type, read: () => key.parts };
}

const readBase64Blob = (base64: string, statedName?: string): StoredKey =>
  readBlob(decodeBase64(base64, 'its SSH key'), statedName);

/** Two check words, the public part again, the secret, and then a comment and padding that do not matter. */
function readSecretSection(bytes: Uint8Array, stated: StoredKey): StoredKey {
  const section = cursor(bytes, 'SSH key');
  if (section.number(4) !== section.number(4)) throw damaged('the check words in its SSH key differ');
  const key = readPublicPart(section, readName(section));
  if (!key) return sealedKey(OTHER_ALGORITHM);
  if (key.isSecurityKey)
    return sealedKey("only a handle to an SSH security key's secret. For its public key, pass the .pub file");
  if (key.type !== stated.type) throw mismatch();
  const stored = readString(section);
  const copies = [key.parts, stated.read()];
  const [curves, points] = [copies.flatMap((copy) => copy.curves), copies.flatMap((copy) => copy.points)];
  if (key.type === 'EC') return { type: key.type, read: () => ({ curves, points, secret: stored }) };
  // Ed25519's seed is followed by a third copy of the public key.
  const [secret, point] = [stored.subarray(0, 32), stored.subarray(32)];
  return { type: key.type, read: () => ({ curves, points: [...points, point], secret }) };
}

export function readOpensshSecret(bytes: Uint8Array): KeyFile | undefined {
  if (decodeLatin1(bytes.subarray(0, SECRET_MAGIC.length)) !== SECRET_MAGIC) return undefined;
  const file = cursor(bytes.subarray(SECRET_MAGIC.length), 'SSH key');
  const cipher = readName(file);
  if (cipher !== 'none') {
    return {
      keys: [sealedKey("an encrypted key of OpenSSH. Decrypt a copy first, with `ssh-keygen -p -N '' -f COPY`")],
    };
  }
  // The name and the options of a key derivation, which go unused.
  readString(file);
  readString(file);
  if (file.number(4) !== 1) throw damaged('its SSH key file does not hold exactly one key');
  const [stated, section] = [readBlob(readString(file)), readString(file)];
  file.finish();
  return { keys: [readSecretSection(section, stated)] };
}

/** Reads an RFC 4716 block. Its header lines contain a colon, and continue on the next line after a backslash. */
function readBlock(block: string): StoredKey {
  const lines = block
    .replace(/\\\r?\n/g, '')
    .split(/[\r\n]+/)
    .slice(1);
  const end = lines.findIndex((line) => line.includes('END SSH2'));
  if (end < 0) throw damaged('its SSH key is cut off');
  return readBase64Blob(
    withoutSpace(
      lines
        .slice(0, end)
        .filter((line) => !line.includes(':'))
        .join(''),
    ),
  );
}

/** Returns every key in the text, even one in a line's options or comment, since we cannot tell which one was meant. */
export function readSshPublicKeys(text: string): StoredKey[] {
  if (text.startsWith('PuTTY-')) {
    return [sealedKey("a key of PuTTY. Convert it to OpenSSH's form first, with `puttygen -O private-openssh-new`")];
  }
  if (text.includes('BEGIN SSH2 ENCRYPTED')) {
    return [sealedKey("a secret key of SSH2. Convert it to OpenSSH's form first, with `ssh-keygen -i`")];
  }
  const lines = text.split(/[\r\n]+/).filter((line) => !line.trim().startsWith('#'));
  return [
    ...text.split('BEGIN SSH2').slice(1).map(readBlock),
    ...lines.flatMap((line) => [...line.matchAll(KEY_IN_LINE)]).map(([, name, blob]) => readBase64Blob(blob, name)),
  ];
}
