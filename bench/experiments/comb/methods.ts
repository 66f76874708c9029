// The multiplications that the experiment compares, and how to time and count each.
import { activate } from '../../../ts/field/kernel.js';
import { orderOf } from '../../../ts/field/definition.js';
import type { Workload } from '../../experiment.js';
import {
  exportedLoop,
  fieldModel,
  fieldWorkload,
  requireAnswer,
  seededValues,
  type Content,
} from '../workloads/index.js';
import { BINARY_KERNELS, type BinaryKernels } from './kernels.js';
import { callOnPair, pairWorkload, type PairModel } from './pair.js';

export interface Method {
  /** Its exports are loop_NAME and, for the paper's own, count_NAME. */
  readonly name: string;
  readonly does: 'mul' | 'scale' | 'reduce' | 'montgomery';
  readonly simd?: true;
}

export const PRINTED_METHODS = {
  'Algorithm 1, shift and add': { name: 'shift_and_add', does: 'mul' },
  'Algorithm 2, reduction': { name: 'reduce', does: 'reduce' },
  'Algorithm 4, comb': { name: 'comb', does: 'mul' },
  'Algorithm 5, window 4': { name: 'window_comb', does: 'mul' },
  'Fixed operand, window 8': { name: 'fixed_comb', does: 'scale' },
  'Fixed operand, 32 entries': { name: 'fixed_nibble_comb', does: 'scale' },
} as const satisfies Record<string, Method>;

export const OUR_METHODS = {
  '64-bit comb': { name: 'wide_comb', does: 'mul' },
  'SIMD comb': { name: 'vector_comb', does: 'mul', simd: true },
  'Constant time, scalar': { name: 'mul', does: 'mul' },
  'Constant time, SIMD': { name: 'mul', does: 'mul', simd: true },
} as const satisfies Record<string, Method>;

/** At m = 163 only. */
export const RIVAL_METHODS = {
  Karatsuba: { name: 'karatsuba', does: 'mul' },
  'Koç–Acar': { name: 'koc_acar', does: 'montgomery' },
} as const satisfies Record<string, Method>;

/** 1 / x^bits. Adding f makes an odd value divisible by x. */
function inverseOfPower({ definition }: BinaryKernels, bits: number): bigint {
  const f = definition.polynomial.reduce((sum, exponent) => sum | (1n << BigInt(exponent)), 0n);
  let inverse = 1n;
  for (let i = 0; i < bits; i++) inverse = (inverse & 1n ? inverse ^ f : inverse) >> 1n;
  return inverse;
}

/**
 * A reference for what a method computes. The input of Algorithm 2, the reduction, has x in its low words and y above
 * them, cut to the length of a product.
 */
export function modelOf({ does }: Method, degree: number): PairModel {
  const { mul } = fieldModel(BINARY_KERNELS[degree].definition);
  if (does === 'mul' || does === 'scale') return mul;
  const [elementBits, productBits] = [degree, 2 * degree - 1].map((bits) => 32 * Math.ceil(bits / 32));
  if (does === 'montgomery') return (x, y) => mul(mul(x, y), inverseOfPower(BINARY_KERNELS[degree], elementBits));
  return (x, y) => mul(BigInt.asUintN(productBits, x | (y << BigInt(elementBits))), 1n);
}

export function methodWorkload(method: Method, degree: number): Workload {
  const { definition, scalar, simd } = BINARY_KERNELS[degree];
  const loop = `loop_${method.name}`;
  if (method.does === 'reduce' || method.does === 'montgomery')
    return pairWorkload(scalar, loop, degree, modelOf(method, degree));
  return fieldWorkload(method.simd ? simd : scalar, definition, method.does, { loop });
}

/** The size that the module gives for the table behind `loop_NAME`. */
export const tableBytesOf = ({ name, simd }: Pick<Method, 'name' | 'simd'>, degree: number): Content => ({
  kind: 'count',
  needs: simd && 'simd',
  count: () => exportedLoop(activate(BINARY_KERNELS[degree][simd ? 'simd' : 'scalar']), `table_bytes_${name}`)(),
});

export const COUNTERS = ['XOR', 'SHIFT'] as const;

const COUNTED_PAIRS = 64;

/** The mean over seeded operands. A fixed operand's table is left out. */
export function meanCount(method: Method, degree: number, counter: (typeof COUNTERS)[number]): number {
  const { definition, scalar } = BINARY_KERNELS[degree];
  const operands = seededValues(COUNTED_PAIRS + 1, orderOf(definition));
  const name = `count_${method.name}`;
  let total = 0;
  for (let i = 0; i < COUNTED_PAIRS; i++) {
    const [x, y] = operands.slice(i);
    const { instance, returned, pair } = callOnPair(scalar, name, [x, y]);
    if (i === 0) requireAnswer(name, pair[0] === modelOf(method, degree)(x, y));
    total += instance.view.getUint32(returned + 4 * COUNTERS.indexOf(counter), true);
  }
  return total / COUNTED_PAIRS;
}
