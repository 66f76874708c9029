import { description, kernels } from '../../curves/parts/x25519.js';
import { speedUpWith, type SpeedUp } from '../fast/front.js';
import { xdh } from '../fast/schemes.js';

export const speedUp: SpeedUp = /* @__PURE__ */ speedUpWith(xdh, description, kernels);
