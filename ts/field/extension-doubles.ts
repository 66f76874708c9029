// Which fields the kernel in wasm/field/extension/doubles takes, and its constants. wasm/field/bounds.md has the proof.
import type { ExtensionDefinition } from './definition.js';
import { constantsStoredBy, type ExtensionLayout } from './extension-constants.js';
import type { Constants } from './kernel.js';

type Binomial = Omit<ExtensionDefinition, 'kind'>;

const HALF_RADIX = 1n << 16n;

const leastResidue = (value: bigint, p: bigint): bigint => (value > p / 2n ? value - p : value);

/**
 * Whether a double exactly holds a column (the sum that makes one coefficient) of products of at most this size, and
 * also the multiple of p that reduces it.
 */
function staysExact({ p, m, omega }: Binomial, product: bigint): boolean {
  const size = omega > p / 2n ? p - omega : omega;
  return (1n + size * BigInt(m - 1)) * product + p <= 1n << 53n;
}

/**
 * Says how a product can stay exact in doubles: on whole coefficients, or at twice the cost with one factor split in
 * halves. It gives `undefined` if neither works.
 */
export function formInDoubles(field: Binomial): 'whole' | 'halves' | undefined {
  if (field.p >> 32n) return undefined;
  const loose = field.p + 3n;
  if (staysExact(field, loose * loose)) return 'whole';
  const [lower, upper] = [HALF_RADIX / 2n, loose / HALF_RADIX + 1n];
  return staysExact(field, lower * loose + (upper * loose) / 2n) ? 'halves' : undefined;
}

export function doublesConstants(field: ExtensionDefinition, layout: Omit<ExtensionLayout, 'radixBits'>): Constants {
  const { p } = field;
  const store = (values: bigint[]) => Float64Array.from(values, (value) => Number(leastResidue(value, p)));
  return {
    ...constantsStoredBy(field, { ...layout, radixBits: 0 }, store),
    splits: Number(formInDoubles(field) === 'halves'),
    modulus: Float64Array.of(Number(p)),
    reciprocal: Float64Array.of(1 / Number(p)),
  };
}
