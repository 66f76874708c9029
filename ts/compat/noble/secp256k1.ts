// In place of `@noble/curves/secp256k1.js`.
import { secp256k1 as librarySecp256k1 } from '../../curves/secp256k1.js';
import { ecdsaOn, type Ecdsa } from './ecdsa.js';
import { weierstrassHasher, type WeierstrassHasher } from './hasher.js';
import { schnorrOn, type Schnorr } from './schnorr.js';

export const secp256k1: Ecdsa = /* @__PURE__ */ ecdsaOn(librarySecp256k1);
export const schnorr: Schnorr = /* @__PURE__ */ schnorrOn(secp256k1);
export const secp256k1_hasher: WeierstrassHasher = /* @__PURE__ */ weierstrassHasher(librarySecp256k1, secp256k1);
