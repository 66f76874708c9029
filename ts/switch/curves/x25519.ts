import { Group } from '../../curve/group.js';
import { description, kernels } from '../../curves/parts/x25519.js';
import { speedUpWith, type SpeedUp } from '../fast/front.js';
import { xdh } from '../fast/schemes.js';

const group = /* @__PURE__ */ new Group(description, kernels);

export const speedUp: SpeedUp = /* @__PURE__ */ speedUpWith(xdh, group);
