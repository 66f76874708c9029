import { Group } from '../../curve/group.js';
import { description, kernels } from '../../curves/parts/p521.js';
import { speedUpWith, type SpeedUp } from '../fast/front.js';
import { hasher } from '../fast/hashers.js';
import { weierstrass } from '../fast/weierstrass.js';

const group = /* @__PURE__ */ new Group(description, kernels);

export const speedUp: SpeedUp = /* @__PURE__ */ speedUpWith(weierstrass, group);
export const p521_hasher: SpeedUp = /* @__PURE__ */ speedUpWith(hasher, group);
