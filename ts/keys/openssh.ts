// SSH public keys (RFC 5656, RFC 8709): OpenSSH's lines, with its security keys and certificates, and RFC 4716's blocks.
import { cursor } from './cursor.js';
import { damaged, OPENSSH, sealedKey } from './errors.js';
import { decodeBase64, decodeLatin1, withoutSpace } from './text.js';
import type { KeyFile, StoredKey } from './types.js';

/** Options or host names may come before it, and a comment after. */
const LINE = /((?:sk-)?(?:ssh|ecdsa-sha2)-[\w@.-]{1,50})\s+(AAAA[\w+/=]*)/;

function readBlob(base64: string, statedName?: string): StoredKey {
  const { take, number, finish } = cursor(decodeBase64(base64, 'its SSH key'), 'SSH key');
  const next = () => take(number(4));
  const inconsistent = () => damaged('the names in its SSH key do not agree');
  const name = decodeLatin1(next());
  if (name !== (statedName ?? name)) throw inconsistent();
  const match = /^(sk-)?(?:ssh-ed25519|ecdsa-sha2-(nistp\d{3}|[\d.]{1,24}))(-cert-v01)?(@openssh\.com)?$/.exec(name);
  if (!match) return sealedKey('an OpenSSH key for RSA or another algorithm');
  const [, securityKey, curve, certificate] = match as (string | undefined)[];
  // A certificate starts with a nonce.
  if (certificate) next();
  if (curve && decodeLatin1(next()) !== curve) throw inconsistent();
  const points = [next()];
  // A security key ends with its application.
  if (securityKey) next();
  if (!certificate) finish();
  return { type: curve ? 'EC' : 'Ed25519', read: () => ({ curves: curve ? [curve.replace('nist', '')] : [], points }) };
}

/** A block's headers hold a colon, and go on after a backslash. */
function readBlock(block: string): StoredKey {
  const lines = block
    .replace(/\\\r?\n/g, '')
    .split(/[\r\n]+/)
    .slice(1);
  const end = lines.findIndex((line) => line.includes('END SSH2'));
  if (end < 0) throw damaged('its SSH key is cut off');
  return readBlob(
    withoutSpace(
      lines
        .slice(0, end)
        .filter((line) => !line.includes(':'))
        .join(''),
    ),
  );
}

export function readOpenssh(text: string): KeyFile | undefined {
  if (/^PuTTY-|BEGIN SSH2 ENCRYPTED/.test(text)) return { keys: [sealedKey(OPENSSH)] };
  const keys = text.split('BEGIN SSH2').slice(1).map(readBlock);
  for (const line of text.split(/[\r\n]+/)) {
    const match = line.trim().startsWith('#') ? null : LINE.exec(line);
    if (match) keys.push(readBlob(match[2], match[1]));
  }
  return keys.length > 0 ? { keys } : undefined;
}
