// The DER containers: SEC 1 (RFC 5915), PKCS #8 (RFC 5958), SPKI (RFC 5480) and X.509 (RFC 5280).
// They are told apart by layout, since PEM labels are often wrong.
import { toHex } from '../runtime/bytes.js';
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
import { readParameters } from './parameters.js';
import { ENCRYPTED, foreignKey, otherAlgorithm, type KeyFile, type StoredKey } from './types.js';

const EC_PUBLIC_KEY = '1.2.840.10045.2.1';
/** The same keys, restricted to ECDH or to MQV. */
const EC_RESTRICTED = /^1\.3\.132\.1\.1[23]$/;
const OTHER_ALGORITHMS: Partial<Record<string, string>> = {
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
 * Whether `bytes` starts as a container does, so that one cut down to the width of a raw key is not taken for one.
 * Fewer than one random key in 2^32 starts so.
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
function optionalMembers(members: DerNode[], ...tags: number[]): (DerNode | undefined)[] {
  const found = tags.map((tag) => (members.at(0)?.tag === tag ? members.shift() : undefined));
  if (members.length > 0) throw malformed();
  return found;
}

function only(nodes: readonly DerNode[]): DerNode {
  if (nodes.length !== 1) throw malformed();
  return nodes[0];
}

function readSec1(node: DerNode): StoredKey {
  const [version, secret, ...rest] = readSequence(node);
  if (readUnsigned(version) !== 1n) throw malformed();
  const [parameters, point] = optionalMembers(rest, CONTEXT_0, CONTEXT_1);
  return {
    curves: parameters ? [readParameters(only(parameters.children))] : [],
    secret: expectTag(secret, OCTET_STRING).content,
    points: point ? [readBits(only(point.children))] : [],
  };
}

/** Reads the key that follows an AlgorithmIdentifier, if the algorithm is ours. */
function readUnder(algorithm: DerNode, readKey: () => StoredKey): StoredKey {
  const [id, ...parameters] = readSequence(algorithm);
  const oid = readOid(id);
  if (oid !== EC_PUBLIC_KEY && !EC_RESTRICTED.test(oid)) {
    return foreignKey(otherAlgorithm(OTHER_ALGORITHMS[oid] ?? `algorithm ${oid}`));
  }
  const key = readKey();
  // Some writers leave the curve to the inner key, and put NULL or nothing here.
  const stated = parameters.filter(({ content }) => content.length > 0);
  return stated.length > 0 ? { ...key, curves: [readParameters(only(stated)), ...key.curves] } : key;
}

function readPkcs8([version, algorithm, wrapped, ...rest]: readonly DerNode[]): StoredKey {
  if (readUnsigned(version) > 1n) throw malformed();
  return readUnder(algorithm, () => {
    const key = readSec1(only(readDer(wrapped.content)));
    const [, point] = optionalMembers(rest, CONTEXT_0, PKCS8_PUBLIC_KEY);
    return point ? { ...key, points: [...key.points, readBits(point, PKCS8_PUBLIC_KEY)] } : key;
  });
}

function readSpki(node: DerNode | undefined): StoredKey {
  const [algorithm, ...point] = readSequence(node);
  return readUnder(algorithm, () => ({ curves: [], points: [readBits(only(point))] }));
}

function readElement(node: DerNode, file: KeyFile): void {
  const members = node.tag === OID ? [] : readSequence(node);
  const startsWith = (...tags: number[]) => tags.every((tag, i) => members.at(i)?.tag === tag);
  if (startsWith(INTEGER, OCTET_STRING)) file.keys.push(readSec1(node));
  else if (startsWith(INTEGER, SEQUENCE, OCTET_STRING)) file.keys.push(readPkcs8(members));
  else if (startsWith(SEQUENCE, BIT_STRING)) file.keys.push(readSpki(node));
  else if (startsWith(SEQUENCE, OCTET_STRING)) file.keys.push(foreignKey(ENCRYPTED));
  else if (startsWith(INTEGER, INTEGER)) file.keys.push(foreignKey(otherAlgorithm('RSA or DSA')));
  else if (startsWith(SEQUENCE, SEQUENCE, BIT_STRING)) {
    // The key follows the serial number, algorithm, issuer, validity and subject.
    const signed = members[0].children.filter(({ tag }) => tag !== CONTEXT_0);
    if (signed.length > 5) file.keys.push({ ...readSpki(signed[5]), inCertificate: true });
    else file.other = 'a certificate request or revocation list';
  } else if (startsWith(INTEGER) && readUnsigned(members[0]) === 3n && members.length < 4) {
    file.keys.push(foreignKey('a PKCS #12 archive. Unpack it first, as with `openssl pkcs12 -nodes`'));
  } else {
    file.parameters = readParameters(node);
    file.other = 'curve parameters';
  }
}

/** Adds what `der` holds to `file`. `openssl ecparam -genkey -outform DER` writes two elements in a row. */
export function readContainers(der: Uint8Array, file: KeyFile = { keys: [] }): KeyFile {
  for (const node of readDer(der)) readElement(node, file);
  return file;
}

const writeAlgorithm = (parameters: Uint8Array) => writeDer(SEQUENCE, writeOid(EC_PUBLIC_KEY), parameters);

export function writeSec1(secret: Uint8Array, point: Uint8Array, parameters?: Uint8Array): Uint8Array<ArrayBuffer> {
  return writeDer(
    SEQUENCE,
    writeUnsigned(1),
    writeDer(OCTET_STRING, secret),
    parameters ? writeDer(CONTEXT_0, parameters) : [],
    writeDer(CONTEXT_1, writeDer(BIT_STRING, [0], point)),
  );
}

export function writePkcs8(secret: Uint8Array, point: Uint8Array, parameters: Uint8Array): Uint8Array<ArrayBuffer> {
  const wrapped = writeDer(OCTET_STRING, writeSec1(secret, point));
  return writeDer(SEQUENCE, writeUnsigned(0), writeAlgorithm(parameters), wrapped);
}

export function writeSpki(point: Uint8Array, parameters: Uint8Array): Uint8Array<ArrayBuffer> {
  return writeDer(SEQUENCE, writeAlgorithm(parameters), writeDer(BIT_STRING, [0], point));
}
