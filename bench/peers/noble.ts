import type { ECDSA } from '@noble/curves/abstract/weierstrass.js';
import type { Curve } from '../../ts/curve/curve.js';
import { remembered } from '../experiments/workloads/index.js';
import { nobleShaped, type Peer } from './peer.js';

export async function loadNoble(): Promise<Peer> {
  const [
    nist,
    { secp256k1, schnorr },
    misc,
    { ecdsa, weierstrass },
    { sha256 },
    { ed25519, x25519 },
    { pippenger },
    { Field },
  ] = await Promise.all([
    import('@noble/curves/nist.js'),
    import('@noble/curves/secp256k1.js'),
    import('@noble/curves/misc.js'),
    import('@noble/curves/abstract/weierstrass.js'),
    import('@noble/hashes/sha2.js'),
    import('@noble/curves/ed25519.js'),
    import('@noble/curves/abstract/curve.js'),
    import('@noble/curves/abstract/modular.js'),
  ]);
  const named: Partial<Record<string, ECDSA>> = {
    secp256r1: nist.p256,
    secp384r1: nist.p384,
    secp521r1: nist.p521,
    secp256k1,
    brainpoolP256r1: misc.brainpoolP256r1,
    brainpoolP384r1: misc.brainpoolP384r1,
    brainpoolP512r1: misc.brainpoolP512r1,
  };
  const counterpart = remembered(({ name, field, params: { a, b, gx, gy, n, h } }: Curve) => {
    return named[name] ?? ecdsa(weierstrass({ p: field.order, a, b, Gx: gx, Gy: gy, n, h }), sha256);
  });
  return {
    name: 'noble',
    has: (curve) => curve.name in named || curve.status === 'custom',
    calls(curve, { secretKey, publicKey, message, signature, peerKey }) {
      const noble = counterpart(curve);
      return {
        sign: () => noble.sign(message, secretKey),
        verify: () => noble.verify(signature, message, publicKey),
        ecdh: () => noble.getSharedSecret(secretKey, peerKey).subarray(1),
      };
    },
    schemes: nobleShaped({ ed25519, schnorr, ecdh: x25519.getSharedSecret }),
    fields: { single: (p) => Field(p) },
    sum(encoded, scalars) {
      const [points, factors] = [encoded.map((bytes) => secp256k1.Point.fromBytes(bytes)), [...scalars]];
      return () => pippenger(secp256k1.Point, points, factors).toBytes();
    },
  };
}
