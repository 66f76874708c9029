// PEM (RFC 7468), read laxly: only the two boundaries and the base64 between them matter.
import { readContainers } from './containers.js';
import { damaged, ENCRYPTED, OPENSSH, sealedKey } from './errors.js';
import { decodeBase64, encodeBase64, withoutSpace } from './text.js';
import type { KeyFile } from './types.js';

export const hasPem = (text: string): boolean => /-----(BEGIN|END)/.test(text);

function readBlock(label: string, body: string, file: KeyFile): void {
  if (label.startsWith('OPENSSH')) file.keys.push(sealedKey(OPENSSH));
  else if (label.startsWith('PGP')) file.keys.push(sealedKey('a key for OpenPGP'));
  else if (/Proc-Type: ?4, ?ENCRYPTED/.test(body)) file.keys.push(sealedKey(ENCRYPTED));
  else readContainers(decodeBase64(withoutSpace(body), `its ${label} block`), file);
}

/** Reads the blocks whose labels are `wanted`. */
function readBlocks(text: string, wanted: RegExp, file: KeyFile): KeyFile {
  const unpaired = () => damaged('its PEM is cut off, or its BEGIN and END lines do not match');
  let open: { label: string; start: number } | undefined;
  for (const match of text.matchAll(/-----(BEGIN|END)(?:\s((?:[^-]|-(?!-)){1,40})-----)?/g)) {
    // Wrapping a paragraph can break a line inside a label.
    const label = match.at(2)?.replace(/\s+/g, ' ');
    if (label === undefined) throw unpaired();
    // What stands in a damaged label's place could be secret, so only a label in capitals is ever quoted.
    const isPlain = /^[A-Z\d .]+$/.test(label);
    if (!isPlain || !wanted.test(label)) file.other ??= `a ${isPlain ? label : 'PEM'} block`;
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
  const base64 = encodeBase64(der).padEnd(4 * Math.ceil(der.length / 3), '=');
  return `-----BEGIN ${label}-----\n${base64.replace(/.{1,64}/g, '$&\n')}-----END ${label}-----\n`;
}
