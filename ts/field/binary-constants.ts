// The constants of wasm/field/binary/limbs.h: for a tuned module when it is built, for a general one at run time.
import { toDigits } from '../runtime/integers.js';
import type { Constants } from './kernel.js';

/** A general field runs on the smallest of these degrees that holds it, so that its products stay unrolled. */
export const BINARY_SIZE_CLASSES: readonly number[] = [192, 320, 640];

/** Bit i is the trace of x^i: the sum of the i-th powers of the polynomial's roots, by Newton's identities. */
export function traceMask([degree, ...lower]: readonly number[]): bigint {
  const traces = [degree % 2];
  for (let i = 1; i < degree; i++) {
    const terms = lower
      .map((exponent) => degree - exponent)
      .map((gap) => (gap < i ? traces[i - gap] : +(gap === i) * i));
    traces.push(terms.reduce((sum, term) => sum + term) % 2);
  }
  return BigInt(`0b${traces.reverse().join('')}`);
}

/** For a module whose elements have at most `bits` bits. */
export function binaryConstants(polynomial: readonly number[], bits: number): Constants {
  const [degree, second, third, fourth = 0] = polynomial;
  const numberWords = 2 * Math.ceil(bits / 64);
  return {
    largest: toDigits((1n << BigInt(degree)) - 1n, numberWords),
    trace_mask: toDigits(traceMask(polynomial), numberWords),
    degree,
    middle: [second, third, fourth],
  };
}
