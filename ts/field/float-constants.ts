// The constants of wasm/field/prime/float/limbs.h: for a tuned module when it is built, for a general one at run time.
import { bitLength, mod, modPow, negatedInverse } from '../runtime/integers.js';
import type { Constants } from './kernel.js';
import { balancedDigits, primeBasics, type FloatLayout, type Reduction } from './prime-constants.js';

/** The digits of the residue of least size. */
const residueDigits = (value: bigint, p: bigint, layout: FloatLayout): number[] =>
  balancedDigits(mod(value + p / 2n, p) - p / 2n, layout);

/** The rows of `fold`, each as the residue of least size. */
export function foldRows(p: bigint, layout: FloatLayout, reduction: Reduction): number[][] {
  const { limbs, limbBits } = layout;
  if (reduction === 'folding') return [residueDigits(1n << BigInt(limbs * limbBits), p, layout)];
  return Array.from({ length: limbs - 1 }, (_, i) =>
    residueDigits(modPow((p + 1n) / 2n, BigInt((limbs - 1 - i) * limbBits), p), p, layout),
  );
}

/** The multiple of p that `fe_combine` subtracts: p, doubled for as long as its top limb stays within the bound. */
export function topMultiple(p: bigint, { limbs, limbBits, topBound }: FloatLayout): bigint {
  return p << BigInt(Math.max(0, (limbs - 1) * limbBits + Math.floor(Math.log2(topBound)) - bitLength(p)));
}

export function floatConstants(
  p: bigint,
  layout: FloatLayout,
  numberWords: number,
  reduction: Reduction = 'montgomery',
): Constants {
  const { limbs, limbBits, topBound } = layout;
  const topWeight = 2 ** ((limbs - 1) * limbBits);
  const multiple = topMultiple(p, layout);
  return {
    ...primeBasics(p, numberWords),
    zero_span: Math.min(Math.ceil((2 * (topBound + 1) * topWeight) / Number(p)), 2 ** 31),
    negated_inverse: Float64Array.of(Number(BigInt.asIntN(limbBits, negatedInverse(p, limbBits)))),
    r_squared: Float64Array.from(residueDigits(1n << BigInt(2 * limbs * limbBits), p, layout)),
    reciprocal: Float64Array.of(1 / Number(p)),
    modulus: Float64Array.from(balancedDigits(p, layout)),
    multiple: Float64Array.from([...balancedDigits(multiple, layout), ...(limbs % 2 ? [0] : [])]),
    quotient_factor: Float64Array.of(topWeight / Number(multiple)),
    fold: Float64Array.from(foldRows(p, layout, reduction).flat()),
  };
}
