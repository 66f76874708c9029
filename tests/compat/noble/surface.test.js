// What the stand-ins have and lack, and how they treat the platform.
import * as theirEd25519 from '@noble/curves/ed25519.js';
import * as theirNist from '@noble/curves/nist.js';
import * as theirSecp256k1 from '@noble/curves/secp256k1.js';
import { expect, test, vi } from 'vitest';
import * as ourEd25519 from '../../../ts/compat/noble/ed25519.js';
import * as ourNist from '../../../ts/compat/noble/nist.js';
import * as ourSecp256k1 from '../../../ts/compat/noble/secp256k1.js';

const ours = { ...ourEd25519, ...ourNist, ...ourSecp256k1 };
const theirs = { ...theirEd25519, ...theirNist, ...theirSecp256k1 };

const LACKING = {
  secp256k1: ['hash'],
  p256: ['hash'],
  p384: ['hash'],
  p521: ['hash'],
  schnorr: [],
  ed25519: [],
  x25519: [],
};

const membersOf = (object) => [Object.keys(object.utils).map((name) => `utils.${name}`), Object.keys(object)].flat();

const PRIVATE = /^(_|(constructor|assertRecovery|assertSame|init|operand|isIdentity)$)/;

/** Its own names and its classes', but for either side's private ones. */
function namesOf(object) {
  const prototype = Object.getPrototypeOf(object);
  const inherited = typeof object === 'function' || prototype === Object.prototype ? [] : namesOf(prototype);
  const names = [...new Set([...Object.getOwnPropertyNames(object), ...inherited])];
  return names.filter((name) => !PRIVATE.test(name)).sort();
}

test('each entry exports its curves, and nothing that it cannot serve', () => {
  expect([ourSecp256k1, ourNist, ourEd25519].map((entry) => Object.keys(entry).sort())).toEqual([
    ['schnorr', 'secp256k1', 'secp256k1_hasher'],
    ['p256', 'p256_hasher', 'p384', 'p384_hasher', 'p521', 'p521_hasher'],
    ['ed25519', 'ed25519_hasher', 'ristretto255', 'ristretto255_hasher', 'x25519'],
  ]);
});

test.each(Object.entries(LACKING))('%s has noble’s members and constants, but for %j', (name, lacking) => {
  expect([...membersOf(ours[name]), ...lacking].sort()).toEqual(membersOf(theirs[name]).sort());
  const constantsOf = ({ lengths, GuBytes }) => ({ lengths, GuBytes });
  expect(constantsOf(ours[name])).toEqual(constantsOf(theirs[name]));
});

test.each(['secp256k1', 'p256', 'p384', 'p521', 'ed25519', 'ristretto255'])(
  'the classes of %s have noble’s members and constants',
  (name) => {
    const described = ({ Point, Signature }) => ({
      names: [Point, Point.BASE, Point.Fp, Point.Fn, ...(Signature ? [Signature, new Signature(1n, 1n)] : [])].map(
        namesOf,
      ),
      fields: [Point.Fp, Point.Fn].map(({ ORDER, BITS, BYTES, isLE, ZERO, ONE }) => [
        ORDER,
        BITS,
        BYTES,
        isLE,
        ZERO,
        ONE,
      ]),
      curve: Point.CURVE?.(),
    });
    expect(described(ours[name])).toEqual(described(theirs[name]));
  },
);

test.each(Object.keys(ours).filter((name) => name.endsWith('_hasher')))(
  '%s has noble’s members and defaults',
  (name) => {
    const described = (library) => {
      const { defaults, Point } = library[name];
      return [Object.keys(library[name]).sort(), { ...defaults, hash: 0 }, Point === library[name.slice(0, -7)].Point];
    };
    expect(described(ours)).toEqual(described(theirs));
  },
);

test('schnorr has the points of secp256k1', () => expect(ours.schnorr.Point).toBe(ours.secp256k1.Point));

test('an option on Object.prototype is not taken for the caller’s', () => {
  const [signature, key] = [new Uint8Array(64), new Uint8Array(32)].map((bytes) => bytes.with(0, 1));
  Object.defineProperty(Object.prototype, 'zip215', { value: false, configurable: true, writable: true });
  try {
    expect(ours.ed25519.verify(signature, key, key, {})).toBe(true);
  } finally {
    delete Object.prototype.zip215;
  }
});

test('without WebAssembly an import works, and a check throws where it might have said false', async () => {
  const { secretKey, publicKey } = ours.secp256k1.keygen();
  const [signature, bare] = [new Uint8Array(64).fill(1), publicKey.subarray(1)];
  vi.resetModules();
  vi.stubGlobal('WebAssembly', undefined);
  try {
    const { secp256k1, schnorr } = await import('../../../ts/compat/noble/secp256k1.js');
    const { ed25519 } = await import('../../../ts/compat/noble/ed25519.js');
    for (const call of [
      () => secp256k1.verify(signature, bare, publicKey),
      () => secp256k1.utils.isValidSecretKey(secretKey),
      () => secp256k1.utils.isValidPublicKey(publicKey),
      () => secp256k1.Point.fromBytes(publicKey),
      () => schnorr.verify(signature, bare, bare),
      () => ed25519.verify(signature, bare, bare),
      () => ed25519.utils.isValidPublicKey(bare),
    ]) {
      expect(call).toThrow(expect.objectContaining({ code: 'NO_WEBASSEMBLY' }));
    }
  } finally {
    vi.unstubAllGlobals();
  }
});
