// A curve over each field, with a point on it and one known multiple. Their orders are not known.
import { remembered, storedReference } from '../workloads/index.js';
import type { StoredMultiple } from '../workloads/curve-reference.js';
import type { OefKernels } from './kernels.js';
import stored from './multiples.json' with { type: 'json' };

export const referenceOf = remembered(({ id, definition }: OefKernels) => {
  const digits = Object.entries(stored.multiples[id as keyof typeof stored.multiples]);
  const multiple = Object.fromEntries(digits.map(([name, hex]) => [name, BigInt(`0x${hex}`)]));
  return storedReference(definition, multiple as StoredMultiple);
});
