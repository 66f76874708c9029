import { miyaji169 } from '../../../ts/curves/miyaji169.js';
import { elgamalDecrypt, elgamalEncrypt } from '../../../ts/lab/elgamal.js';
import { bigintToBytes, equalBytes } from '../../../ts/runtime/bytes.js';
import type { Workload } from '../../experiment.js';
import { requireAnswer, seededValues } from '../workloads/index.js';

const KEY_BYTES = 21;

/**
 * Times the library's public ElGamal calls. Each result becomes the next key to encrypt, or the next masked key to
 * decrypt.
 */
export function elgamalWorkload(direction: 'Encrypt' | 'Decrypt'): Workload {
  const [secretKey, key] = seededValues(2, miyaji169.params.n).map((value) => bigintToBytes(value, KEY_BYTES));
  const publicKey = miyaji169.getPublicKey(secretKey);
  const sent = elgamalEncrypt(key, publicKey);
  return {
    run(passes) {
      let ciphertext = sent.slice();
      for (; passes > 0; passes--) {
        if (direction === 'Encrypt') ciphertext = elgamalEncrypt(ciphertext.subarray(-KEY_BYTES), publicKey);
        else ciphertext.set(elgamalDecrypt(ciphertext, secretKey), ciphertext.length - KEY_BYTES);
      }
    },
    check() {
      requireAnswer('ElGamal', equalBytes(elgamalDecrypt(elgamalEncrypt(key, publicKey), secretKey), key));
    },
  };
}
