// Tells what form an input is in: a container first, then hex, then raw bytes.
import { requireBytes } from '../runtime/bytes.js';
import { wrongType } from '../runtime/error.js';
import { readContainers, startsLikeDer } from './containers.js';
import { checkSize, noKey } from './errors.js';
import { readJwk, readJwkText } from './jwk.js';
import { hasPem, readPem } from './pem.js';
import { decodeBase64, decodeHex, decodeText, unpackBase64, withoutSpace } from './text.js';
import { foreignKey, OPENSSH, type KeyFile } from './types.js';

/** Bytes that say nothing about themselves. */
export interface BareKey {
  readonly bytes: Uint8Array;
  readonly isHex: boolean;
}

function recogniseText(text: string): KeyFile | BareKey | undefined {
  // A JWK may carry PEM in an extra member, and other JSON may be just the text around a PEM key.
  const isJson = /^(\[\s*)?\{\s*(["}]|$)/.test(text);
  const hasKty = text.includes('"kty"');
  if (hasPem(text) ? isJson && hasKty : isJson || hasKty) return readJwkText(text);
  if (hasPem(text)) return readPem(text);
  if (/(ssh-|ecdsa-sha2-)[\w@.-]{1,40} AAAA|BEGIN SSH2|^PuTTY-/.test(text)) return { keys: [foreignKey(OPENSSH)] };
  const unquoted = text.replace(/^(["'])([^]*)\1$/, '$2');
  const bytes = decodeHex(unquoted);
  if (bytes) return startsLikeDer(bytes) ? readContainers(bytes) : { bytes, isHex: true };
  const base64 = withoutSpace(unquoted);
  if (startsLikeDer(unpackBase64(base64.slice(0, 44)))) return readContainers(decodeBase64(base64, 'it'));
  return undefined;
}

function unrecognised(text: string): Error {
  if (text === '') return noKey('key: it is empty');
  return noKey(
    'key: it is not PEM, JWK, hex or the base64 of DER. Look for a stray character, ' +
      'and pass the contents of a file rather than its name',
  );
}

export function recognise(input: unknown): KeyFile | BareKey {
  if (typeof input === 'string') {
    checkSize(input);
    const found = recogniseText(input.trim());
    if (found) return found;
    throw unrecognised(input.trim());
  }
  if (typeof input !== 'object' || input === null) throw wrongType('input', 'text, bytes or a JWK object', input);
  if (!ArrayBuffer.isView(input) && !Object.prototype.toString.call(input).endsWith('ArrayBuffer]'))
    return readJwk(input);

  const bytes = requireBytes(input, 'input');
  checkSize(bytes);
  const text = decodeText(bytes);
  const isPrintable = !/[^ -~\t\r\n]/.test(text);
  if (!isPrintable && startsLikeDer(bytes)) return readContainers(bytes);
  if (isPrintable || /-----(BEGIN|END)|"kty"|\{\s*"\w+"\s*:| AAAA[A-E]/.test(text)) {
    const found = recogniseText(text.trim());
    if (found) return found;
    // Words or lines are a text file, even when there are as many bytes of them as in a key.
    if (/\s|^$|^-----/.test(text)) throw unrecognised(text.trim());
  }
  return { bytes, isHex: false };
}
