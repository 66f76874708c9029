// DER (X.690), as far as key files and signatures need it.
import { bigintToBytes, bytesToBigint, concatBytes, type Output } from '../runtime/bytes.js';
import { checkDepth, damaged, pastLimit } from './errors.js';

export const INTEGER = 0x02;
export const BIT_STRING = 0x03;
export const OCTET_STRING = 0x04;
export const OID = 0x06;
export const SEQUENCE = 0x30;
export const CONTEXT_0 = 0xa0;
export const CONTEXT_1 = 0xa1;

const CONSTRUCTED = 0x20;
const MAX_OID_BYTES = 32;

export interface DerNode {
  readonly tag: number;
  readonly content: Uint8Array;
  readonly children: readonly DerNode[];
}

interface Element {
  readonly tag: number;
  /** The offsets of its content. They are not checked, and may lie past the end of the bytes. */
  readonly start: number;
  readonly end: number;
  /** Whether the length is definite, and as short as can be. */
  readonly isStrict: boolean;
}

/** Reads a tag and a length in any of BER's forms. The indefinite one reads as 0. */
export function elementAt(bytes: Uint8Array, at: number): Element {
  const tag = bytes[at];
  const form = bytes.at(at + 1) ?? Infinity;
  if (form < 0x80) return { tag, start: at + 2, end: at + 2 + form, isStrict: true };
  const start = at + 2 + (form - 0x80);
  const digits = bytes.subarray(at + 2, start);
  const length = digits.reduce((sum, digit) => sum * 256 + digit, 0);
  return { tag, start, end: start + length, isStrict: length >= 0x80 && digits[0] !== 0 };
}

/** Reads strict elements until one ends at or after `stop`. */
function readElements(bytes: Uint8Array, depth: number, stop = bytes.length): DerNode[] {
  const nodes: DerNode[] = [];
  for (let at = 0; at < stop;) {
    checkDepth(depth, 'DER');
    const { tag, start, end, isStrict } = elementAt(bytes, at);
    if (start <= bytes.length && !isStrict) throw damaged('a length in it is not strict DER');
    if (end > bytes.length) throw damaged('its DER is cut off, or has a wrong length');
    const content = bytes.subarray(start, end);
    nodes.push({ tag, content, children: tag & CONSTRUCTED ? readElements(content, depth + 1) : [] });
    at = end;
  }
  return nodes;
}

/** Reads consecutive elements. Trailing line ends or NULs, which an editor or a C program may add, are ignored. */
export function readDer(bytes: Uint8Array): DerNode[] {
  let stop = bytes.length;
  while ([0, 10, 13].includes(bytes[stop - 1])) stop--;
  return readElements(bytes, 1, stop);
}

export const malformed = () => damaged('its DER does not have the layout of a key');

export function expectTag(node: DerNode | undefined, tag: number): DerNode {
  if (node?.tag !== tag) throw malformed();
  return node;
}

export const readSequence = (node: DerNode | undefined) => expectTag(node, SEQUENCE).children;

/** Reads an integer as unsigned. No number in a key is negative, so this also accepts one that lacks its sign byte. */
export function readUnsigned(node: DerNode | undefined, tag = INTEGER): bigint {
  const { content } = expectTag(node, tag);
  if (content.length > 128) throw pastLimit('640 bits for a field');
  return bytesToBigint(content);
}

export function readBits(node: DerNode | undefined, tag = BIT_STRING): Uint8Array {
  const { content } = expectTag(node, tag);
  if (content[0] !== 0) throw malformed();
  return content.subarray(1);
}

export function readOid(node: DerNode | undefined): string {
  const { content } = expectTag(node, OID);
  if (content.length > MAX_OID_BYTES) throw malformed();
  const arcs: number[] = [];
  let arc = 0;
  for (const byte of content) {
    if (arc === 0 && byte === 0x80) throw malformed();
    arc = arc * 128 + (byte & 0x7f);
    if (byte < 0x80) {
      arcs.push(arc);
      arc = 0;
    }
  }
  if (arc > 0 || arcs.length === 0) throw malformed();
  const root = Math.min(2, Math.floor(arcs[0] / 40));
  arcs[0] -= 40 * root;
  return `${root}.${arcs.join('.')}`;
}

/** The content, if `bytes` is one OCTET STRING. */
export function unwrapOctetString(bytes: Uint8Array): Uint8Array | undefined {
  const { tag, start, end } = elementAt(bytes, 0);
  return tag === OCTET_STRING && end === bytes.length ? bytes.subarray(start) : undefined;
}

/** For contents below 64 kB. */
export function writeDer(tag: number, ...parts: ArrayLike<number>[]): Output {
  const content = concatBytes(...parts);
  const { length } = content;
  const header = length < 0x80 ? [length] : length < 0x100 ? [0x81, length] : [0x82, length >> 8, length & 0xff];
  return concatBytes([tag], header, content);
}

export function writeUnsigned(value: bigint | number): Uint8Array {
  return writeDer(INTEGER, bigintToBytes(BigInt(value), (value.toString(2).length >> 3) + 1));
}

export function writeOid(oid: string): Uint8Array {
  const [root, second, ...rest] = oid.split('.').map(Number);
  const arcs = [40 * root + second, ...rest].map((arc) => {
    const digits = [arc & 0x7f];
    while ((arc >>= 7)) digits.unshift((arc & 0x7f) | 0x80);
    return digits;
  });
  return writeDer(OID, ...arcs);
}
