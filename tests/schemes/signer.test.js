import { inspect } from 'node:util';
import { describe, expect, test, vi } from 'vitest';
import { ed25519, schnorr } from '../../ts/index.js';
import { releaseInstances } from '../../ts/runtime/instance.js';
import { expectRefusal } from '../api/support.js';
import { draws } from '../support/draws.js';
import { onEachKernel } from '../support/kernels.js';
import { withRandomSource } from '../support/nonces.js';

const message = draws('message').bytes(40);

describe.each(onEachKernel([ed25519, schnorr]))('a signer of %s', (title, curve) => {
  const random = draws(title);
  const auxRand = curve.name === 'schnorr' ? random.bytes(32) : undefined;

  test('gives the bytes of sign, in turn with others and after its instance is dropped', () => {
    const secrets = Array.from({ length: 8 }, () => random.bytes(32));
    const signers = secrets.map((secret) => curve.signer(secret));
    for (const length of [0, 1, 111, 32768, 32769, 70000]) {
      const bytes = random.bytes(length);
      if (length === 111) releaseInstances();
      signers.forEach(({ sign, publicKey }, i) => {
        expect(sign(bytes, auxRand)).toEqual(curve.sign(bytes, secrets[i], auxRand));
        expect(publicKey).toEqual(curve.getPublicKey(secrets[i]));
      });
    }
  });

  test('keeps its own key, whatever the caller changes', () => {
    const secret = random.bytes(32);
    const [publicKey, signature] = [curve.getPublicKey(secret), curve.sign(message, secret, auxRand)];
    const signer = curve.signer(secret);
    secret.fill(0);
    new Uint8Array(signer.publicKey.buffer).fill(1);
    expect(() => (signer.publicKey = secret)).toThrow(TypeError);
    expect(() => Object.defineProperty(signer, 'publicKey', { value: secret })).toThrow(TypeError);
    expect(signer.sign.call({ publicKey: secret }, message, auxRand)).toEqual(signature);
    expect(signer.publicKey).toEqual(publicKey);
    expectRefusal(() => curve.signer(random.bytes(32), publicKey), 'INVALID_ARGUMENT', /derives the public key itself/);
  });

  test('prints and serialises only its public key', () => {
    const signer = curve.signer(random.bytes(32));
    const { publicKey } = signer;
    expect(Reflect.ownKeys(signer)).toEqual(['publicKey', 'sign', 'wipe']);
    expect(publicKey.buffer.byteLength).toBe(32);
    expect(JSON.stringify(signer)).toBe(JSON.stringify({ publicKey }));
    const printed = (value) => inspect(value, { showHidden: true, depth: 9 });
    expect(printed(signer)).toBe(printed(curve.signer(random.bytes(32))));
  });

  test('once wiped, has zeroed its secret and refuses to sign', () => {
    const secret = random.bytes(32);
    const [signer, other] = [curve.signer(secret), curve.signer(secret)];
    const fill = vi.spyOn(Object.getPrototypeOf(Uint8Array.prototype), 'fill');
    signer.wipe();
    const [kept] = fill.mock.contexts;
    fill.mockRestore();
    expect([...kept]).toEqual([...other.publicKey, ...Array(64).fill(0)]);
    signer.wipe();
    expectRefusal(() => signer.sign(message), 'INVALID_SECRET_KEY', /wiped/);
    expect(curve.verify(other.sign(message), message, signer.publicKey)).toBe(true);
  });

  test('refuses what sign refuses', () => {
    expectRefusal(() => curve.signer(random.bytes(64)), 'INVALID_SECRET_KEY', /64 bytes/);
    expectRefusal(() => curve.signer('00'.repeat(32)), 'INVALID_TYPE', /secretKey/);
    expectRefusal(() => curve.signer(random.bytes(32)).sign('text'), 'INVALID_TYPE', /message/);
  });
});

test('only a signer of BIP 340 takes auxRand, which is random by default', () => {
  const secret = draws('aux').bytes(32);
  expectRefusal(() => ed25519.signer(secret).sign(message, secret), 'INVALID_OPTION', /takes no/);
  const { sign } = schnorr.signer(secret);
  expect(sign(message)).not.toEqual(sign(message));
  expectRefusal(() => sign(message, message), 'INVALID_ARGUMENT', /auxRand has 40 bytes/);
  expectRefusal(() => schnorr.signer(new Uint8Array(32)), 'INVALID_SECRET_KEY', /not in 1…n−1/);
});

test('a signer that its random source wipes does not sign with zeros', () => {
  const signer = schnorr.signer(draws('hostile').bytes(32));
  withRandomSource(
    (bytes) => (signer.wipe(), bytes),
    () => expectRefusal(() => signer.sign(message), 'INVALID_SECRET_KEY', /wiped/),
  );
});
