// secp256k1 and the NIST curves under the switch, against the same copy of noble alone.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as library from '../../ts/index.js';
import { among, mostly } from '../compat/choices.js';
import { JUNK, bytesOf, calling } from '../compat/noble/agree.js';
import { CURVES } from '../compat/noble/curves.js';
import { toHex, toInteger } from '../support/draws.js';
import { flag, message, optionsOf, spelt, spoiled } from './inputs.js';
import { entered, expectSame, expectSameOnAll, pointClassOf } from './pair.js';

/** noble with the listed break: on a NIST curve, its name is the additional data where the caller gives none. */
function withTheBreak(name, version, noble) {
  if (name === 'secp256k1') return noble;
  const extraEntropy = Buffer.from(`sec${name}r1`);
  function sign(text, secretKey, options) {
    if (options === undefined) return noble.sign(text, secretKey, { extraEntropy, lowS: version >= '2' });
    if (!options || ![Object.prototype, null].includes(Object.getPrototypeOf(options)))
      return noble.sign(text, secretKey, options);
    const given = options.extraEntropy;
    if (given === false && version < '1.4') return noble.sign(text, secretKey, { ...options, extraEntropy: undefined });
    const isAbsent = given === undefined || (given === null && version < '2');
    return noble.sign(text, secretKey, isAbsent ? { ...options, extraEntropy } : options);
  }
  return { ...noble, sign };
}

function describeCurve({ version, pair: files }, inputs, count) {
  const { name, n, p, width, word, scalars, edges, scalar } = inputs;
  const [ours, noble] = files.map((each) => each[name]);
  const pair = [ours, withTheBreak(name, version, noble)];
  const isNoble1 = version < '2';
  const isBaseFaulty = name === 'secp256k1' && version >= '1.7' && version < '1.9.2';
  const reference = library[name];
  const [secretKey, publicKey] = [inputs.secretKey, inputs.publicKey].map(spelt);
  const format = mostly(among([undefined, 'compact', 'der', 'recovered']), ['js', 'ethereum', 1]);
  const extraEntropy = mostly(among([undefined, true, false, word(9n)]), [
    null,
    'abcd',
    new Uint8Array(0),
    new Uint8Array(1025),
    5,
  ]);

  const encode = ({ r, s, recovery }, kind) => {
    if (kind === 'object') return { r, s };
    const compact = Uint8Array.of(...word(r), ...word(s));
    if (kind === 'recovered') return Uint8Array.of(recovery, ...compact);
    const isInRange = [r, s].every((half) => half > 0n && half < n);
    return kind === 'der' && isInRange ? reference.convertSignature(compact, 'compact', 'der') : compact;
  };
  const change = mostly(
    among([(same) => same, (same) => same, ({ r, s, recovery }) => ({ r, s: n - s, recovery: recovery ^ 1 })]),
    [1, 2, 4].map((bit) => (signature) => ({ ...signature, recovery: signature.recovery ^ bit })),
    [(signature) => ({ ...signature, r: signature.r ^ 1n })],
    edges.flatMap((edge) => ['r', 's'].map((half) => (signature) => ({ ...signature, [half]: edge }))),
  );
  /** A signature that may have been changed, with its digest or message, its key, and whether it is of a message. */
  const signed = fc
    .tuple(bytesOf(32), among(scalars.map(word)), fc.boolean(), fc.boolean(), change)
    .map(([text, secret, prehash, compressed, change]) => {
      const [recovery, ...rs] = reference.sign(text, secret, { prehash, format: 'recovered', extraEntropy: false });
      const [r, s] = [rs.slice(0, width), rs.slice(width)].map(toInteger);
      return [change({ r, s, recovery }), text, reference.getPublicKey(secret, compressed), prehash];
    });
  const claims = fc
    .tuple(
      signed,
      among(['compact', 'der', isNoble1 ? 'object' : 'recovered']),
      fc.boolean(),
      among([undefined, true, false]),
    )
    .chain(([[value, text, key, prehash], kind, isNamed, lowS]) => {
      const isDefault = prehash !== isNoble1 && lowS === undefined && !isNamed;
      const options = isDefault
        ? undefined
        : { prehash, lowS, ...((isNamed || !isNoble1) && { format: kind.replace('object', 'js') }) };
      return fc.tuple(
        ...[encode(value, kind), text, key].map((each) => spelt(fc.constant(each))),
        fc.constant(options),
      );
    });
  const oddSignatures = among([
    ...JUNK,
    ...[0x3e, 0x80, 0x81].map((length) => new Uint8Array(2 * width).fill(length).with(0, 0x30)),
  ]);

  const coordinates = fc.oneof(
    among(scalars).map((k) => reference.Point.BASE.multiply(k).toAffine()),
    among(scalars).map((k) => reference.Point.BASE.multiply(k).toAffine()),
    among([{ x: 0n, y: 0n }, { x: 1n, y: 1n }, 'BASE', 'ZERO']),
  );
  const pointAt = (curve, where, z) => {
    const Point = pointClassOf(curve);
    if (typeof where === 'string') return Point[where];
    return z === 1n ? Point.fromAffine(where) : new Point((where.x * z) % p, (where.y * z) % p, z);
  };
  const z = among([1n, 1n, 2n, p - 1n]);
  const method =
    (path) =>
    (curve, where, z, ...args) =>
      pointAt(curve, where, z)[path](...args);
  const publicScalar = mostly(scalar, [0n, 1n, 4n, 5n]);

  const calls = {
    getPublicKey: { cases: fc.tuple(secretKey, flag) },
    getSharedSecret: { cases: fc.tuple(secretKey, publicKey, flag) },
    sign: {
      cases: fc.tuple(message, secretKey, optionsOf({ lowS: flag, prehash: flag, format, extraEntropy })),
      count: 3 * count,
    },
    verify: {
      cases: spoiled(claims, [oddSignatures, message, publicKey, optionsOf({ lowS: flag, prehash: flag, format })]),
      kinds: 'true false error',
      count: 4 * count,
    },
    'Signature.recoverPublicKey': {
      call: ({ Signature }, { r, s, recovery }, digest) => new Signature(r, s, recovery).recoverPublicKey(digest),
      cases: fc.tuple(signed, message).map(([[value], digest]) => [value, digest]),
    },
    'Point.fromHex': {
      call: (curve, key) => pointClassOf(curve).fromHex(isNoble1 || !(key instanceof Uint8Array) ? key : toHex(key)),
      cases: fc.tuple(publicKey),
    },
    multiply: { call: method('multiply'), cases: fc.tuple(coordinates, z, scalar) },
    multiplyUnsafe: {
      call: method('multiplyUnsafe'),
      cases: fc.tuple(coordinates, z, publicScalar).filter(([where]) => !(isBaseFaulty && where === 'BASE')),
    },
    toAffine: {
      call: method('toAffine'),
      cases: fc.tuple(coordinates, z, mostly(fc.constant(undefined), [null, 1n, 3n, 1])),
      kinds: 'value',
    },
    'a sum of two multiples': {
      call(curve, where, z, a, other, b) {
        const [P, Q] = [pointAt(curve, where, z), pointAt(curve, other, 1n)];
        return (
          P.mulAddUnsafe?.(a, Q, b) ?? P.multiplyAndAddUnsafe?.(Q, a, b) ?? P.multiplyUnsafe(a).add(Q.multiplyUnsafe(b))
        );
      },
      cases: fc.tuple(coordinates, z, publicScalar, coordinates, publicScalar),
    },
    ...(noble.keygen && { keygen: { cases: fc.tuple(mostly(inputs.seed, [undefined])) } }),
    ...(noble.recoverPublicKey && {
      recoverPublicKey: {
        cases: spoiled(
          signed.map(([value, text, , prehash]) => [encode(value, 'recovered'), text, { prehash }]),
          [oddSignatures, message, optionsOf({ prehash: flag, lowS: flag })],
        ),
      },
    }),
    ...(pointClassOf(noble).fromBytes && {
      'Point.fromBytes': { call: (curve, key) => pointClassOf(curve).fromBytes(key), cases: fc.tuple(publicKey) },
    }),
  };

  test.each(Object.entries(calls))('%s', (path, test) =>
    expectSameOnAll(pair, { call: calling(path), count, ...test }),
  );

  test('BASE.multiplyUnsafe is right, even in the versions where noble’s is wrong', () => {
    const isRight = (curve) =>
      pointClassOf(curve).BASE.multiplyUnsafe(n - 5n).x === reference.Point.BASE.multiply(5n).x;
    expect([isRight(ours), isRight(noble)]).toEqual([true, !isBaseFaulty]);
  });

  test('a compressed key whose x is 0, which only some versions take', () => {
    const key = Uint8Array.of(2, ...word(0n));
    expectSame((curve) => pointClassOf(curve).fromHex(toHex(key)), pair);
    expectSame((curve) => curve.getSharedSecret(word(5n), key), pair);
  });

  test('extraEntropy: false gives the signatures that noble gives by default', () => {
    for (const digest of scalars.map(word)) {
      const options = { lowS: false, ...(name !== 'secp256k1' && { extraEntropy: false }) };
      expect(ours.sign(digest, word(5n), options)).toEqual(noble.sign(digest, word(5n), { lowS: false }));
    }
  });

  test('by default a high s comes as often as in noble', () => {
    const isHigh = (signature) => (signature.s ?? toInteger(signature.subarray(width))) > n / 2n;
    for (const options of [undefined, {}]) {
      const meetsHigh = (curve) => scalars.some((k) => isHigh(curve.sign(word(k), word(5n), options)));
      expect(meetsHigh(ours)).toBe(meetsHigh(noble));
    }
  });

  test('usual calls are the library’s from end to end', () => {
    const spell = isNoble1 ? toHex : (bytes) => bytes;
    const [secret, digest] = [word(scalars[4]), word(7n)].map(spell);
    const [key, signature] = [spell(ours.getPublicKey(secret)), ours.sign(digest, secret)];
    const Point = pointClassOf(ours);
    const heavy = (call) => {
      entered.clear();
      call();
      return [...entered]
        .filter((each) => /sign_|verify_|recover_|multiply_|decode_|invert/.test(each))
        .sort()
        .join();
    };
    expect({
      sign: heavy(() => ours.sign(digest, secret)),
      verify: heavy(() => ours.verify(signature, digest, key)),
      refuse: heavy(() => ours.verify(signature, secret, key)),
      recover: heavy(() => new ours.Signature(Point.BASE.x, 5n, 1).recoverPublicKey(digest)),
      agree: heavy(() => ours.getSharedSecret(secret, key)),
      multiply: heavy(() => Point.BASE.multiply(99n)),
      decode: heavy(() => Point.fromHex(isNoble1 ? key : toHex(key))),
      normalise: heavy(() => Point.BASE.double().x),
    }).toEqual({
      sign: 'sign_message',
      verify: 'verify_message_var',
      refuse: 'verify_message_var',
      recover: 'recover_key_var',
      agree: 'decode_point_var,multiply_by',
      multiply: 'multiply_by',
      decode: 'decode_point_var',
      normalise: 'vector_invert_var',
    });
  });
}

/** `counts` has the number of random cases for each curve that is to be tested. */
export function describeWeierstrass(copy, counts) {
  for (const inputs of CURVES.filter(({ name }) => counts[name])) {
    describe(inputs.name, () => describeCurve(copy, inputs, counts[inputs.name]));
  }
}
