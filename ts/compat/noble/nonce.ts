import { asciiBytes } from '../../runtime/bytes.js';

/**
 * RFC 6979's additional data, where noble would have none. That nonce ignores the curve, so one key that signs one
 * message on two curves gives itself away. Wallets rely on secp256k1's exact bytes, so it is the others that differ.
 */
export const defaultEntropy = (curveName: string): Uint8Array | false =>
  curveName !== 'secp256k1' && asciiBytes(curveName);
