import { Group } from '../../curve/group.js';
import { description, kernels } from '../../curves/parts/ed25519.js';
import { ristretto, ristrettoClass } from '../fast/edwards.js';
import { speedUpWith, type SpeedUp } from '../fast/front.js';
import { hasher, ristrettoHasher } from '../fast/hashers.js';
import { eddsa } from '../fast/schemes.js';

const group = /* @__PURE__ */ new Group(description, kernels);

export const speedUp: SpeedUp = /* @__PURE__ */ speedUpWith(eddsa, group);
export const ed25519_hasher: SpeedUp = /* @__PURE__ */ speedUpWith(hasher, group);
export const ristretto255: SpeedUp = /* @__PURE__ */ speedUpWith(ristretto, group);
export const ristretto255_hasher: SpeedUp = /* @__PURE__ */ speedUpWith(ristrettoHasher, group);
export const RistrettoPoint: SpeedUp = /* @__PURE__ */ speedUpWith(ristrettoClass, group);
