import { expect } from 'vitest';
import { fromHex, toHex } from '../support/draws.js';
import { describePublished, readPublished } from '../support/published.js';
import { eachCase, expectKeyPair, expectMqv, scalar } from './cases.js';

const casesIn = (file) => readPublished(`${file}.json`).cases;

describePublished('published keys and shared secrets', () => {
  eachCase('NIST key pairs', casesIn('keypair'), 100, (curve, { d, q }) => expectKeyPair(curve, d, q));

  eachCase('NIST key validation', casesIn('pkv'), 120, (curve, { q, valid, reason }) => {
    expect(curve.isValidPublicKey(fromHex(q)), reason).toBe(valid);
  });

  eachCase('NIST CDH', casesIn('cdh'), 250, (curve, { d, q, peer, z }) => {
    expect(toHex(curve.getPublicKey(scalar(curve, d), false))).toBe(q);
    expect(toHex(curve.ecdh(scalar(curve, d), fromHex(peer), { cofactor: true }))).toBe(z);
  });

  eachCase('NIST MQV', casesIn('mqv'), 19, expectMqv);

  eachCase('RFC 7027', casesIn('ecdh-brainpool'), 2, (curve, { d, q, peerD, peer, z }) => {
    expectKeyPair(curve, d, q);
    expectKeyPair(curve, peerD, peer);
    expect(toHex(curve.ecdh(scalar(curve, d), fromHex(peer)))).toBe(z);
    expect(toHex(curve.ecdh(scalar(curve, peerD), fromHex(q)))).toBe(z);
  });
});
