// Checks a passkey's assertion against the COSE key that was stored when it was registered.
import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { p256 } from 'fieldcurve/curves/p256';

const RP_ID = 'example.org';
const USER_PRESENT = 1;
const sha256 = (bytes) => createHash('sha256').update(bytes).digest();

/** Throws unless it is good. A service would also use each challenge once, and look at the counter. */
function checkAssertion({ authenticatorData, clientDataJSON, signature }, coseKey, challenge) {
  const client = JSON.parse(clientDataJSON);
  if (client.type !== 'webauthn.get' || client.origin !== `https://${RP_ID}`) throw new Error('wrong type or origin');
  if (client.challenge !== challenge) throw new Error('wrong challenge');
  if (!sha256(RP_ID).equals(authenticatorData.subarray(0, 32))) throw new Error('wrong site');
  if (!(authenticatorData[32] & USER_PRESENT)) throw new Error('no user was present');
  // The signature is DER, often with a high s. Some authenticators pad it, which importSignature forgives.
  const signed = Buffer.concat([authenticatorData, sha256(clientDataJSON)]);
  p256.verifyOrThrow(p256.importSignature(signature), signed, p256.importPublicKey(coseKey));
  return 'signed in';
}

// node:crypto plays the authenticator.
const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
const coseKey = p256.exportPublicKey(p256.importPublicKey(publicKey.export({ format: 'jwk' })), 'cose');
const challenge = randomBytes(32).toString('base64url');
const clientDataJSON = Buffer.from(JSON.stringify({ type: 'webauthn.get', challenge, origin: `https://${RP_ID}` }));
const authenticatorData = Buffer.concat([sha256(RP_ID), Buffer.of(USER_PRESENT, 0, 0, 0, 1)]);
const signature = sign('sha256', Buffer.concat([authenticatorData, sha256(clientDataJSON)]), privateKey);
const assertion = { authenticatorData, clientDataJSON, signature };

console.log(checkAssertion(assertion, coseKey, challenge)); // → signed in

try {
  authenticatorData[36]++;
  checkAssertion(assertion, coseKey, challenge);
  process.exitCode = 1;
} catch (error) {
  console.log('altered counter:', error.code); // → altered counter: SIGNATURE_MISMATCH
}
