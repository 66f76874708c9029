// In place of `@noble/curves/secp256k1.js`.
import { secp256k1 as librarySecp256k1 } from '../../curves/secp256k1.js';
import { ecdsaOn, type Ecdsa } from './ecdsa.js';
import { weierstrassHasher, type WeierstrassHasher } from './hasher.js';
import { schnorrOn, type Schnorr } from './schnorr.js';

/** ECDSA and ECDH on secp256k1, with the interface of noble 2's `secp256k1`. */
export const secp256k1: Ecdsa = /* @__PURE__ */ ecdsaOn(librarySecp256k1);

/** BIP 340 signatures, with the interface of noble 2's `schnorr`. */
export const schnorr: Schnorr = /* @__PURE__ */ schnorrOn(secp256k1);

/** Hashing to secp256k1 by RFC 9380, with the interface of noble 2's `secp256k1_hasher`. */
export const secp256k1_hasher: WeierstrassHasher = /* @__PURE__ */ weierstrassHasher(librarySecp256k1, secp256k1);
