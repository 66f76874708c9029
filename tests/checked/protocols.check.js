// Takes every export of the rebuilt curve modules down its long and its refusing paths. A fault traps.
import { expect, test } from 'vitest';
import { ed25519, x25519 } from '../../ts/index.js';
import { MODULES } from '../../tools/modules/index.js';
import { onEachKernel } from '../support/kernels.js';
import { isUnderTest, moduleBytes } from '../support/builds.js';
import { draws } from '../support/draws.js';
import { spyOnWasm } from '../support/wasm-spy.js';
import { everyCurve, everyGroup, everyScheme, secretsFor } from '../timing/secret-calls.js';

const compiled = [];
spyOnWasm((bytes) => (compiled.push(bytes), bytes));

function signAndVerify(curve, random) {
  const format = curve.field.kind === 'prime' && curve.params.h === 1n ? 'recovered' : 'der';
  const hash = random.pick(['sha1', 'sha224', 'sha256', 'sha384', 'sha512']);
  const items = secretsFor(curve).map((secret, i) => {
    const message = random.bytes([0, 55, 112, 32768, 32769][i]);
    const extraEntropy = [true, random.bytes(1), random.bytes(1024), false, true][i];
    const signature = curve.sign(message, secret, { hash, format, extraEntropy });
    return { signature, message, publicKey: curve.getPublicKey(secret, i % 2 === 0) };
  });
  expect(curve.verifyMany(items, { hash, format })).toEqual(items.map(() => true));
  // Side by side, with too few under each key for a table, and then by a table.
  const short = items.flatMap((item) => Array(19).fill(item));
  for (const batch of [short, Array(36).fill(items[1])])
    expect(curve.verifyMany(batch, { hash, format })).not.toContain(false);
  const { signature, message, publicKey } = items.at(-1);
  expect(curve.verify(signature, message, curve.Point.fromBytes(publicKey).precompute(), { hash, format })).toBe(true);
  expect(
    curve.verify(
      signature,
      message,
      publicKey.map((byte, i) => (i ? 255 : byte)),
      { hash, format },
    ),
  ).toBe(false);
  if (format === 'recovered') expect(curve.recoverPublicKey(signature, message, { hash, format })).toEqual(publicKey);
}

function agree(curve, random) {
  const [a, b, c, d] = Array.from({ length: 4 }, () => random.secret(curve));
  const [A, B, C, D] = [a, b, c, d].map((secret) => curve.Point.BASE.multiply(secret));
  expect(curve.isValidSecretKey(a)).toBe(true);
  expect(curve.ecdh(a, B)).toEqual(A.multiplyUnsafe(b).toBytes().slice(1));
  expect(A.add(B).subtract(A).subtract(B).is0()).toBe(true);
  for (const count of [3, 41]) {
    const [points, scalars] = [Array(count).fill(A), Array(count).fill(-1n)];
    expect(curve.Point.msmUnsafe(points, scalars).equals(A.multiplyUnsafe(-BigInt(count)))).toBe(true);
  }
  if (curve.params.n < 512n) return; // MQV often meets the identity
  expect(curve.mqv({ staticSecret: a, ephemeralSecret: b, peerStatic: C, peerEphemeral: D })).toEqual(
    curve.mqv({ staticSecret: c, ephemeralSecret: d, peerStatic: A, peerEphemeral: B }),
  );
}

test.each(everyCurve())('%s', (title, curve) => {
  expect(curve.scalars.reduce(curve.scalars.inv(secretsFor(curve)[0]))).toEqual(secretsFor(curve)[0]);
  signAndVerify(curve, draws(title));
  agree(curve, draws(title));
});

test.each(everyScheme())('%s', (_, secrets, calls) => {
  for (const call of Object.values(calls)) expect(call(secrets[0])).not.toEqual(call(secrets[1]));
});

test.each(everyGroup())('%s', (_, secrets, calls) => {
  const answers = secrets.map((secret) =>
    Object.values(calls)
      .map((call) => String(call(secret)))
      .join(),
  );
  expect(new Set(answers).size).toBeGreaterThan(2);
});

test.each(onEachKernel([ed25519]))('%s gives X25519 a pair', (title, curve) => {
  const { secretKey, publicKey } = curve.keygen(draws(title).bytes(32));
  expect(x25519.getPublicKey(curve.toX25519SecretKey(secretKey))).toEqual(curve.toX25519PublicKey(publicKey));
});

test('those calls ran on the rebuilt modules, and reached all that hold a curve', () => {
  const holdsCurve = ({ sources, requires }) => sources.includes('exports/tables.c') && requires !== 'wide';
  const rebuilt = MODULES.filter((spec) => holdsCurve(spec) && isUnderTest(spec.name)).map(({ name }) => name);
  const wasCompiled = (name) => {
    const bytes = moduleBytes(name);
    return compiled.some((each) => bytes.equals(each));
  };
  expect(rebuilt).not.toHaveLength(0);
  expect(rebuilt.filter(wasCompiled)).toEqual(rebuilt);
});
