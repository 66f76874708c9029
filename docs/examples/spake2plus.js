// SPAKE2+ on P-256: RFC 9383. A prover who knows a password and a verifier who holds a record of it agree a key. Whoever
// listens learns nothing to test guesses against, and whoever takes part gets one guess.
import { createHash, createHmac, hkdfSync, randomBytes, scryptSync, timingSafeEqual } from 'node:crypto';
import { p256 } from 'fieldcurve';

const { Point, scalars } = p256;
// The RFC's two points, whose logarithms nobody knows.
const M = Point.fromHex('02886e2f97ace46e55ba9dd7242579f2993b64e16ef3dcab95afd497333d8fa12f');
const N = Point.fromHex('03d8bbd6c639c62937b04d997f38c3770719c629d7014d49a24b4f98baa1292b49');

function withLength(part) {
  const [length, bytes] = [Buffer.alloc(8), Buffer.from(part)];
  length.writeBigUInt64LE(BigInt(bytes.length));
  return Buffer.concat([length, bytes]);
}

/** The prover's two secrets. The verifier keeps only w0 and L. */
function register(password, salt, { idProver, idVerifier }) {
  const stretched = scryptSync(Buffer.concat([password, idProver, idVerifier].map(withLength)), salt, 80, {
    N: 32768,
    maxmem: 2 ** 26,
  });
  const [w0, w1] = [stretched.subarray(0, 40), stretched.subarray(40)].map((half) => scalars.reduce(half));
  return { w0, w1, L: Point.BASE.multiply(w1) };
}

/** What to send, and a way to check the other side's confirmation, which gives the key. */
function conclude({ context, idProver, idVerifier }, [shareP, shareV, Z, V], w0, isProver) {
  const encoded = [M, N, shareP, shareV, Z, V].map((point) => point.toBytes(false));
  const transcript = Buffer.concat([context, idProver, idVerifier, ...encoded, w0].map(withLength));
  const main = createHash('sha256').update(transcript).digest();
  const derive = (label, length) => Buffer.from(hkdfSync('sha256', main, '', label, length));
  const keys = derive('ConfirmationKeys', 64);
  const confirmP = createHmac('sha256', keys.subarray(0, 32)).update(encoded[3]).digest();
  const confirmV = createHmac('sha256', keys.subarray(32)).update(encoded[2]).digest();
  const [ours, theirs] = isProver ? [confirmP, confirmV] : [confirmV, confirmP];
  const keyFor = (given) => (given.length === 32 && timingSafeEqual(given, theirs) ? derive('SharedKey', 32) : null);
  return { confirmation: ours, keyFor };
}

function startProver(session, { w0, w1 }, x = scalars.random()) {
  const shareP = Point.msm([Point.BASE, M], [x, w0]);
  function finish(bytes) {
    const shareV = Point.fromBytes(bytes);
    const unmasked = shareV.subtract(N.multiply(w0));
    return conclude(session, [shareP, shareV, unmasked.multiply(x), unmasked.multiply(w1)], w0, true);
  }
  return { share: shareP.toBytes(false), finish };
}

function answerProver(session, { w0, L }, bytes, y = scalars.random()) {
  const [shareP, shareV] = [Point.fromBytes(bytes), Point.msm([Point.BASE, N], [y, w0])];
  const Z = shareP.subtract(M.multiply(w0)).multiply(y);
  return { share: shareV.toBytes(false), ...conclude(session, [shareP, shareV, Z, L.multiply(y)], w0, false) };
}

const [session, salt] = [{ context: 'an example', idProver: 'phone', idVerifier: 'lamp' }, randomBytes(16)];
const { w0, L } = register('open sesame', salt, session);

function agrees(password) {
  const prover = startProver(session, register(password, salt, session));
  const verifier = answerProver(session, { w0, L }, prover.share);
  const proved = prover.finish(verifier.share);
  const key = proved.keyFor(verifier.confirmation);
  // The prover confirms only once the verifier has.
  return key !== null && key.equals(verifier.keyFor(proved.confirmation));
}

console.log('the right password:', agrees('open sesame')); // → the right password: true
console.log('a wrong password:', agrees('open barley')); // → a wrong password: false
