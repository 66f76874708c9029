// Ed25519's keys as X25519's, with libsodium as the oracle.
import sodium from 'libsodium-wrappers-sumo';
import { ed25519 as noble } from '@noble/curves/ed25519.js';
import { describe, expect, test } from 'vitest';
import { ed25519, x25519 } from '../../ts/index.js';
import { expectRefusal } from '../api/support.js';
import { onEachKernel } from '../support/kernels.js';
import { draws, toHex } from '../support/draws.js';
import { ODD_ENCODINGS, SMALL_ORDER } from './model.js';

await sodium.ready;

function outcomeOf(convert, key) {
  try {
    return toHex(convert(key));
  } catch {
    return 'refused';
  }
}

describe.each(onEachKernel([ed25519]))('%s', (title, curve) => {
  const random = draws(title);

  test('converts a pair as libsodium does, into a pair', () => {
    const seeds = [
      new Uint8Array(32),
      new Uint8Array(32).fill(255),
      ...Array.from({ length: 20 }, () => random.bytes(32)),
    ];
    for (const seed of seeds) {
      const theirs = sodium.crypto_sign_seed_keypair(seed);
      const [secretKey, publicKey] = [curve.toX25519SecretKey(seed), curve.toX25519PublicKey(theirs.publicKey)];
      expect(toHex(secretKey)).toBe(toHex(sodium.crypto_sign_ed25519_sk_to_curve25519(theirs.privateKey)));
      expect(toHex(publicKey)).toBe(toHex(sodium.crypto_sign_ed25519_pk_to_curve25519(theirs.publicKey)));
      expect(x25519.getPublicKey(secretKey)).toEqual(publicKey);
    }
  });

  test('refuses the public keys that libsodium refuses', () => {
    const mixed = SMALL_ORDER.map((torsion) => noble.Point.BASE.add(torsion).toBytes());
    const keys = [...ODD_ENCODINGS, ...mixed, ...Array.from({ length: 100 }, () => random.bytes(32))];
    const theirs = keys.map((key) => outcomeOf(sodium.crypto_sign_ed25519_pk_to_curve25519, key));
    expect(keys.map((key) => outcomeOf(curve.toX25519PublicKey, key))).toEqual(theirs);
    expect(new Set(theirs).size).toBeGreaterThan(2);
    expectRefusal(() => curve.toX25519PublicKey(mixed[1]), 'INVALID_PUBLIC_KEY', /subgroup/);
  });

  test('names a wrong width or type', () => {
    expectRefusal(() => curve.toX25519SecretKey(new Uint8Array(64)), 'INVALID_SECRET_KEY', /a secret key of ed25519/);
    expectRefusal(
      () => curve.toX25519PublicKey(new Uint8Array(33)),
      'INVALID_PUBLIC_KEY',
      /not a public key of ed25519/,
    );
    expectRefusal(() => curve.toX25519PublicKey('text'), 'INVALID_TYPE', /publicKey/);
  });
});
