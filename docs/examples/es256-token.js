// Verifies an ES256 JSON Web Token against its issuer's JWK.
import { generateKeyPairSync, sign } from 'node:crypto';
import { p256 } from 'fieldcurve/curves/p256';

const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
const decode = (part) => JSON.parse(Buffer.from(part, 'base64url').toString());

/** Gives the token's claims, or throws. A service would also check `iss` and `aud`. */
function verifyToken(token, jwk) {
  const parts = token.split('.');
  if (parts.length !== 3) throw new Error('not a signed token');
  const [header, payload, signature] = parts;
  // The verifier chooses the algorithm and the curve. The token and the key only get to agree.
  if (decode(header).alg !== 'ES256') throw new Error('not an ES256 token');
  // ES256 is SHA-256 and r‖s, which are P-256's defaults.
  p256.verifyOrThrow(
    Buffer.from(signature, 'base64url'),
    Buffer.from(`${header}.${payload}`),
    p256.importPublicKey(jwk),
  );
  const claims = decode(payload);
  if (!(claims.exp > Date.now() / 1000)) throw new Error('expired');
  return claims;
}

// node:crypto plays the issuer.
const issuer = generateKeyPairSync('ec', { namedCurve: 'P-256' });
const jwk = issuer.publicKey.export({ format: 'jwk' });
const exp = Math.floor(Date.now() / 1000) + 600;
const signed = `${encode({ alg: 'ES256', typ: 'JWT' })}.${encode({ sub: 'reader', exp })}`;
const signature = sign('sha256', Buffer.from(signed), { key: issuer.privateKey, dsaEncoding: 'ieee-p1363' });
const token = `${signed}.${signature.toString('base64url')}`;

console.log('subject:', verifyToken(token, jwk).sub); // → subject: reader

try {
  verifyToken(token.replace(/\..*\./, `.${encode({ sub: 'admin', exp })}.`), jwk);
  process.exitCode = 1;
} catch (error) {
  console.log('altered token:', error.code); // → altered token: SIGNATURE_MISMATCH
}
