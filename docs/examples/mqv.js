// Two parties agree a session key by MQV on sect283k1 (NIST K-283).
import { hkdfSync } from 'node:crypto';
import { sect283k1 as curve } from 'fieldcurve/curves/sect283k1';

// Each has a long-term key whose public half the other already trusts, and makes a fresh key for this session.
const client = { longTerm: curve.keygen(), session: curve.keygen() };
const server = { longTerm: curve.keygen(), session: curve.keygen() };

// Binding all four public keys, in a fixed order, ties the session key to these two parties.
const transcript = Buffer.concat([client, server].flatMap((side) => [side.longTerm.publicKey, side.session.publicKey]));

function sessionKey(own, peer) {
  const shared = curve.mqv({
    staticSecret: own.longTerm.secretKey,
    ephemeralSecret: own.session.secretKey,
    peerStatic: peer.longTerm.publicKey,
    peerEphemeral: peer.session.publicKey,
  });
  // The shared value is an x-coordinate, not uniform bytes, so it goes through a KDF.
  return Buffer.from(hkdfSync('sha256', shared, '', transcript, 32));
}

const key = sessionKey(client, server);
console.log('session key:', key.toString('hex'));
console.log('the server agrees:', key.equals(sessionKey(server, client))); // → the server agrees: true

const impostor = { longTerm: curve.keygen(), session: server.session };
console.log('an impostor agrees:', key.equals(sessionKey(impostor, client))); // → an impostor agrees: false
