import { DER } from '@noble/curves/abstract/weierstrass.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fromHex, toHex } from '../../support/draws.js';
import { withRandomSource } from '../../support/nonces.js';
import { among, mostly } from '../choices.js';
import { JUNK, bytesOf, calling, expectAgreement, expectSameOutcome, flag, optionsOf } from './agree.js';
import { CURVES } from './curves.js';

const FORMATS = ['compact', 'der', 'recovered'];
const format = mostly(among([undefined, ...FORMATS]), ['ethereum', 'DER', 1, null]);
// On each side of every length at which either library reads a digest differently.
const digests = [0, 1, 15, 16, 65, 66, 67, 128, 129, 8192, 8193].map((length) => new Uint8Array(length).fill(0xfe));
const bytesMessage = mostly(bytesOf(0, 70), digests, digests, digests);
const message = mostly(bytesMessage, JUNK);
const extraEntropy = mostly(fc.oneof(among([undefined, false]), bytesOf(0, 3), bytesOf(32)), JUNK, [
  new Uint8Array(1024).fill(1),
]);
const recovery = mostly(fc.nat(3), [undefined, null], [-1, 4, 0.5, '1', 1n]);

describe.each(CURVES)('$name', ({ pair, n, p, width, word, scalars, edges, scalar, secretKey, publicKey, seed }) => {
  const [ours, noble] = pair;
  // noble takes milliseconds a call on the larger curves.
  const count = width > 32 ? 80 : 200;

  /** Encodes any r and s that fit, in range or not. */
  const encode = ({ r, s, recovery }, format = 'compact') =>
    format === 'der'
      ? fromHex(DER.hexFromSig({ r, s }))
      : Uint8Array.of(...(format === 'recovered' ? [recovery] : []), ...word(r), ...word(s));

  const changeValue = mostly(
    among([(same) => same, ({ r, s, recovery }) => ({ r, s: n - s, recovery: recovery ^ 1 })]),
    [1, 2, 4].map((bit) => (signature) => ({ ...signature, recovery: signature.recovery ^ bit })),
    edges.flatMap((edge) => ['r', 's'].map((name) => (signature) => ({ ...signature, [name]: edge }))),
  );
  const changeBytes = mostly(
    fc.constant((same) => same),
    [
      (bytes) => bytes.with(-1, bytes.at(-1) ^ 1),
      (bytes) => bytes.subarray(1),
      (bytes) => Uint8Array.of(...bytes, 0),
      (bytes) => Uint8Array.of(bytes[0], 0x81, ...bytes.subarray(1)),
      (bytes) => Uint8Array.of(bytes[0], bytes[1] + 1, 2, bytes[3] + 1, 0, ...bytes.subarray(4)),
      (bytes) => [...bytes],
    ],
  );

  /** A signature that may have been spoiled, with its message, key and options. */
  const signed = (formats) =>
    fc
      .tuple(
        bytesMessage,
        among(scalars.map(word)),
        fc.record({ prehash: fc.boolean(), lowS: fc.boolean(), format: among(formats) }, { requiredKeys: [] }),
        changeValue,
        changeBytes,
      )
      .map(([message, secret, options, changeValue, changeBytes]) => {
        const bytes = ours.sign(message.subarray(0, 8192), secret, { ...options, format: 'recovered' });
        const value = changeValue(noble.Signature.fromBytes(bytes, 'recovered'));
        const signature = changeBytes(encode(value, formats.length > 1 ? options.format : formats[0]));
        return [signature, message, ours.getPublicKey(secret), options];
      });
  const replacing = (cases, index, values) => fc.tuple(cases, values).map(([args, value]) => args.with(index, value));
  const verifyOptions = optionsOf({ prehash: flag, lowS: flag, format });
  const spoiled = (cases) =>
    fc.oneof(
      { arbitrary: cases, weight: 6 },
      replacing(cases, 1, among(JUNK)),
      replacing(cases, 2, publicKey),
      replacing(cases, 3, verifyOptions),
    );
  const encoded = signed(FORMATS).map(([signature, , , options]) => [signature, options.format]);

  test.each(
    Object.entries({
      keygen: { cases: fc.tuple(seed), count: 40 },
      'utils.randomSecretKey': { cases: fc.tuple(seed) },
      'utils.isValidSecretKey': { cases: fc.tuple(secretKey), kinds: 'true false' },
      'utils.isValidPublicKey': { cases: fc.tuple(publicKey, flag), kinds: 'true false error' },
      getPublicKey: { cases: fc.tuple(secretKey, flag), count: 60 },
      getSharedSecret: { cases: fc.tuple(secretKey, publicKey, flag), count: 60 },
      sign: {
        cases: fc.tuple(message, secretKey, optionsOf({ prehash: flag, lowS: flag, format, extraEntropy })),
        count,
      },
      verify: { cases: spoiled(signed(FORMATS)), kinds: 'true false error', count },
      recoverPublicKey: {
        cases: spoiled(signed(['recovered'])).map(([signature, message, , options]) => [signature, message, options]),
        count: 60,
      },
      'Signature.fromBytes': { cases: fc.oneof(encoded, encoded, replacing(encoded, 1, format)) },
    }),
  )('%s', (path, test) => expectAgreement(pair, { call: calling(path), ...test }));

  test('Signature.fromHex', () => {
    const spelling = among([
      (hex) => hex,
      (hex) => hex.toUpperCase(),
      (hex) => `0x${hex}`,
      (hex) => `${hex}\n`,
      fromHex,
    ]);
    const call = ({ Signature }, [bytes, format], spell) => Signature.fromHex(spell(toHex(bytes)), format);
    expectAgreement(pair, { call, cases: fc.tuple(encoded, spelling) });
  });

  test.each(
    Object.entries({
      hasHighS: { cases: fc.tuple(), kinds: 'true false error' },
      toBytes: { cases: fc.tuple(format) },
      toHex: { cases: fc.tuple(format) },
      addRecoveryBit: { cases: fc.tuple(recovery) },
      recoverPublicKey: { cases: fc.tuple(bytesMessage), count },
    }),
  )('a Signature’s %s', (name, { cases, ...rest }) => {
    const call = ({ Signature }, r, s, recovery, args) => new Signature(r, s, recovery)[name](...args);
    expectAgreement(pair, { call, cases: fc.tuple(scalar, scalar, recovery, cases), ...rest });
  });

  test('recovery where the x of R is r + n, and where the key would be the identity', () => {
    const recover = (r, s, id) => (library) => new library.Signature(r, s, id).recoverPublicKey(word(7n).subarray(-8));
    const kinds = [1n, 2n, 3n, 4n, 5n, 6n, 7n, p - n].map((r) => expectSameOutcome(recover(r, 5n, 3), pair, r));
    expect(kinds).toEqual(expect.arrayContaining(['value', 'error']));
    const { Gx, Gy } = noble.Point.CURVE();
    expect(expectSameOutcome(recover(Gx, 7n, Number(Gy & 1n)), pair, 'identity')).toBe('error');
  });

  test('every length of digest signs and verifies as in noble', () => {
    const [secret, options] = [word(5n), { prehash: false }];
    for (const digest of digests) {
      expectSameOutcome(({ sign }) => sign(digest, secret, options), pair, digest.length);
      const signature = ours.sign(digest.subarray(0, 8192), secret, options);
      const verify = (library) => library.verify(signature, digest, ours.getPublicKey(secret), options);
      expect(expectSameOutcome(verify, pair, digest.length)).toBe(String(digest.length <= 8192));
    }
  });

  test('by default a high s is refused, and a signature needs no randomness', () => {
    const { secretKey, publicKey } = ours.keygen();
    const text = Uint8Array.of(1);
    const signature = withRandomSource(expect.unreachable, () => ours.sign(text, secretKey));
    expect(signature).toEqual(noble.sign(text, secretKey));
    const { r, s } = ours.Signature.fromBytes(signature);
    const high = encode({ r, s: n - s });
    expect([undefined, { lowS: false }].map((options) => ours.verify(high, text, publicKey, options))).toEqual([
      false,
      true,
    ]);
  });

  test('fresh keys and hedged signatures differ each time, and noble takes them', () => {
    const [secret, other] = [ours.utils.randomSecretKey(), ours.keygen().secretKey];
    const text = Uint8Array.of(1);
    const signatures = [1, 2].map(() => ours.sign(text, secret, { extraEntropy: true }));
    expect(secret).not.toEqual(other);
    expect(signatures[0]).not.toEqual(signatures[1]);
    expect(signatures.map((each) => noble.verify(each, text, noble.getPublicKey(secret)))).toEqual([true, true]);
  });

  test('given the same random bytes, a hedged signature is noble’s', () => {
    const sign = (library) => library.sign(word(1n), word(2n), { extraEntropy: true });
    const [found, expected] = withRandomSource(
      (bytes) => bytes.fill(7),
      () => pair.map(sign),
    );
    expect(found).toEqual(expected);
  });

  test('more entropy than the library takes is refused, not cut', () => {
    expect(() => ours.sign(word(1n), word(1n), { extraEntropy: new Uint8Array(1025) })).toThrow(/more than 1024 bytes/);
  });
});
