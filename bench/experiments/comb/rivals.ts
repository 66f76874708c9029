// The two binary fields that Bailey and Paar's Table 2 sets against an OEF: one multiplication each, in scalar code.
import type { Workload } from '../../experiment.js';
import { fieldModel, fieldWorkload } from '../workloads/index.js';
import { BINARY_KERNELS } from './kernels.js';
import { tableBytesOf } from './methods.js';
import { pairWorkload } from './pair.js';

export const gf155TableBytes = tableBytesOf({ name: 'wide_comb' }, 155);
export const compositeTableBytes = tableBytesOf({ name: 'composite' }, 155);

/** GF(2^155) modulo x^155 + x^62 + 1, by our fastest scalar method: the window-4 comb on 64-bit words. */
export function gf155Workload(): Workload {
  const { scalar, definition } = BINARY_KERNELS[155];
  return fieldWorkload(scalar, definition, 'mul', { loop: 'loop_wide_comb' });
}

const COEFFICIENTS = 11;

/**
 * The reference product in GF((2^16)^11), without tables of logarithms. Each 16 bits of an operand are a coefficient.
 */
export function compositeProduct(a: bigint, b: bigint): bigint {
  const subfield = fieldModel({ kind: 'binary', polynomial: [16, 5, 3, 2, 0] });
  const places = Array.from({ length: COEFFICIENTS }, (_, i) => BigInt(16 * i));
  const width = BigInt(16 * COEFFICIENTS);
  let product = 0n;
  for (const i of places) {
    for (const j of places) product ^= subfield.mul((a >> i) & 0xffffn, (b >> j) & 0xffffn) << (i + j);
  }
  for (let high = product >> width; high > 0n; high = product >> width)
    product ^= (high << width) ^ (high << 32n) ^ high;
  return product;
}

/** GF((2^16)^11) modulo x^11 + x^2 + 1, by tables of logarithms. */
export const compositeWorkload = (): Workload =>
  pairWorkload(BINARY_KERNELS[155].scalar, 'loop_composite', 16 * COEFFICIENTS, compositeProduct);
