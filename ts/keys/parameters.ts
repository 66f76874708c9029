// ECParameters (SEC 1, C.2): a curve's OID, or its field, coefficients, generator, order and cofactor.
import { fieldIdentity } from '../field/definition.js';
import { bigintToBytes } from '../runtime/bytes.js';
import { FieldcurveError } from '../runtime/error.js';
import {
  expectTag,
  INTEGER,
  malformed,
  OCTET_STRING,
  OID,
  readOid,
  readSequence,
  readUnsigned,
  SEQUENCE,
  writeDer,
  writeOid,
  writeUnsigned,
  type DerNode,
} from './der.js';
import { canonicalName, nameOfOid } from './names.js';
import { encodesPoint } from './values.js';
import type { CurveClaim, ExplicitCurve, KeyCurve } from './types.js';

const PRIME_FIELD = '1.2.840.10045.1.1';
const BINARY_FIELD = '1.2.840.10045.1.2';
const NORMAL_BASIS = '1.2.840.10045.1.2.3.1';
const TRINOMIAL_BASIS = '1.2.840.10045.1.2.3.2';
const PENTANOMIAL_BASIS = '1.2.840.10045.1.2.3.3';

function readField(node: DerNode): ExplicitCurve['field'] {
  const [type, details] = readSequence(node);
  if (readOid(type) === PRIME_FIELD) return { kind: 'prime', p: readUnsigned(details) };
  if (readOid(type) !== BINARY_FIELD) throw malformed();
  const [degree, basisOid, terms] = readSequence(details);
  const basis = readOid(basisOid);
  if (basis === NORMAL_BASIS) {
    throw new FieldcurveError('UNSUPPORTED_KEY', 'input uses a normal basis. Only polynomial bases are supported.');
  }
  if (basis !== TRINOMIAL_BASIS && basis !== PENTANOMIAL_BASIS) throw malformed();
  const middle = basis === TRINOMIAL_BASIS ? [terms] : [2, 1, 0].map((i) => readSequence(terms)[i]);
  return { kind: 'binary', polynomial: [...[degree, ...middle].map((term) => Number(readUnsigned(term))), 0] };
}

export function readClaim(node: CurveClaim | DerNode): CurveClaim {
  if (typeof node === 'string') return canonicalName(node);
  if (!('tag' in node)) return node;
  if (node.tag === OID) return nameOfOid(readOid(node)) ?? readOid(node);
  const members = readSequence(node);
  const [version, field, coefficients, generator, order] = members;
  expectTag(version, INTEGER);
  const [a, b] = readSequence(coefficients);
  const cofactor = members.at(5);
  return {
    field: readField(field),
    a: readUnsigned(a, OCTET_STRING),
    b: readUnsigned(b, OCTET_STRING),
    generator: expectTag(generator, OCTET_STRING).content,
    n: readUnsigned(order),
    // A hash algorithm may follow the order in the cofactor's place.
    h: cofactor && cofactor.tag !== SEQUENCE ? readUnsigned(cofactor) : undefined,
  };
}

/**
 * Whether the file's statement of its curve matches `curve`. Explicit parameters must all match, including the
 * generator: someone who may choose the generator can know the secret key of any point.
 */
export function claimsCurve(claim: CurveClaim, curve: KeyCurve): boolean {
  if (typeof claim === 'string') {
    // A custom curve can be given any name, so the OID decides. The papers' curves have no OID, and are matched by
    // name.
    return curve.status === 'study' ? claim.toLowerCase() === curve.name.toLowerCase() : claim === nameOfOid(curve.oid);
  }
  const { a, b, n, h } = curve.params;
  return (
    claim.n === n &&
    claim.a === a &&
    claim.b === b &&
    (claim.h ?? h) === h &&
    fieldIdentity(claim.field) === fieldIdentity(curve.field.definition) &&
    encodesPoint(claim.generator, curve.Point.BASE)
  );
}

function writeField({ name, field: { definition } }: KeyCurve): Uint8Array {
  if (definition.kind === 'prime') return writeDer(SEQUENCE, writeOid(PRIME_FIELD), writeUnsigned(definition.p));
  if (definition.kind === 'extension') {
    throw new FieldcurveError(
      'UNSUPPORTED',
      `${name} is over an extension field, which has no key file form. Store the raw key.`,
    );
  }
  const [degree, ...middle] = definition.polynomial.slice(0, -1).map(writeUnsigned);
  const basis =
    middle.length === 1
      ? [writeOid(TRINOMIAL_BASIS), ...middle]
      : [writeOid(PENTANOMIAL_BASIS), writeDer(SEQUENCE, ...middle.reverse())];
  return writeDer(SEQUENCE, writeOid(BINARY_FIELD), writeDer(SEQUENCE, degree, ...basis));
}

export function writeParameters(curve: KeyCurve): Uint8Array {
  if (curve.oid) return writeOid(curve.oid);
  const { a, b, n, h } = curve.params;
  return writeDer(
    SEQUENCE,
    writeUnsigned(1),
    writeField(curve),
    writeDer(SEQUENCE, ...[a, b].map((element) => writeDer(OCTET_STRING, bigintToBytes(element, curve.field.bytes)))),
    writeDer(OCTET_STRING, curve.Point.BASE.toBytes(false)),
    writeUnsigned(n),
    writeUnsigned(h),
  );
}
