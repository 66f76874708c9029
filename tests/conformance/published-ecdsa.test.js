import { expect } from 'vitest';
import { fromHex, toHex } from '../support/draws.js';
import { describePublished, readPublished } from '../support/published.js';
import { compact, eachCase, expectKeyPair, scalar } from './cases.js';

const casesIn = (file) => readPublished(`${file}.json`).cases;

const verify = (curve, vector) =>
  curve.verify(compact(curve, vector), fromHex(vector.msg), fromHex(vector.q), { hash: vector.hash });

describePublished('published signatures', () => {
  // The nonces are random, so the signatures are verified, and each r is recomputed from its nonce.
  eachCase('NIST SigGen', casesIn('ecdsa-siggen'), 750, (curve, vector) => {
    expect(verify(curve, vector)).toBe(true);
    const { x } = curve.Point.BASE.multiply(scalar(curve, vector.k)).toAffine();
    expect(x % curve.params.n).toBe(BigInt(`0x${vector.r}`));
  });

  eachCase('NIST SigVer', casesIn('ecdsa-sigver'), 750, (curve, vector) => {
    expect(verify(curve, vector), vector.reason).toBe(vector.valid);
  });

  eachCase('RFC 6979', casesIn('rfc6979'), 100, (curve, vector) => {
    const { msg, d, q, hash } = vector;
    expectKeyPair(curve, d, q);
    expect(curve.sign(fromHex(msg), scalar(curve, d), { hash, lowS: false, extraEntropy: false })).toEqual(
      compact(curve, vector),
    );
    expect(verify(curve, vector)).toBe(true);
  });

  eachCase('RFC 6979 on secp256k1', casesIn('rfc6979-secp256k1'), 10, (curve, vector) => {
    const message = fromHex(vector.msg);
    const signature = curve.sign(message, scalar(curve, vector.d), { format: 'recovered' });
    expect(signature).toEqual(Uint8Array.of(vector.recoveryId, ...compact(curve, vector)));
    expect(
      toHex(curve.Point.fromBytes(curve.recoverPublicKey(signature, message, { format: 'recovered' })).toBytes(false)),
    ).toBe(vector.q);
    expect(verify(curve, vector)).toBe(true);
  });
});
