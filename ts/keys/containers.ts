// The DER containers: SEC 1 (RFC 5915), PKCS #8 (RFC 5958), SPKI (RFC 5480), X.509 (RFC 5280) and its requests
// (RFC 2986). They are told apart by layout, since PEM labels are often wrong.
import { toHex, type Output } from '../runtime/bytes.js';
import {
  BIT_STRING,
  CONTEXT_0,
  CONTEXT_1,
  expectTag,
  INTEGER,
  malformed,
  OCTET_STRING,
  OID,
  readBits,
  readDer,
  readOid,
  readSequence,
  readUnsigned,
  SEQUENCE,
  writeDer,
  writeOid,
  writeUnsigned,
  type DerNode,
} from './der.js';
import {} from './errors.js';
import { ENCRYPTED, sealedKey } from './sealed.js';
import { decodeText } from './text.js';
import type { KeyFile, KeyParts, StoredKey } from './types.js';

export const EC_PUBLIC_KEY = '1.2.840.10045.2.1';
const KEY_TYPES: Partial<Record<string, string>> = {
  '1.2.840.10045.2.1': 'EC',
  // The same keys, restricted to ECDH and to MQV.
  '1.3.132.1.12': 'EC',
  '1.3.132.1.13': 'EC',
  '1.2.840.113549.1.1.1': 'RSA',
  '1.2.840.113549.1.1.10': 'RSA-PSS',
  '1.2.840.10040.4.1': 'DSA',
  '1.3.101.110': 'X25519',
  '1.3.101.111': 'X448',
  '1.3.101.112': 'Ed25519',
  '1.3.101.113': 'Ed448',
};
const PKCS8_PUBLIC_KEY = 0x81;

/**
 * Whether `bytes` starts like one of these containers. This stops a container that was truncated to the length of a raw
 * key from being read as a raw key. Fewer than one random key in 2^32 matches.
 */
export function startsLikeDer(bytes: Uint8Array): boolean {
  const sequence = '30(?:[0-7].|80|81..|82....|83......)';
  const starts = [
    `${sequence}02010[0-3](02|04|30)`, // a version number
    `${sequence + sequence}(060[3-9a]2[ab]|a0030201|020100)`, // an algorithm, or the version of a certificate or request
    `3082....(308(1|2..)..02|028[12]0[0-8])`, // a certificate of version 1, or an RSA modulus
    `30818.02818`, // a 1024-bit RSA modulus
    `(${sequence}){6}`,
    '06(082a8648ce|052b810400|092b240303)', // a curve's OID
  ];
  return new RegExp(`^(${starts.join('|')})`).test(toHex(bytes.subarray(0, 32)));
}

/** Checks that the optional members of a sequence are among `tags`, in order, and lines them up with the tags. */
function optionalMembers(members: readonly DerNode[], ...tags: number[]): (DerNode | undefined)[] {
  let next = 0;
  const found = tags.map((tag) => (members.at(next)?.tag === tag ? members[next++] : undefined));
  if (next < members.length) throw malformed();
  return found;
}

function only(nodes: readonly DerNode[]): DerNode {
  if (nodes.length !== 1) throw malformed();
  return nodes[0];
}

const startsWith = (members: readonly DerNode[], ...tags: number[]) =>
  tags.every((tag, i) => members.at(i)?.tag === tag);

function readSec1(node: DerNode): KeyParts {
  const [version, secret, ...rest] = readSequence(node);
  if (readUnsigned(version) !== 1n) throw malformed();
  const [parameters, point] = optionalMembers(rest, CONTEXT_0, CONTEXT_1);
  return {
    curves: parameters ? [only(parameters.children)] : [],
    secret: expectTag(secret, OCTET_STRING).content,
    points: point ? [readBits(only(point.children))] : [],
  };
}

/** The key that follows an AlgorithmIdentifier. */
function keyUnder(algorithm: DerNode, readKey: (type: string) => KeyParts): StoredKey {
  const [id, ...parameters] = readSequence(algorithm);
  const type = KEY_TYPES[readOid(id)] ?? `algorithm ${readOid(id)}`;
  const read = () => {
    const key = readKey(type);
    // Some writers leave the curve to the inner key, and put NULL or nothing here.
    const stated = parameters.filter(({ content }) => content.length > 0);
    return stated.length > 0 ? { ...key, curves: [only(stated), ...key.curves] } : key;
  };
  return { type, read };
}

function readPkcs8([version, algorithm, wrapped, ...rest]: readonly DerNode[]): StoredKey {
  if (readUnsigned(version) > 1n) throw malformed();
  return keyUnder(algorithm, (type) => {
    const inner = only(readDer(wrapped.content));
    const key =
      type === 'EC' ? readSec1(inner) : { curves: [], points: [], secret: expectTag(inner, OCTET_STRING).content };
    // The public key's tag is implicit, but Rust's ring long wrote it as explicit.
    const [, point, nested] = optionalMembers(rest, CONTEXT_0, PKCS8_PUBLIC_KEY, CONTEXT_1);
    const points = [...key.points];
    if (point) points.push(readBits(point, PKCS8_PUBLIC_KEY));
    if (nested) points.push(readBits(only(nested.children)));
    return { ...key, points };
  });
}

function readSpki(node: DerNode | undefined): StoredKey {
  const [algorithm, ...point] = readSequence(node);
  return keyUnder(algorithm, () => ({ curves: [], points: [readBits(only(point))] }));
}

/** Names match whatever their string type, letter case and spacing (RFC 5280, 7.1). */
const comparableName = ({ children, content }: DerNode): string =>
  children.length > 0
    ? `(${children.map(comparableName).join()})`
    : decodeText(content).toLowerCase().trim().replace(/ +/g, ' ');

const isTime = ({ tag }: DerNode) => tag === 0x17 || tag === 0x18;

/** OpenSSL's TRUSTED CERTIFICATE ends in lists of OIDs, an alias and a key id. */
const isTrustSetting = ({ tag, children }: DerNode) =>
  tag > BIT_STRING && (tag === CONTEXT_1 || children.every((child) => child.tag === OID));

/** Reads the signed part of a certificate or a request, and tells whether it was a certificate. */
function readSigned({ children }: DerNode, file: KeyFile): boolean {
  const members = children.filter(({ tag }) => tag !== CONTEXT_0);
  // The serial number, algorithm, issuer, validity, subject and key.
  if (startsWith(members, INTEGER, SEQUENCE, SEQUENCE, SEQUENCE)) {
    const key = readSpki(members[5]);
    file.keys.push({
      ...key,
      certificate: { issuer: comparableName(members[2]), subject: comparableName(members[4]) },
    });
    return true;
  }
  // The version, subject and key.
  if (members.length === 3 && members[0].tag === INTEGER) file.keys.push({ ...readSpki(members[2]), isRequest: true });
  // Only a revocation list is skipped. Anything else could be a damaged leaf certificate, and skipping that would
  // return its issuer's key in its place.
  else if (members.slice(2, 4).some(isTime) && !members.some(({ children }) => children.at(1)?.tag === BIT_STRING)) {
    file.other = 'a revocation list';
  } else throw malformed();
  return false;
}

/** Adds what `der` holds to `file`. `openssl ecparam -genkey -outform DER` writes two elements in a row. */
export function readContainers(der: Uint8Array, file: KeyFile = { keys: [] }): KeyFile {
  const { keys } = file;
  let followsCertificate = false;
  for (const node of readDer(der)) {
    const members = node.tag === OID ? [] : readSequence(node);
    const is = (...tags: number[]) => startsWith(members, ...tags);
    if (followsCertificate && node.tag !== OID && members.every(isTrustSetting)) followsCertificate = false;
    else if (is(SEQUENCE, SEQUENCE, BIT_STRING)) followsCertificate = readSigned(members[0], file);
    else if (is(INTEGER, OCTET_STRING)) keys.push({ type: 'EC', read: () => readSec1(node) });
    else if (is(INTEGER, SEQUENCE, OCTET_STRING)) keys.push(readPkcs8(members));
    else if (is(SEQUENCE, BIT_STRING)) keys.push(readSpki(node));
    else if (is(SEQUENCE, OCTET_STRING)) keys.push(sealedKey(ENCRYPTED));
    else if (is(INTEGER, INTEGER)) keys.push(sealedKey('a key for RSA or DSA'));
    else if (is(INTEGER) && readUnsigned(members[0]) === 3n && members.length < 4) {
      keys.push(sealedKey('a PKCS #12 archive. Unpack it first, as with `openssl pkcs12 -nodes`'));
    } else if (node.tag === OID || is(INTEGER, SEQUENCE, SEQUENCE, OCTET_STRING)) {
      file.parameters = node;
      file.other = 'curve parameters';
    } else throw malformed();
  }
  return file;
}

export function writeSec1(secret: Uint8Array, point: Uint8Array, parameters?: Uint8Array): Output {
  return writeDer(
    SEQUENCE,
    writeUnsigned(1),
    writeDer(OCTET_STRING, secret),
    parameters ? writeDer(CONTEXT_0, parameters) : [],
    writeDer(CONTEXT_1, writeDer(BIT_STRING, [0], point)),
  );
}

export function writeAlgorithm(oid: string, parameters: ArrayLike<number> = []): Uint8Array {
  return writeDer(SEQUENCE, writeOid(oid), parameters);
}

export function writePkcs8(algorithm: Uint8Array, inner: Uint8Array): Output {
  return writeDer(SEQUENCE, writeUnsigned(0), algorithm, writeDer(OCTET_STRING, inner));
}

export function writeSpki(algorithm: Uint8Array, point: Uint8Array): Output {
  return writeDer(SEQUENCE, algorithm, writeDer(BIT_STRING, [0], point));
}
