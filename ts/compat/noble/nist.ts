// In place of `@noble/curves/nist.js`.
import { p256 as libraryP256 } from '../../curves/p256.js';
import { p384 as libraryP384 } from '../../curves/p384.js';
import { p521 as libraryP521 } from '../../curves/p521.js';
import { ecdsaOn, type Ecdsa } from './ecdsa.js';
import { weierstrassHasher, type WeierstrassHasher } from './hasher.js';

/** ECDSA and ECDH on P-256, with the interface of noble 2's `p256`. Its default nonce also depends on the curve. */
export const p256: Ecdsa = /* @__PURE__ */ ecdsaOn(libraryP256);

/** ECDSA and ECDH on P-384, with the interface of noble 2's `p384`. Its default nonce also depends on the curve. */
export const p384: Ecdsa = /* @__PURE__ */ ecdsaOn(libraryP384);

/** ECDSA and ECDH on P-521, with the interface of noble 2's `p521`. Its default nonce also depends on the curve. */
export const p521: Ecdsa = /* @__PURE__ */ ecdsaOn(libraryP521);

/** Hashing to P-256 by RFC 9380, with the interface of noble 2's `p256_hasher`. */
export const p256_hasher: WeierstrassHasher = /* @__PURE__ */ weierstrassHasher(libraryP256, p256);

/** Hashing to P-384 by RFC 9380, with the interface of noble 2's `p384_hasher`. */
export const p384_hasher: WeierstrassHasher = /* @__PURE__ */ weierstrassHasher(libraryP384, p384);

/** Hashing to P-521 by RFC 9380, with the interface of noble 2's `p521_hasher`. */
export const p521_hasher: WeierstrassHasher = /* @__PURE__ */ weierstrassHasher(libraryP521, p521);
