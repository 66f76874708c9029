// An oblivious pseudorandom function: RFC 9497, base mode. The client learns a keyed hash of its input, such as a
// password. The server, which has the key, learns neither the input nor the hash.
import { createHash } from 'node:crypto';
import { ristretto255 } from 'fieldcurve';

const withLength = (bytes) => Buffer.concat([Buffer.of(bytes.length >> 8, bytes.length), bytes]);

/** The same code runs on any group, as in oprf(p256, 'P256-SHA256', 'sha256'). */
function oprf(group, suite, hash) {
  const { Point, scalars } = group;
  const dst = `HashToGroup-OPRFV1-\0-${suite}`;

  function received(bytes) {
    const point = Point.fromBytes(bytes);
    if (point.is0()) throw new Error('The other side sent the identity.');
    return point;
  }

  return {
    /** The client keeps `blind`, and sends `blinded`. */
    blind(input, blind = scalars.random()) {
      if (input.length > 65535) throw new Error('The input is too long.');
      return { blind, blinded: group.hashToCurve(input, { dst }).multiply(blind).toBytes() };
    },
    /** The server's reply. */
    evaluate: (secretKey, blinded) => received(blinded).multiply(secretKey).toBytes(),
    /** The client's result. */
    finalize(input, blind, evaluated) {
      const unblinded = received(evaluated).multiply(scalars.inv(blind)).toBytes();
      return createHash(hash).update(withLength(input)).update(withLength(unblinded)).update('Finalize').digest();
    },
  };
}

const { blind, evaluate, finalize } = oprf(ristretto255, 'ristretto255-SHA512', 'sha512');
const serverKey = ristretto255.scalars.random();

function hashOf(password) {
  const input = Buffer.from(password);
  const request = blind(input);
  return finalize(input, request.blind, evaluate(serverKey, request.blinded));
}

console.log('the same password:', hashOf('open sesame').equals(hashOf('open sesame'))); // → the same password: true
console.log('another password:', hashOf('open sesame').equals(hashOf('open barley'))); // → another password: false
