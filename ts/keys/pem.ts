// PEM (RFC 7468), read laxly: only the two boundaries and the base64 between them matter.
import { readContainers, startsLikeDer } from './containers.js';
import { damaged } from './errors.js';
import { readOpensshSecret } from './openssh.js';
import { ENCRYPTED, sealedKey } from './sealed.js';
import { decodeBase64, encodeBase64, withoutSpace } from './text.js';
import type { KeyFile } from './types.js';

export const hasPem = (text: string): boolean => /-----(BEGIN|END)/.test(text);

/** The labels of RFC 7468, OpenSSL and OpenSSH. Under one of these, a body in no known form is damaged. */
const KNOWN_LABEL = /^((EC|RSA|DSA|ENCRYPTED|OPENSSH) )?(PRIVATE|PUBLIC) KEY$|CERTIFICATE|^EC PARAMETERS$/;

function readBlock(label: string, body: string, file: KeyFile): void {
  if (label.startsWith('PGP')) file.keys.push(sealedKey('a key for OpenPGP'));
  else if (/Proc-Type: ?4, ?ENCRYPTED/.test(body)) file.keys.push(sealedKey(ENCRYPTED));
  else {
    const bytes = decodeBase64(withoutSpace(body), `its ${label} block`);
    const openssh = readOpensshSecret(bytes);
    if (openssh) file.keys.push(...openssh.keys);
    else if (KNOWN_LABEL.test(label) || startsLikeDer(bytes)) readContainers(bytes, file);
    else file.keys.push(sealedKey(`a PEM block labelled ${label}, which is not a form that is read`));
  }
}

/**
 * Describes a block for an error message. A damaged label could contain secret text, so a label is quoted only if it
 * appears in both a BEGIN line and an END line.
 */
function describeBlock(label: string, text: string): string {
  const isWhole = ['BEGIN', 'END'].every((boundary) => text.includes(`-----${boundary} ${label}-----`));
  return isWhole ? `a PEM block labelled ${label}` : 'a PEM block';
}

/** Reads the blocks whose labels are `wanted`. */
function readBlocks(text: string, wanted: RegExp, file: KeyFile): KeyFile {
  const unpaired = () => damaged('its PEM is cut off, or its BEGIN and END lines do not match');
  let open: { label: string; start: number } | undefined;
  for (const match of text.matchAll(/-----(BEGIN|END)(?:\s((?:[^-]|-(?!-)){1,40})-----)?/g)) {
    // Wrapping a paragraph can break a line inside a label.
    const label = match.at(2)?.replace(/\s+/g, ' ');
    if (label === undefined) throw unpaired();
    const isPlain = /^[A-Z\d .]+$/.test(label);
    if (!isPlain || !wanted.test(label)) file.other ??= describeBlock(label, text);
    else if (match[1] === 'BEGIN' && !open) open = { label, start: match.index + match[0].length };
    else if (match[1] === 'END' && label === open?.label) {
      readBlock(label, text.slice(open.start, match.index), file);
      open = undefined;
    } else throw unpaired();
  }
  if (open) throw unpaired();
  return file;
}

export function readPem(text: string): KeyFile | undefined {
  if (!hasPem(text)) return undefined;
  const file = readBlocks(text, /KEY|CERTIFICATE$|EC PARAMETERS/, { keys: [] });
  return file.keys.length > 0 ? file : readBlocks(text, /CERTIFICATE REQUEST/, file);
}

export function writePem(label: string, der: Uint8Array): string {
  const lines = encodeBase64(der).replace(/.{1,64}/g, '$&\n');
  return `-----BEGIN ${label}-----\n${lines}-----END ${label}-----\n`;
}
