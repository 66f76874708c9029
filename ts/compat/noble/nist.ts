// In place of `@noble/curves/nist.js`.
import { p256 as libraryP256 } from '../../curves/p256.js';
import { p384 as libraryP384 } from '../../curves/p384.js';
import { p521 as libraryP521 } from '../../curves/p521.js';
import { ecdsaOn, type Ecdsa } from './ecdsa.js';
import { weierstrassHasher, type WeierstrassHasher } from './hasher.js';

export const p256: Ecdsa = /* @__PURE__ */ ecdsaOn(libraryP256);
export const p384: Ecdsa = /* @__PURE__ */ ecdsaOn(libraryP384);
export const p521: Ecdsa = /* @__PURE__ */ ecdsaOn(libraryP521);
export const p256_hasher: WeierstrassHasher = /* @__PURE__ */ weierstrassHasher(libraryP256, p256);
export const p384_hasher: WeierstrassHasher = /* @__PURE__ */ weierstrassHasher(libraryP384, p384);
export const p521_hasher: WeierstrassHasher = /* @__PURE__ */ weierstrassHasher(libraryP521, p521);
