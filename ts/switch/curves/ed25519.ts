import { description, kernels } from '../../curves/parts/ed25519.js';
import { speedUpWith, type SpeedUp } from '../fast/front.js';
import { eddsa } from '../fast/schemes.js';

export const speedUp: SpeedUp = /* @__PURE__ */ speedUpWith(eddsa, description, kernels);
