// In place of `@noble/curves/nist.js`.
import { p256 as libraryP256 } from '../../curves/p256.js';
import { p384 as libraryP384 } from '../../curves/p384.js';
import { p521 as libraryP521 } from '../../curves/p521.js';
import { ecdsaOn, type Ecdsa } from './ecdsa.js';

export const p256: Ecdsa = /* @__PURE__ */ ecdsaOn(libraryP256);
export const p384: Ecdsa = /* @__PURE__ */ ecdsaOn(libraryP384);
export const p521: Ecdsa = /* @__PURE__ */ ecdsaOn(libraryP521);
