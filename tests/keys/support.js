// Keys made by node:crypto and OpenSSL, and a DER writer that shares nothing with the library's.
import { execFileSync, spawnSync } from 'node:child_process';
import { createECDH, createHash, createPrivateKey, createPublicKey } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { FieldcurveError, getCurve } from '../../ts/index.js';

export const standardCurves = JSON.parse(
  readFileSync(new URL('../../tools/modules/curves/standard-curves.json', import.meta.url), 'utf8'),
).curves;

export const hex = (bytes) => Buffer.from(bytes).toString('hex');
export const unhex = (text) => Buffer.from(text.length % 2 ? `0${text}` : text, 'hex');

export const hasOpenssl = spawnSync('openssl', ['version']).stdout?.includes('OpenSSL 3') ?? false;
export const openssl = (command, { input, cwd } = {}) =>
  execFileSync('openssl', command.split(' '), { input, cwd, stdio: 'pipe' });

export function der(tag, ...parts) {
  const content = Buffer.concat(parts.map((part) => Buffer.from(part)));
  const digits = unhex(content.length.toString(16));
  const length = content.length < 128 ? digits : [128 + digits.length, ...digits];
  return Buffer.concat([Buffer.from([tag, ...length]), content]);
}
export const sequence = (...parts) => der(0x30, ...parts);
export function integer(value) {
  const digits = unhex(value.toString(16));
  return der(2, digits[0] > 127 ? [0] : [], digits);
}
export const bits = (bytes) => der(3, [0], bytes);
export function oid(dotted) {
  const [first, second, ...arcs] = dotted.split('.').map(Number);
  const base128 = (arc, last) => [...(arc > 127 ? base128(arc >> 7, false) : []), (arc & 127) + (last ? 0 : 128)];
  return der(6, [40 * first + second], ...arcs.map((arc) => base128(arc, true)));
}

const algorithm = (parameters) => sequence(oid('1.2.840.10045.2.1'), parameters);
export const sec1 = (secret, parameters, point) =>
  sequence(integer(1), der(4, secret), parameters ? der(0xa0, parameters) : [], point ? der(0xa1, bits(point)) : []);
export const pkcs8 = (parameters, inner, ...rest) =>
  sequence(integer(0), algorithm(parameters), der(4, inner), ...rest);
export const spki = (parameters, point) => sequence(algorithm(parameters), bits(point));

const signedWith = sequence(oid('1.2.840.10045.4.3.2'));
const nameOf = (name) =>
  sequence(der(0x31, sequence(oid('2.5.4.3'), typeof name === 'string' ? der(0x0c, name) : name)));
const signed = (...members) => sequence(sequence(...members), signedWith, bits(Buffer.alloc(70, 0x55)));

/** With a signature that is not one, since a certificate is read and never verified. */
export function certificate(publicKeyInfo, { version = 3, subject = 'example.test', issuer = subject } = {}) {
  const validity = sequence(der(0x17, '260101000000Z'), der(0x17, '360101000000Z'));
  const stated = version > 1 ? der(0xa0, integer(version - 1)) : [];
  return signed(stated, integer(7), signedWith, nameOf(issuer), validity, nameOf(subject), publicKeyInfo);
}
export const request = (publicKeyInfo) => signed(integer(0), nameOf('example.test'), publicKeyInfo, der(0xa0));

export function pem(label, bytes, width = 64) {
  const lines = bytes.toString('base64').match(new RegExp(`.{1,${width}}`, 'g'));
  return `-----BEGIN ${label}-----\n${lines.join('\n')}\n-----END ${label}-----\n`;
}

export const opensslName = (name) => ({ secp192r1: 'prime192v1', secp256r1: 'prime256v1' })[name] ?? name;

/** A repeatable key in each form that node:crypto writes. `seed` is a label, or the secret itself as a bigint. */
export function makeKey(name, seed = 'first') {
  const curve = getCurve(name);
  const { n } = curve.params;
  const digest = () =>
    createHash('shake256', { outputLength: 96 })
      .update(name + seed)
      .digest('hex');
  const scalar = typeof seed === 'bigint' ? seed : BigInt(`0x${digest()}`) % n;
  const secret = unhex(scalar.toString(16).padStart(2 * unhex(n.toString(16)).length, '0'));
  const ecdh = createECDH(opensslName(curve.name));
  ecdh.setPrivateKey(secret);
  const [compressed, point, hybrid] = ['compressed', 'uncompressed', 'hybrid'].map((form) =>
    ecdh.getPublicKey(null, form),
  );
  const parameters = oid(curve.oid);
  const privateKey = createPrivateKey({ key: sec1(secret, parameters, point), format: 'der', type: 'sec1' });
  const publicKey = createPublicKey(privateKey);
  const files = {};
  for (const [type, key] of Object.entries({ pkcs8: privateKey, sec1: privateKey, spki: publicKey })) {
    for (const format of ['pem', 'der']) files[`${type}-${format}`] = key.export({ type, format });
  }
  return { curve, secret, compressed, point, hybrid, parameters, privateKey, publicKey, files };
}

/** Checks that `run` throws a FieldcurveError with this code and a message that matches, and returns it. */
export function expectRefusal(run, code, message = /./) {
  let error;
  try {
    run();
  } catch (thrown) {
    error = thrown;
  }
  expect(error).toBeInstanceOf(FieldcurveError);
  expect({ code: error.code, message: error.message }).toEqual({ code, message: expect.stringMatching(message) });
  return error;
}
