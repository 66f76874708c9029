// ElGamal on miyaji169, as Miyaji, Ono and Cohen suggest it for a Triple-DES key. For study: nothing is authenticated.
import { miyaji169 } from '../curves/miyaji169.js';
import { concatBytes, requireBytes, type Bytes, type Output } from '../runtime/bytes.js';
import { FieldcurveError } from '../runtime/error.js';

const KEY_BYTES = 21;
const POINT_BYTES = 23;

function requireLength(value: unknown, name: string, length: number): Uint8Array {
  const bytes = requireBytes(value, name);
  if (bytes.length === length) return bytes;
  throw new FieldcurveError('INVALID_ARGUMENT', `${name} has ${bytes.length} bytes, but must have ${length}.`);
}

/** The key, exclusive-ored with the low 168 bits of the shared x. */
function mask(key: Uint8Array, sharedX: Uint8Array): Output {
  const masked = Uint8Array.from(key, (byte, i) => byte ^ sharedX[sharedX.length - KEY_BYTES + i]);
  sharedX.fill(0);
  return masked;
}

/**
 * Encrypts a 21-byte key to a public key Q of `miyaji169`, by Miyaji, Ono and Cohen's ElGamal. It gives 44 bytes: a
 * random point kG, compressed, and then the key XORed with the low 168 bits of kQ's x. It is for study only, as nothing
 * is authenticated.
 * @throws `INVALID_ARGUMENT` if the key is not 21 bytes long, or `INVALID_PUBLIC_KEY` if Q is invalid.
 */
export function elgamalEncrypt(key: Bytes, publicKey: Bytes): Output {
  const plain = requireLength(key, 'key', KEY_BYTES);
  const ephemeral = miyaji169.keygen();
  try {
    return concatBytes(ephemeral.publicKey, mask(plain, miyaji169.ecdh(ephemeral.secretKey, publicKey)));
  } finally {
    ephemeral.secretKey.fill(0);
  }
}

/**
 * Decrypts the 44 bytes from `elgamalEncrypt`, and gives the 21-byte key. Nothing is authenticated, so a wrong secret
 * key or a change in the last 21 bytes gives a wrong result and no error.
 * @throws `INVALID_ARGUMENT` if the ciphertext is not 44 bytes long, or `INVALID_PUBLIC_KEY` if its point is invalid.
 * @throws `INVALID_SECRET_KEY` if the secret key is not one of `miyaji169`.
 */
export function elgamalDecrypt(ciphertext: Bytes, secretKey: Bytes): Output {
  const bytes = requireLength(ciphertext, 'ciphertext', POINT_BYTES + KEY_BYTES);
  try {
    return mask(bytes.subarray(POINT_BYTES), miyaji169.ecdh(secretKey, bytes.subarray(0, POINT_BYTES)));
  } catch (cause) {
    if (!(cause instanceof FieldcurveError) || cause.code !== 'INVALID_PUBLIC_KEY') throw cause;
    throw new FieldcurveError(cause.code, 'ciphertext does not start with a point of miyaji169.', { cause });
  }
}
