import { description, kernels } from '../../curves/parts/p256.js';
import { speedUpWith, type SpeedUp } from '../fast/front.js';
import { weierstrass } from '../fast/weierstrass.js';

export const speedUp: SpeedUp = /* @__PURE__ */ speedUpWith(weierstrass, description, kernels);
