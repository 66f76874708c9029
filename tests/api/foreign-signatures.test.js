import { readFileSync } from 'node:fs';
import { secp256k1 as noble } from '@noble/curves/secp256k1.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as library from '../../ts/index.js';
import { bytesToBigint, concatBytes, toHex } from '../../ts/runtime/bytes.js';
import { expectRefusal, sample, scalarBytes, seededKeys, text } from './support.js';

const { p256, p521, secp256k1 } = library;
const message = text('message');
const hex = (digits) => digits && new Uint8Array(Buffer.from(digits, 'hex'));
const CURVES = ['secp112r2', 'secp160r1', 'p256', 'secp256k1', 'p521', 'sect571k1', 'oef160'].map(
  (name) => library[name],
);
const pair = (curve, r, s) => concatBytes(scalarBytes(curve, r), scalarBytes(curve, s));
const halves = (bytes) => [bytes.subarray(0, bytes.length / 2), bytes.subarray(bytes.length / 2)];

/** BER with `pad` zeros before each number and at least `digits` bytes in each long-form length. */
function ber(compact, { pad = 0, digits = 0, tail = 0 }) {
  const element = (tag, content) => {
    const size = Math.max(digits, Number(content.length > 127));
    const length = size ? [0x80 + size, ...new Array(size - 1).fill(0), content.length] : [content.length];
    return concatBytes([tag], length, content);
  };
  const integers = halves(compact).map((half) => element(2, concatBytes(new Uint8Array(pad), half)));
  return concatBytes(element(0x30, concatBytes(...integers)), new Uint8Array(tail));
}

const { cases } = JSON.parse(readFileSync(new URL('../vectors/foreign.json', import.meta.url), 'utf8'));
test.each(cases.filter(({ call }) => !call.startsWith('import') || call === 'importSignature'))('$kind', (row) => {
  const [curve, input, digest] = [library[row.curve], hex(row.input.hex), hex(row.digest)];
  const rest = {
    importSignature: [],
    recoverPublicKey: [digest, row.options],
    convertSignature: [row.from, row.to, { ...row.options, message: digest, publicKey: hex(row.publicKey) }],
  };
  expect(toHex(curve[row.call](input, ...rest[row.call]))).toBe(row.expect);
});

describe('importSignature', () => {
  test.each(CURVES)('reads every spelling on $name, of which verify takes only strict DER', (curve) => {
    const [{ secretKey, publicKey }] = seededKeys(curve, 1);
    const compact = curve.sign(message, secretKey, { lowS: false });
    const strict = curve.convertSignature(compact, 'compact', 'der');
    const loose = [0, 1, 3].flatMap((pad) =>
      [0, 1, 4].flatMap((digits) => [0, 9].map((tail) => ber(compact, { pad, digits, tail }))),
    );
    loose.push(concatBytes([0x30, 0x80], ...halves(compact).flatMap((half) => [[2, half.length], half]), [0, 0]));
    for (const bytes of [compact, strict, ...loose]) {
      const buffer = Buffer.from(bytes);
      const spelt = ['hex', 'base64', 'base64url'].map((encoding) => buffer.toString(encoding));
      const files = [text(`${spelt[1].replace(/.{64}/g, '$&\r\n')}\n`), Buffer.from(`\ufeff${spelt[0]}`, 'utf16le')];
      for (const input of [bytes, ...spelt, `0x${spelt[0].toUpperCase()}\n`, ...files]) {
        expect(curve.importSignature(input)).toEqual(compact);
      }
      expect(curve.verify(bytes, message, publicKey, { format: 'der', lowS: false })).toBe(buffer.equals(strict));
    }
  });

  test.each(CURVES)('widens halves that are up to 4 bytes short on $name', (curve) => {
    const width = scalarBytes(curve, 1n).length;
    const short = (dropped) => new Uint8Array(2 * (width - dropped)).fill(0x91);
    for (const dropped of [1, 2, 3, 4]) {
      const [r, s] = halves(short(dropped)).map(bytesToBigint);
      expect(curve.importSignature(short(dropped))).toEqual(pair(curve, r, s));
    }
    for (const input of [short(5), short(-1), short(1).subarray(1), '', new Uint8Array(0)]) {
      expectRefusal(() => curve.importSignature(input), 'INVALID_SIGNATURE', /neither DER nor r‖s/);
    }
  });

  test('says why it refuses', () => {
    const [{ secretKey }] = seededKeys(secp256k1, 1);
    const signed = (format) => secp256k1.sign(message, secretKey, { format });
    const refused = (input, why) => expectRefusal(() => secp256k1.importSignature(input), 'INVALID_SIGNATURE', why);
    refused(signed('der').subarray(0, 64), /cut off/);
    refused(concatBytes(signed('der'), [1]), /more than zeros/);
    refused(signed('ethereum'), /'ethereum'/);
    refused(signed('bitcoin'), /'bitcoin'/);
    refused(ber(new Uint8Array(58).fill(7), {}), /both as DER and as r‖s/);
    refused(toHex(signed('compact')).slice(1), /odd number/);
    refused('signature.der', /neither hex nor base64/);
    refused(pair(secp256k1, 0n, 1n), /outside/);
    refused(ber(pair(secp256k1, 1n, secp256k1.params.n), { pad: 1 }), /outside/);
    expectRefusal(() => p256.importSignature({ r: 1n, s: 1n }), 'INVALID_TYPE', /signature/);
    expectRefusal(() => p256.importSignature('00'.repeat(2049)), 'LIMIT_EXCEEDED', /4096/);
  });

  test.each([p256, p521])('on $name, DER with a damaged frame gives the same signature or an error', (curve) => {
    const compact = curve.sign(message, seededKeys(curve, 1)[0].secretKey, { extraEntropy: false });
    const outcome = (input) => {
      try {
        return toHex(curve.importSignature(input));
      } catch (error) {
        return error.code;
      }
    };
    for (const der of [ber(compact, {}), ber(compact, { pad: 1, digits: 2, tail: 3 })]) {
      const inputs = [...der.keys()].map((length) => der.subarray(0, length));
      const starts = halves(compact).map((half) => Buffer.from(der).indexOf(half));
      for (const at of der.keys()) {
        if (starts.some((start) => at >= start && at < start + compact.length / 2)) continue;
        for (let byte = 0; byte < 256; byte++) inputs.push(der.with(at, byte));
      }
      expect(new Set(inputs.map(outcome))).toEqual(new Set([toHex(compact), 'INVALID_SIGNATURE']));
    }
  });

  // The exception to the last test, for about one signature in a hundred. No reader can tell it from what was meant.
  test('a length damaged to 81 spells a shorter number, if the first byte counts the rest', () => {
    const rest = new Uint8Array(31).fill(0xd9);
    const der = ber(concatBytes(scalarBytes(p256, 1n), [rest.length], rest), {});
    expect(p256.importSignature(der.with(-33, 0x81))).toEqual(pair(p256, 1n, bytesToBigint(rest)));
  });

  test('random input gives a signature in range, or an error of ours', () => {
    const byte = fc.oneof(fc.constantFrom(0, 1, 2, 3, 6, 0x30, 0x80, 0x81, 0x84, 0xff), fc.nat(255));
    const bytes = fc.array(byte, { maxLength: 70, size: 'max' }).map((list) => Uint8Array.from(list));
    const inputs = fc.oneof(bytes, fc.string({ unit: 'binary' }), fc.base64String({ maxLength: 96, size: 'max' }));
    const outcomes = sample(inputs, 4000).map((input) => {
      try {
        return p256.convertSignature(p256.importSignature(input), 'compact', 'compact').length;
      } catch (error) {
        return error.code;
      }
    });
    expect(new Set(outcomes)).toEqual(new Set([64, 'INVALID_SIGNATURE']));
  });
});

describe("'ethereum' and 'bitcoin'", () => {
  const keys = seededKeys(secp256k1, 8);
  const layouts = {
    ethereum: { at: 64, written: 27, read: (id) => [id, 27 + id], wrap: (rs, v) => concatBytes(rs, [v]) },
    bitcoin: {
      at: 0,
      written: 31,
      read: (id) => [27, 31, 35, 39].map((first) => first + id),
      wrap: (rs, header) => concatBytes([header], rs),
    },
  };

  test.each(Object.entries(layouts))('%s is written as stated, and read with each of its bytes', (format, layout) => {
    for (const { secretKey, publicKey } of keys) {
      const [id, ...rs] = noble.sign(message, secretKey, { format: 'recovered' });
      const signature = secp256k1.sign(message, secretKey, { format });
      expect(signature).toEqual(layout.wrap(rs, layout.written + id));
      const all = Array.from({ length: 256 }, (_, byte) => signature.with(layout.at, byte));
      const answers = secp256k1.verifyMany(
        all.map((each) => ({ signature: each, message, publicKey })),
        { format },
      );
      expect([...answers.keys()].filter((byte) => answers[byte])).toEqual(layout.read(id));
      for (const byte of layout.read(id)) {
        const key = noble.getPublicKey(secretKey, format !== 'bitcoin' || byte > 30);
        expect(secp256k1.recoverPublicKey(all[byte], message, { format })).toEqual(key);
        expect(secp256k1.recoverPublicKey(all[byte], message, { format, compressed: true })).toEqual(publicKey);
      }
      expect(secp256k1.recoverPublicKey(signature, message, { format, compressed: false })).toEqual(
        noble.getPublicKey(secretKey, false),
      );
      expectRefusal(() => secp256k1.recoverPublicKey(all[43], message, { format }), 'INVALID_SIGNATURE', /27/);
    }
    expectRefusal(() => p256.sign(message, keys[0].secretKey, { format }), 'UNSUPPORTED', /secp256k1/);
  });

  test('a Bitcoin header keeps its kind of address when s is lowered', () => {
    for (const { secretKey } of keys) {
      const [[id, ...rs], [lowId, ...low]] = [false, true].map((lowS) =>
        noble.sign(message, secretKey, { format: 'recovered', lowS }),
      );
      for (const first of [27, 31, 35, 39]) {
        const converted = secp256k1.convertSignature(Uint8Array.of(first + id, ...rs), 'bitcoin', 'bitcoin', {
          lowS: true,
        });
        expect([...converted]).toEqual([first + lowId, ...low]);
      }
    }
  });

  test("'ethereum' reads the 64 bytes of ERC-2098, and other formats point to it", () => {
    const parities = keys.map(({ secretKey, publicKey }) => {
      const [parity, ...rs] = noble.sign(message, secretKey, { format: 'recovered' });
      const short = Uint8Array.from(rs).with(32, rs[32] | (parity << 7));
      const format = 'ethereum';
      expect(secp256k1.recoverPublicKey(short, message, { format })).toEqual(publicKey);
      const flipped = short.with(32, short[32] ^ 0x80);
      expect([short, flipped].map((each) => secp256k1.verify(each, message, publicKey, { format }))).toEqual([
        true,
        false,
      ]);
      expect([...secp256k1.convertSignature(short, format, format)]).toEqual([...rs, 27 + parity]);
      for (const other of [undefined, 'compact', 'recovered', 'bitcoin']) {
        expect(() => secp256k1.recoverPublicKey(short, message, { format: other })).toThrow(/'ethereum'/);
      }
      if (parity) expect(() => secp256k1.verifyOrThrow(short, message, publicKey)).toThrow(/'ethereum'/);
      return parity;
    });
    expect(new Set(parities).size).toBe(2);
  });

  test.each([[37], [0x01, 0x35], [0x01, 0x54, 0x6d, 0x71]])('a v with a chain id in it gets advice (%#)', (...v) => {
    const signature = concatBytes(noble.sign(message, keys[0].secretKey), v);
    const recover = () => secp256k1.recoverPublicKey(signature, message, { format: 'ethereum' });
    expectRefusal(recover, 'INVALID_SIGNATURE', /chain id.*\(v − 35\) mod 2/);
  });

  test('what a format cannot hold is refused', () => {
    const signature = concatBytes([2], pair(secp256k1, 2n, 1n));
    expectRefusal(() => secp256k1.convertSignature(signature, 'recovered', 'ethereum'), 'UNSUPPORTED', /above 1/);
    expect(secp256k1.convertSignature(signature, 'recovered', 'bitcoin')[0]).toBe(33);
    const recover = (options) => () => secp256k1.recoverPublicKey(signature, message, options);
    expectRefusal(recover({ format: 'der' }), 'INVALID_OPTION', /no recovery byte/);
    expectRefusal(recover({ format: 'recovered', compressed: 0 }), 'INVALID_OPTION', /compressed/);
    for (const options of [undefined, { prehash: true }])
      expectRefusal(recover(options), 'INVALID_OPTION', /format is required.*'ethereum'/);
    expectRefusal(recover({ lowS: true }), 'INVALID_OPTION', /lowS/);
  });
});

describe('convertSignature', () => {
  const toy = library.defineCurve({ field: library.primeField(97n), a: 1n, b: 4n, gx: 0n, gy: 2n, n: 89n, h: 1n });

  test.each([toy, secp256k1, p521, library.brainpoolP256r1])('lowers s and finds the byte on $name', (curve) => {
    const bytes = new Set();
    for (const { secretKey, publicKey } of seededKeys(curve, curve === toy ? 150 : 8)) {
      const signed = (format, lowS) =>
        curve.sign(message, secretKey, { format, lowS, hash: 'sha1', extraEntropy: false });
      const [der, high] = [signed('der', false), signed('recovered', false)];
      for (const lowS of [false, true]) {
        const wanted = signed('recovered', lowS);
        const options = { lowS, message, publicKey, hash: 'sha1' };
        expect(curve.convertSignature(der, 'der', 'recovered', options)).toEqual(wanted);
        expect(curve.convertSignature(high, 'recovered', 'recovered', { lowS })).toEqual(wanted);
        bytes.add(wanted[0]);
      }
      expect(high).toEqual(signed('recovered', false));
    }
    expect(bytes.size).toBe(curve === toy ? 4 : 2);
  });

  test('never ignores a message or a key', () => {
    const [{ secretKey, publicKey }, other] = seededKeys(p256, 2);
    const signature = p256.sign(message, secretKey, { format: 'recovered' });
    const convert = (options, to) => () => p256.convertSignature(signature.subarray(1), 'compact', to, options);
    for (const to of ['der', 'recovered']) {
      expectRefusal(convert({ message, publicKey: other.publicKey }, to), 'SIGNATURE_MISMATCH', /does not match/);
      expectRefusal(convert({ message }, to), 'INVALID_TYPE', /publicKey/);
      expectRefusal(convert({ publicKey }, to), 'INVALID_TYPE', /message/);
      expectRefusal(convert({ lows: true }, to), 'INVALID_OPTION', /lows/);
    }
    const wrongByte = signature.with(0, signature[0] ^ 1);
    const action = () => p256.convertSignature(wrongByte, 'recovered', 'der', { message, publicKey });
    expectRefusal(action, 'SIGNATURE_MISMATCH', /recovery byte/);
  });
});
