// Seeded mutations of key files. Each file holds its key twice, as a secret and a point or as two coordinates,
// so the only right outcomes are that same key and a FieldcurveError. SOAK makes the run 200 times as long.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FieldcurveError, glv174, importKey, smartBinary191 } from '../../ts/index.js';
import { readDer, readOid, readUnsigned, writeOid, writeUnsigned } from '../../ts/keys/der.js';
import { decodeBase64, encodeBase64 } from '../../ts/keys/text.js';
import { appleSecret, cbor, cngBlob, cngFullBlob, coseKey, pkcs11Point, sshLine } from './layouts.js';
import { certificate, der, hex, integer, makeKey, oid, pem, request } from './support.js';

const settings = (numRuns) => ({ seed: 5915, numRuns: process.env.SOAK ? 200 * numRuns : numRuns });
const TIMEOUT = process.env.SOAK ? 3_600_000 : undefined;

const telling = fc.constantFrom(
  0,
  1,
  2,
  3,
  4,
  6,
  0x30,
  0x7f,
  0x80,
  0x81,
  0x82,
  0xa0,
  0xa1,
  0xff,
  ...Buffer.from('-=\\"\n{}:,A'),
);
const place = fc.noBias(fc.nat());
const mutation = fc.record({
  kind: fc.constantFrom('flip', 'set', 'insert', 'delete', 'copy', 'cut'),
  at: place,
  from: place,
  byte: fc.oneof(telling, fc.nat(255)),
});
const mutations = fc.array(mutation, { minLength: 1, maxLength: 3 });

function mutateOnce(file, { kind, at, from, byte }) {
  const bytes = [...file];
  const i = at % (bytes.length || 1);
  if (kind === 'flip') bytes[i] ^= 1 << (byte % 8);
  if (kind === 'set') bytes[i] = byte;
  if (kind === 'insert') bytes.splice(i, 0, byte);
  if (kind === 'delete') bytes.splice(i, 1 + (byte % 4));
  if (kind === 'copy') bytes.splice(i, 0, ...bytes.slice(from % (bytes.length || 1)).slice(0, byte));
  if (kind === 'cut') bytes.length = i;
  return Buffer.from(bytes);
}
const mutate = (file, steps) => steps.reduce(mutateOnce, Buffer.from(file));

/** Mutates the content of one element and mends the lengths above it, to reach what lies behind the DER reader. */
function mutateInside(node, [turn, ...path], steps) {
  const wraps = node.tag === 4 && node.content[0] === 0x30 && node.content.length > 40;
  const children = wraps ? readDer(node.content) : node.children;
  if (turn === undefined || children.length === 0) return der(node.tag, mutate(node.content, steps));
  const chosen = children[turn % children.length];
  return der(
    node.tag,
    ...children.map((child) => (child === chosen ? mutateInside(child, path, steps) : der(child.tag, child.content))),
  );
}

function studyKey(curve) {
  const secret = curve.importSecretKey(new Uint8Array(curve.keygen().secretKey.length - 1).fill(0x9d));
  const compressed = curve.getPublicKey(secret);
  const files = { 'spki-der': Buffer.from(curve.exportPublicKey(compressed, 'spki-der')) };
  for (const format of ['pkcs8-der', 'sec1-der']) files[format] = Buffer.from(curve.exportSecretKey(secret, format));
  return { curve, secret, compressed, files };
}

const named = [makeKey('P-256'), makeKey('sect163k1')];
const keys = [...named, studyKey(glv174), studyKey(smartBinary191)];
const derFiles = keys.flatMap((key) =>
  [key.files['pkcs8-der'], key.files['sec1-der'], key.files['spki-der'], certificate(key.files['spki-der'])].map(
    (file) => ({ key, file }),
  ),
);
const textFiles = named.flatMap((key) =>
  [
    key.files['pkcs8-pem'],
    key.files['spki-pem'],
    key.files['sec1-der'].toString('base64'),
    pem('EC PARAMETERS', key.parameters) +
      key.files['sec1-pem'] +
      pem('CERTIFICATE', certificate(key.files['spki-der'])),
  ].map((file) => ({ key, file })),
);
const jwks = [makeKey('P-256'), makeKey('secp256k1')].flatMap((key) =>
  [key.privateKey, key.publicKey].map((object) => ({ key, file: object.export({ format: 'jwk' }) })),
);

const foreignFiles = [makeKey('P-256')].flatMap((key) =>
  [
    ...['shortest', 'wide', 'indefinite'].map((style) => cbor(coseKey(key, { 3: -7, 4: [1, 'a'] }), style)),
    cbor([coseKey(key, { '-4': key.secret })]),
    cngBlob('ECS1', key),
    cngBlob('ECKV', key),
    cngFullBlob('ECDP', key),
    appleSecret(key),
    pkcs11Point(key.point),
    request(key.files['spki-der']),
    `${sshLine('ecdsa-sha2-nistp256', 'nistp256', key.point)} comment`,
    key.point.toString('base64url'),
    Buffer.from(key.files['pkcs8-pem']).toString('base64'),
  ].map((file) => ({ key, file })),
);

/** Runs `property`, which passes mutated inputs to its last argument, and checks that both outcomes occurred. */
function fuzz(numRuns, arbitraries, property) {
  const seen = { opened: 0, refused: 0 };
  function expectSameOrRefusal(read, expected) {
    try {
      const found = read();
      if (found) expect(hex(found)).toBe(hex(expected));
      seen.opened++;
    } catch (error) {
      if (!(error instanceof FieldcurveError)) throw error;
      seen.refused++;
    }
  }
  function check(input, { curve, secret, compressed }, options) {
    // With its first bytes gone too, what is cut to the width of a raw key is a raw key.
    const couldBeRaw =
      input.length >= secret.length - 4 && input.length <= secret.length + 1 && typeof input !== 'string';
    if (!couldBeRaw) expectSameOrRefusal(() => curve.importSecretKey(input, options), secret);
    if (!couldBeRaw) expectSameOrRefusal(() => curve.importPublicKey(input, options), compressed);
    expectSameOrRefusal(() => importKey(input, { ...options, anyCurve: true }).publicKey, compressed);
  }
  fc.assert(
    fc.property(...arbitraries, (...values) => property(...values, check)),
    settings(numRuns),
  );
  expect(seen.opened).toBeGreaterThan(0);
  expect(seen.refused).toBeGreaterThan(numRuns);
}

describe('a mutated file gives the same key or an error', { timeout: TIMEOUT }, () => {
  it('DER, byte by byte', () => {
    fuzz(1000, [fc.constantFrom(...derFiles), mutations], ({ key, file }, steps, check) =>
      check(mutate(file, steps), key),
    );
  });

  it('DER, with its lengths mended', () => {
    const path = fc.array(place, { maxLength: 7 });
    fuzz(1000, [fc.constantFrom(...derFiles), path, mutations], ({ key, file }, turns, steps, check) => {
      const input = mutateInside(readDer(file)[0], turns, steps);
      // Without its point, which may go whole, a changed secret is simply another key's file.
      if (
        input.includes(Buffer.from(key.compressed.subarray(1))) ||
        input.includes(Buffer.from(key.secret)) ||
        !file.includes(Buffer.from(key.secret))
      )
        check(input, key);
    });
  });

  it('PEM and base64', () => {
    fuzz(1000, [fc.constantFrom(...textFiles), mutations, fc.boolean()], ({ key, file }, steps, asText, check) => {
      const input = mutate(file, steps);
      check(asText ? input.toString('latin1') : input, key);
    });
  });

  it('COSE, CNG, Apple, PKCS #11, a request, OpenSSH and base64', () => {
    fuzz(3000, [fc.constantFrom(...foreignFiles), mutations], ({ key, file }, steps, check) => {
      const input = mutate(file, steps);
      // Base64 that is cut to 32 bytes is a raw key too.
      if (typeof file !== 'string' || input.length > 50) check(input, key);
    });
  });

  it('COSE members', () => {
    const [key] = named;
    const value = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.uint8Array({ maxLength: 40 }), fc.bigInt());
    fuzz(500, [fc.constantFrom(1, 2, 3, -1, -2, -3, -4), value], (label, member, check) =>
      check(coseKey(key, { '-4': key.secret, [label]: member }), key),
    );
  });

  it('a chain or a set, which never gives its other key', () => {
    const [key, other] = [named[0], makeKey('P-256', 'second')];
    const chain = [
      certificate(key.files['spki-der'], { issuer: 'root' }),
      certificate(other.files['spki-der'], { subject: 'root' }),
    ];
    const files = [
      Buffer.concat(chain),
      Buffer.concat(chain.toReversed()),
      chain.map((bytes) => pem('CERTIFICATE', bytes)).join(''),
    ];
    fuzz(1000, [fc.constantFrom(...files), mutation], (file, step, check) => {
      // Cut between its certificates, a chain is another whole file.
      if (step.kind !== 'cut') check(mutate(file, [step]), key);
    });

    const keys = [other, key].map((made, i) => ({
      ...made.publicKey.export({ format: 'jwk' }),
      kid: ['old', 'new'][i],
    }));
    fuzz(500, [mutations], (steps, check) => check(mutate(JSON.stringify({ keys }), steps), key, { kid: 'new' }));
  });

  it('JWK text', () => {
    fuzz(1000, [fc.constantFrom(...jwks), mutations], ({ key, file }, steps, check) =>
      check(mutate(JSON.stringify(file, null, 2), steps), key),
    );
  });

  it('JWK members', () => {
    const member = fc.constantFrom('kty', 'crv', 'x', 'y', 'd', 'keys');
    fuzz(500, [fc.constantFrom(...jwks), member, fc.jsonValue({ maxDepth: 2 })], ({ key, file }, name, value, check) =>
      check({ ...file, [name]: value }, key),
    );
  });
});

describe('the encoders agree with naive ones', () => {
  it('base64', () => {
    const property = fc.property(fc.uint8Array({ maxLength: 70 }), (bytes) => {
      const padded = Buffer.from(bytes).toString('base64');
      expect(encodeBase64(bytes)).toBe(padded);
      for (const text of [padded, Buffer.from(bytes).toString('base64url')])
        expect(decodeBase64(text, 'it')).toEqual(bytes);
    });
    fc.assert(property, settings(200));
  });

  it('integers and OIDs', () => {
    const property = fc.property(
      fc.bigInt(0n, 1n << 640n),
      fc.array(fc.nat(2 ** 28 - 1), { maxLength: 6 }),
      (value, arcs) => {
        const dotted = [1, 3, ...arcs].join('.');
        expect([hex(writeUnsigned(value)), hex(writeOid(dotted))]).toEqual([hex(integer(value)), hex(oid(dotted))]);
        expect([readUnsigned(readDer(integer(value))[0]), readOid(readDer(oid(dotted))[0])]).toEqual([value, dotted]);
      },
    );
    fc.assert(property, settings(200));
  });
});
