// COSE keys and key sets (RFC 9052, section 7; RFC 9053, section 7), as CBOR or as a CBOR library decodes them.
import { toHex, viewBytes, type Output } from '../runtime/bytes.js';
import { FieldcurveError } from '../runtime/error.js';
import { checkAlgorithm } from './algorithms.js';
import { readCbor, writeCborMap } from './cbor.js';
import { checkSize, damaged } from './errors.js';
import { sealedKey } from './sealed.js';
import { decodeLatin1 } from './text.js';
import type { KeyFile, StoredKey } from './types.js';

const KTY = 1;
const KID = 2;
const ALG = 3;
const CRV = -1;
const X = -2;
const Y = -3;
const D = -4;

/** IANA's number for each curve, and for the signature algorithm that WebAuthn wants beside it. */
const CURVES: readonly (readonly [string, number, number?])[] = [
  ['secp256r1', 1, -7],
  ['secp384r1', 2, -35],
  ['secp521r1', 3, -36],
  ['X25519', 4],
  ['X448', 5],
  ['Ed25519', 6, -8],
  ['Ed448', 7],
  ['secp256k1', 8, -47],
  ['brainpoolP256r1', 256],
  ['brainpoolP320r1', 257],
  ['brainpoolP384r1', 258],
  ['brainpoolP512r1', 259],
];
const KEY_TYPES = [undefined, 'OKP', 'EC2', 'RSA'];

/**
 * Matches the hex of the start of a COSE key: a map, its key type and the labels that follow. This stops a COSE key
 * that was truncated to the length of a raw key from being read as one. About one random key in 2^32 matches.
 */
const SURE_START = /^(d81858..)?a[3-8]010[12](02(4.|5[0-8])|(03(2.|38..)|20(0.|19010.))(03|2[0-3]))/;

/** Reads a member of a `Map` from any realm, or of an object with the labels as its names. */
function memberOf(map: unknown, label: number): unknown {
  const object = Object(map) as Map<unknown, unknown> & Record<number, unknown>;
  if (typeof object.get === 'function') return object.get(label) ?? object.get(BigInt(label));
  // An array or a byte array also has a member 1, so a key is recognised by its member −1.
  return CRV in object ? object[label] : undefined;
}

function readKey(map: unknown): StoredKey {
  const invalid = (name: string) => damaged(`its COSE key has no valid ${name}`);
  function readBytes(label: number, name: string): Uint8Array {
    const bytes = viewBytes(memberOf(map, label));
    if (!bytes?.length) throw invalid(name);
    // checkObjectSize does not see into a Map of another realm.
    checkSize(bytes);
    return bytes;
  }
  const [kty, crv, y, id] = [KTY, CRV, Y, KID].map((label) => memberOf(map, label));
  const isInteger = (value: unknown) => /^(number|bigint)$/.test(typeof value);
  const type = isInteger(kty) ? KEY_TYPES[Number(kty)] : KEY_TYPES.find((name) => name === kty);
  const curve = isInteger(crv)
    ? (CURVES.find((row) => row[1] === Number(crv))?.[0] ?? `COSE curve ${Number(crv)}`)
    : typeof crv === 'string' && /^[\w-]{1,16}$/.test(crv) && crv;
  const idBytes = viewBytes(id);
  const idText = typeof id === 'string' ? id : undefined;
  const kid = idBytes ? decodeLatin1(idBytes) : idText;
  if (!type) return { ...sealedKey('a COSE key that is not on a curve'), kid };
  const keyType = type === 'EC2' ? 'EC' : type === 'OKP' ? curve || '' : type;

  function read() {
    if (!curve) throw invalid('crv');
    checkAlgorithm(memberOf(map, ALG), keyType);
    const secret = memberOf(map, D) === undefined ? undefined : readBytes(D, 'd');
    const curves = type === 'EC2' ? [curve] : [];
    if (secret && (memberOf(map, X) ?? y) === undefined) return { curves, secret, points: [] };
    const x = readBytes(X, 'x');
    const point = type === 'EC2' ? ([x, typeof y === 'boolean' ? y : readBytes(Y, 'y')] as const) : x;
    return { curves, secret, points: [point] };
  }
  return { type: keyType, read, kid };
}

export function readCoseObject(value: unknown): KeyFile | undefined {
  const isKey = (map: unknown) => memberOf(map, KTY) !== undefined;
  const keys = (Array.isArray(value) ? value : [value]).filter(isKey).map(readKey);
  return keys.length > 0 ? { keys, isSet: true } : undefined;
}

/**
 * CBOR has no magic number, and a quarter of all byte values start an array or a map. So malformed CBOR is reported
 * only if it matches `SURE_START`. `mayBeBare` means that a bare key could have this length.
 */
export function readCose(bytes: Uint8Array, mayBeBare: boolean): KeyFile | undefined {
  const start = toHex(bytes.subarray(0, 160));
  const isSure = SURE_START.test(start);
  // Bytes that may be a raw secret key are parsed only if they contain the labels of a key type and of a long x or d.
  if (!isSure && !(mayBeBare ? /^(?=[89abd].*2[13]58).*010[12]/ : /^[89abd]/).test(start)) return undefined;
  try {
    return readCoseObject(readCbor(bytes));
  } catch (error) {
    if (isSure || (!mayBeBare && (error as FieldcurveError).code === 'LIMIT_EXCEEDED')) throw error;
    return undefined;
  }
}

/** Writes the members in CTAP2's canonical order. A key without y gets the key type OKP. */
export function writeCose(name: string, x: Uint8Array, y?: Uint8Array): Output {
  const row = CURVES.find(([known]) => known === name);
  if (!row) throw new FieldcurveError('UNSUPPORTED', `format 'cose' has no number for ${name}.`);
  const [, crv, alg] = row;
  const entries = [
    [KTY, y ? 2 : 1],
    [ALG, alg],
    [CRV, crv],
    [X, x],
    [Y, y],
  ];
  return writeCborMap(entries.filter((entry): entry is [number, number | Uint8Array] => entry[1] !== undefined));
}
