import { Group } from '../../curve/group.js';
import { description, kernels } from '../../curves/parts/schnorr.js';
import { speedUpWith, type SpeedUp } from '../fast/front.js';
import { bip340 } from '../fast/schemes.js';

const group = /* @__PURE__ */ new Group(description, kernels);

export const speedUp: SpeedUp = /* @__PURE__ */ speedUpWith(bip340, group);
