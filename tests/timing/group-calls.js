// The calls on a group's points and scalars that promise constant time. It also runs in the emulated engines.
import { orderOf, scalarOn } from '../support/groups.js';

/** As multiples of G, they make a sum with G a doubling, the identity, or a sum with the identity. */
export function groupSecrets(group) {
  const n = orderOf(group);
  const scrambled = 0x9e3779b97f4a7c15n ** 11n % n;
  return [1n, n - 1n, 0n, scrambled].map((value) => scalarOn(group, value));
}

export const anotherOf = (secrets) => (secret) =>
  secrets[(secrets.findIndex((each) => String(each) === String(secret)) + 1) % secrets.length];

const HAS_SUITE = /^(secp(256|384|521)r1|secp256k1|ed25519|ristretto255)$/;

/** By name, functions of one of `secrets`. Some use its multiple of G, which is made beforehand. */
export function groupCalls(group, secrets) {
  const [{ Point, scalars }, another] = [group, anotherOf(secrets)];
  const { BASE } = Point;
  const precomputed = BASE.double().precompute();
  const multiples = new Map(secrets.map((secret) => [secret, BASE.multiply(secret)]));
  const onPoint = (call) => (secret) => call(multiples.get(secret), secret);
  // A new point each time, because a point keeps its coordinates once it has them.
  const fresh = (call) => onPoint((P, secret) => call(P.negate(), secret));
  // The refusal to invert 0, or to encode a curve's ZERO, is public.
  const nonZero = (secret) => (secret.some(Boolean) ? secret : scalars.from(2n));
  const uniform = (secret) => Uint8Array.of(...secret, ...secret);
  const calls = {
    ...Object.fromEntries(
      ['add', 'sub', 'mul', 'neg', 'reduce', 'equals'].map((name) => [
        `scalars.${name}`,
        (secret) => scalars[name](secret, another(secret)),
      ]),
    ),
    'scalars.inv': (secret) => scalars.inv(nonZero(secret)),
    ...Object.fromEntries(
      ['add', 'subtract', 'equals', 'double', 'negate', 'is0'].map((name) => [name, onPoint((P) => P[name](BASE))]),
    ),
    'add to G': onPoint((P) => BASE.add(P)),
    toBytes: (secret) => BASE.multiply(nonZero(secret)).toBytes(),
    multiply: fresh((P, secret) => P.multiply(another(secret))),
    'precomputed multiply': (secret) => precomputed.multiply(secret),
    msm: fresh((P, secret) => Point.msm([P, P.negate()], [secret, another(secret)])),
  };
  if (HAS_SUITE.test(group.name)) {
    for (const name of ['hashToCurve', 'encodeToCurve', 'hashToScalar'].filter((each) => each in group)) {
      calls[name] = (secret) => group[name](secret, { dst: 'timing' });
    }
  }
  if (group.name === 'ed25519') calls.isSmallOrder = onPoint((P) => P.isSmallOrder());
  if (group.name === 'ristretto255') {
    calls.fromUniformBytes = (secret) => Point.fromUniformBytes(uniform(secret));
    calls.fromBytes = onPoint((P) => Point.fromBytes(P.toBytes()));
  }
  return calls;
}
