import { asciiBytes } from '../../runtime/bytes.js';

/**
 * The default additional data for RFC 6979, where noble has none. RFC 6979's nonce does not depend on the curve's
 * equation, so signing one message with one key on two curves can reveal the key. Adding the curve's name prevents
 * that. secp256k1 is left as it is, because wallets rely on its exact signatures.
 */
export const defaultEntropy = (curveName: string): Uint8Array | false =>
  curveName !== 'secp256k1' && asciiBytes(curveName);
