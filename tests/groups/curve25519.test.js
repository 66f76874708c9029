// Ed25519's points and ristretto255, against noble, libsodium.js and the published vectors.
import * as noble from '@noble/curves/ed25519.js';
import sodium from 'libsodium-wrappers-sumo';
import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import { groupOf } from '../../ts/curve/point.js';
import { enterToVerify } from '../../ts/curve/protocols/scheme/verify.js';
import { ed25519, ristretto255 } from '../../ts/index.js';
import { expectRefusal } from '../api/support.js';
import { L, ODD_ENCODINGS, P, SMALL_ORDER, joined, littleEndian } from '../schemes/model.js';
import { draws, fromHex, toHex } from '../support/draws.js';
import { onEachKernel } from '../support/kernels.js';
import { describePublished, readPublished } from '../support/published.js';

await sodium.ready;
const Theirs = noble.ed25519.Point;
const ANY = { anyOrder: true };

function attempt(call) {
  try {
    return call();
  } catch {
    return undefined;
  }
}

/** By any integer, on a point of any order. */
function exactMultiple(point, k) {
  const bits = (((k % (8n * L)) + 8n * L) % (8n * L)).toString(2);
  return [...bits].reduce((R, bit) => (bit === '1' ? R.double().add(point) : R.double()), Theirs.ZERO);
}

describe.each(onEachKernel([ed25519]))('%s', (title, curve) => {
  const [{ Point, scalars }, random] = [curve, draws(title)];

  test('decodes what RFC 8032 does, and by default only the subgroup', () => {
    const honest = [1n, 77n].map((k) => Theirs.BASE.multiply(k).toBytes());
    const strings = Array.from({ length: 60 }, () => random.bytes(32));
    for (const bytes of [...honest, ...ODD_ENCODINGS, ...SMALL_ORDER.map((T) => T.toBytes()), ...strings]) {
      const expected = attempt(() => Theirs.fromBytes(bytes));
      expect(curve.isOnCurve(bytes)).toBe(expected !== undefined);
      if (!expected) {
        expectRefusal(() => Point.fromBytes(bytes, ANY), 'INVALID_PUBLIC_KEY', /canonical|not on the curve/);
        continue;
      }
      const point = Point.fromBytes(bytes, ANY);
      const described = (each) => [
        each.toAffine(),
        each.toHex(),
        each.isTorsionFree(),
        each.isSmallOrder(),
        each.is0(),
      ];
      expect(described(point)).toEqual(described(expected));
      expect(described(point.clearCofactor())).toEqual(described(expected.clearCofactor()));
      expect(Point.fromAffine(point.toAffine(), ANY).equals(point)).toBe(true);
      for (const strict of [() => Point.fromHex(toHex(bytes)), () => Point.fromAffine(point)]) {
        if (expected.isTorsionFree()) expect(strict().equals(point)).toBe(true);
        else expectRefusal(strict, 'INVALID_PUBLIC_KEY', /outside the subgroup.*anyOrder/);
      }
    }
  });

  // An even scalar is not −(n − k) there, and a long or negative one is not its residue modulo n.
  test('multiplies a point outside the subgroup exactly, by every method', () => {
    for (const torsion of SMALL_ORDER.slice(1, 5)) {
      for (const theirs of [torsion, torsion.add(Theirs.BASE.multiply(9n))]) {
        const point = Point.fromBytes(theirs.toBytes(), ANY);
        const [table, viaSum] = [point.precompute(), Point.BASE.add(point).subtract(Point.BASE)];
        for (const k of [0n, 6n, L - 1n, 2n * random.below(L / 2n), random.below(L) | 1n, L, -1n, 3n * L + 2n]) {
          const forms = k >= 0n && k < L ? [k, scalars.from(k)] : [k];
          const products = forms.flatMap((scalar) => [
            ...[point, table, viaSum].flatMap((each) => [each.multiply(scalar), each.multiplyUnsafe(scalar)]),
            ...[Point.msm, Point.msmUnsafe].map((sum) => sum([point, Point.BASE.double()], [scalar, 0n])),
          ]);
          expect(new Set(products.map((R) => R.toHex()))).toEqual(new Set([exactMultiple(theirs, k).toHex()]));
        }
        const many = Point.msmUnsafe(Array(41).fill(point), Array(41).fill(L - 1n));
        expect(many.toHex()).toBe(exactMultiple(theirs, 41n * (L - 1n)).toHex());
        expect(Point.msm([point], [1n]).isTorsionFree()).toBe(false);
      }
    }
  });

  test('agrees with libsodium.js', () => {
    for (let i = 0; i < 10; i++) {
      const [wide, b] = [random.bytes(64), scalars.from(random.below(L))];
      const a = scalars.reduce(wide);
      expect(a).toEqual(sodium.crypto_core_ed25519_scalar_reduce(wide));
      expect(scalars.inv(a)).toEqual(sodium.crypto_core_ed25519_scalar_invert(a));
      const [A, B] = [a, b].map((k) => sodium.crypto_scalarmult_ed25519_base_noclamp(k));
      expect(Point.BASE.multiply(a).toBytes()).toEqual(A);
      expect(Point.fromBytes(A).multiply(b).toBytes()).toEqual(sodium.crypto_scalarmult_ed25519_noclamp(b, A));
      expect(Point.fromBytes(A).subtract(Point.fromBytes(B)).toBytes()).toEqual(sodium.crypto_core_ed25519_sub(A, B));
    }
  });

  test('a scalar that is already expanded gives the public key', () => {
    const seed = random.bytes(32);
    const expanded = curve.toX25519SecretKey(seed);
    expect(Point.BASE.multiply(scalars.reduce(expanded)).toBytes()).toEqual(curve.getPublicKey(seed));
    expectRefusal(() => Point.BASE.multiply(expanded), 'INVALID_SECRET_KEY', /little-endian.*scalars.reduce/);
  });

  // No hash gives these challenges, so they go straight into a claim.
  test('verifies under a challenge of any shape, however badly it splits into a fraction', () => {
    const powers = [1n, 29n, 60n, 126n, 127n, 128n, 190n, 222n, 251n].map((bits) => 1n << bits);
    const fractions = [2n, 3n, 2n ** 31n, 2n ** 64n + 1n, 2n ** 126n].flatMap((d) => [L / d, L / d + 1n]);
    const golden = (L * 618033988749894848204586834365638117720n) / 10n ** 39n;
    const edges = [0n, golden, ...powers, ...fractions].flatMap((e) => [e, (L - e) % L, (e + L - 1n) % L]);
    const [a, r] = [random.below(L), random.below(L)];
    const [A, R] = [a, r].map((k, i) =>
      Theirs.BASE.multiply(k)
        .add(SMALL_ORDER[i + 1])
        .toBytes(),
    );
    function holds(e, s) {
      const instance = enterToVerify(groupOf(curve));
      instance.slots.result.set(joined(R, littleEndian(s % L), A, littleEndian(e)));
      return instance.call.verify_claim_var(0) === 0;
    }
    for (const e of [...edges, ...Array.from({ length: 200 }, () => random.below(L))]) {
      expect([holds(e, r + e * a), holds(e, r + e * a + 1n)], String(e)).toEqual([true, false]);
    }
  });
});

describe.each(onEachKernel([ristretto255]))('%s', (title, { Point, scalars }) => {
  const random = draws(title);

  test('agrees with libsodium.js', () => {
    const extremes = [0, 255].map((byte) => new Uint8Array(64).fill(byte));
    for (const uniform of [...extremes, ...Array.from({ length: 20 }, () => random.bytes(64))]) {
      const [A, k] = [sodium.crypto_core_ristretto255_from_hash(uniform), scalars.from(1n + random.below(L - 1n))];
      expect(Point.fromUniformBytes(uniform).toBytes()).toEqual(A);
      const B = sodium.crypto_scalarmult_ristretto255_base(k);
      expect(Point.BASE.multiply(k).toBytes()).toEqual(B);
      expect(Point.fromBytes(A).add(Point.fromBytes(B)).toBytes()).toEqual(sodium.crypto_core_ristretto255_add(A, B));
      // Its representative is another point of the curve.
      expect(Point.fromBytes(A).equals(Point.fromUniformBytes(uniform))).toBe(true);
      if (!A.some(Boolean)) continue;
      expect(Point.fromBytes(A).multiply(k).toBytes()).toEqual(sodium.crypto_scalarmult_ristretto255(k, A));
      expect(Point.fromBytes(A).multiply(L).is0()).toBe(true);
    }
  });

  test('decodes just what noble does', () => {
    const edges = [0n, 1n, 2n, P - 1n, P, P + 1n, 2n ** 255n].map((s) => littleEndian(s));
    const strings = Array.from({ length: 80 }, (_, i) =>
      littleEndian(random.below(i % 4 ? P : 2n * P) & ~BigInt(i % 8 > 0)),
    );
    const verdicts = [...edges, ...strings].map((bytes) => {
      const expected = attempt(() => noble.ristretto255.Point.fromBytes(bytes));
      if (expected) expect(Point.fromBytes(bytes).toBytes()).toEqual(bytes);
      else expectRefusal(() => Point.fromBytes(bytes), 'INVALID_PUBLIC_KEY', /canonical|no element/);
      return expected !== undefined;
    });
    expect(new Set(verdicts).size).toBe(2);
  });
});

test('ZERO has an encoding, and an element prints as that', () => {
  expect([ed25519, ristretto255].map(({ Point }) => Point.ZERO.toHex())).toEqual(['01'.padEnd(64, 0), '0'.repeat(64)]);
  const element = ristretto255.Point.fromUniformBytes(new Uint8Array(64).fill(1));
  expect(element).toStrictEqual(ristretto255.Point.fromBytes(element.toBytes()));
  expect(element).not.toEqual(element.double());
  expect(inspect(element)).toBe(`Point { ristretto255 ${element.toHex()} }`);
  expect([element.x, element.toAffine, ristretto255.encodeToCurve]).toEqual([undefined, undefined, undefined]);
});

test('a bad argument is named', () => {
  for (const { Point, name } of [ed25519, ristretto255]) {
    expectRefusal(() => Point.fromBytes(new Uint8Array(33)), 'INVALID_PUBLIC_KEY', `of ${name}: it has 33 bytes`);
    expectRefusal(() => Point.fromBytes(Point.BASE.toHex()), 'INVALID_TYPE', /bytes/);
  }
  const key = ed25519.Point.BASE.toBytes();
  expectRefusal(() => ed25519.Point.fromBytes(key, true), 'INVALID_TYPE', /anyOrder/);
  expectRefusal(() => ed25519.Point.fromBytes(key, { zip215: true }), 'INVALID_OPTION', /anyOrder/);
  expectRefusal(() => ed25519.Point.fromAffine({ x: 1n, y: 2n }), 'INVALID_PUBLIC_KEY', /not on the curve/);
  expectRefusal(() => ristretto255.Point.fromUniformBytes(key), 'INVALID_ARGUMENT', /32.*64/);
  expectRefusal(() => ed25519.isOnCurve('text'), 'INVALID_TYPE', /bytes/);
  expect(ed25519.isOnCurve(key.subarray(1))).toBe(false);
});

describePublished('published vectors', () => {
  test.each(onEachKernel([ristretto255]))('RFC 9496 on %s', (_, { Point }) => {
    const { cases } = readPublished('ristretto255.json');
    for (const { multiple, invalid, uniform, bytes } of cases) {
      if (invalid) expectRefusal(() => Point.fromHex(invalid), 'INVALID_PUBLIC_KEY', /ristretto255/);
      else if (uniform) expect(Point.fromUniformBytes(fromHex(uniform)).toHex()).toBe(bytes);
      else
        expect([Point.BASE.multiply(BigInt(multiple)).toHex(), Point.fromHex(bytes).toHex()]).toEqual([bytes, bytes]);
    }
    expect(cases).toHaveLength(56);
  });

  test('hashes that a wallet tests for being on Ed25519', () => {
    const cases = readPublished('misreads.json').cases.filter(({ kind }) => kind === 'Ed25519 bytes');
    for (const { bytes, isOnCurve, isTorsionFree, times6 } of cases) {
      expect(ed25519.isOnCurve(fromHex(bytes))).toBe(isOnCurve);
      const point = isOnCurve ? ed25519.Point.fromHex(bytes, ANY) : undefined;
      expect([point?.isTorsionFree(), point?.multiply(6n).toHex()]).toEqual([isTorsionFree, times6]);
    }
    expect(cases).not.toHaveLength(0);
  });
});
