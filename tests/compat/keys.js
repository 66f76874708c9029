import { p256, p384 } from '../../ts/index.js';

export const jwks = [p256, p256, p384].map((curve, i) =>
  curve.exportSecretKey(new Uint8Array(curve.field.bytes).fill(7 + i), 'jwk'),
);
