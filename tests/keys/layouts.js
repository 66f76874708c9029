// Writers for other systems' layouts, which share nothing with the library's readers.
import { der } from './support.js';

export const coordinates = ({ point }) => {
  const middle = (point.length + 1) / 2;
  return [point.subarray(1, middle), point.subarray(middle)];
};

/** `style` is 'shortest', 'wide' for eight-byte heads, or 'indefinite'. */
export function cbor(value, style = 'shortest') {
  function head(major, number) {
    const size = style === 'wide' ? 8 : number < 24 ? 0 : number < 256 ? 1 : number < 65536 ? 2 : 4;
    const digits = Buffer.from(number.toString(16).padStart(2 * size, '0'), 'hex');
    return size ? Buffer.from([major * 32 + 24 + Math.log2(size), ...digits]) : Buffer.of(major * 32 + number);
  }
  const wrap = (major, count, parts) =>
    Buffer.concat(
      style === 'indefinite' ? [Buffer.of(major * 32 + 31), ...parts, Buffer.of(255)] : [head(major, count), ...parts],
    );
  const all = (items) => items.map((item) => cbor(item, style));
  if (typeof value === 'number') return value < 0 ? head(1, -1 - value) : head(0, value);
  if (typeof value === 'boolean') return Buffer.of(value ? 0xf5 : 0xf4);
  if (value instanceof Map) return wrap(5, value.size, all([...value].flat()));
  if (Array.isArray(value)) return wrap(4, value.length, all(value));
  if (value.raw) return Buffer.from(value.raw, 'hex');
  const [major, bytes] = [typeof value === 'string' ? 3 : 2, Buffer.from(value)];
  const chunks = [bytes.subarray(0, 5), bytes.subarray(5)].flatMap((chunk) => [head(major, chunk.length), chunk]);
  return wrap(major, bytes.length, style === 'indefinite' ? chunks : [bytes]);
}

export const COSE_CURVES = {
  secp256r1: 1,
  secp384r1: 2,
  secp521r1: 3,
  secp256k1: 8,
  brainpoolP256r1: 256,
  brainpoolP320r1: 257,
  brainpoolP384r1: 258,
  brainpoolP512r1: 259,
};

/** `changes` adds or replaces members by label, and `undefined` removes one. */
export function coseKey(key, changes = {}) {
  const [x, y] = coordinates(key);
  const members = { 1: 2, '-1': COSE_CURVES[key.curve.name], '-2': x, '-3': y, ...changes };
  return new Map(
    Object.entries(members).flatMap(([label, value]) => (value === undefined ? [] : [[Number(label), value]])),
  );
}

const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);

export function cngBlob(magic, key) {
  const numbers = [...coordinates(key), ...(/[246V]$/.test(magic) ? [key.secret] : [])];
  const width = Math.max(key.curve.field.bytes, key.secret.length);
  const padded = numbers.flatMap((bytes) => [Buffer.alloc(width - bytes.length), bytes]);
  return Buffer.concat([Buffer.from(magic), words(width), ...padded]);
}

export function cngFullBlob(magic, key) {
  const { field, params } = key.curve;
  const number = (value, width) => Buffer.from(value.toString(16).padStart(2 * width, '0'), 'hex');
  const seed = Buffer.alloc(20, 7);
  return Buffer.concat([
    Buffer.from(magic),
    words(1, 1, 1, field.bytes, key.secret.length, 1, seed.length),
    ...[field.order, params.a, params.b, params.gx, params.gy].map((value) => number(value, field.bytes)),
    number(params.n, key.secret.length),
    number(params.h, 1),
    seed,
    ...coordinates(key),
    ...(magic.endsWith('V') ? [key.secret] : []),
  ]);
}

export const appleSecret = (key) => Buffer.concat([key.point, key.secret]);
export const pkcs11Point = (point) => der(4, point);

const sshStrings = (...fields) =>
  Buffer.concat(fields.map((field) => Buffer.from(field)).flatMap((bytes) => [words(bytes.length).reverse(), bytes]));

export const sshLine = (name, ...fields) => `${name} ${sshStrings(name, ...fields).toString('base64')}`;

/** `fields` are those of the public key, from its name on. `stated` replaces their first copy. */
export function opensshSecret(fields, secret, { cipher = 'none', stated = fields } = {}) {
  const section = Buffer.concat([words(7, 7), sshStrings(...fields, secret, 'a comment')]);
  const padding = Buffer.of(1, 2, 3, 4, 5, 6, 7).subarray(0, -section.length & 7);
  return Buffer.concat([
    Buffer.from('openssh-key-v1\0'),
    sshStrings(cipher, 'none', ''),
    words(1).reverse(),
    sshStrings(sshStrings(...stated), Buffer.concat([section, padding])),
  ]);
}

/** By long division on the bytes. */
export function base58(bytes) {
  const digits = [];
  for (let carry of bytes) {
    for (let i = 0; i < digits.length || carry > 0; i++) {
      carry += 256 * (digits[i] ?? 0);
      digits[i] = carry % 58;
      carry = Math.floor(carry / 58);
    }
  }
  const alphabet = '123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz';
  return '1'.repeat(bytes.findIndex(Boolean)) + digits.reduce((text, digit) => alphabet[digit] + text, '');
}
