// What the `glv` and `miyaji` experiments share.
import { smallestNonResidue } from '../../../ts/field/prime-constants.js';
import { bitLength, toDigits } from '../../../ts/runtime/integers.js';
import { JACOBIAN, numberWordsFor, type Representation } from '../module.js';

/** Group laws with curve/special_cases.h. */
export const PRIME_COORDINATES = {
  jacobian: [...JACOBIAN, 'curve/jacobian_special.c'],
  projective: ['curve/weierstrass.c', 'curve/projective.c'],
};

export const inMultiply = (...names: string[]): string[] => names.map((name) => `multiply/${name}.c`);

const WINDOWS = inMultiply('tagged_point', 'naf', 'sliding_windows', 'windows');
export const GLV_METHODS = [...WINDOWS, ...inMultiply('binary_method', 'glv', 'jsf', 'glv_shamir')];
export const MIYAJI_METHODS = [
  ...WINDOWS,
  ...inMultiply('miyaji', 'koyama_tsuruoka', 'morain_olivos', 'comb', 'bgmw_signed'),
];

/** `kernel` names a header and a source that use lab/methods/prime_context.h. */
export function paperPrimeField(kernel: string, p: bigint, defines: Representation['defines'] = {}): Representation {
  const bits = bitLength(p);
  const numberWords = numberWordsFor(bits + 1);
  const words = (value: bigint): number[] => toDigits(value, numberWords);
  return {
    header: `${kernel}.h`,
    sources: [`${kernel}.c`, 'field/prime/integer.c', 'base/invert.c', 'field/odd_root.c'],
    simd: false,
    lanes: 1,
    bits,
    numberWords,
    definition: { kind: 'prime', p },
    defines: {
      FIELD_CONSTANTS: { largest: words(p - 1n), non_residue: words(smallestNonResidue(p)), p: words(p), bits },
      ...defines,
    },
  };
}

/** For a prime that is less than 2^16 below a power of two. */
export const wholeWords = (p: bigint): Representation =>
  paperPrimeField('lab/methods/words', p, { FOLD: Number((1n << BigInt(bitLength(p))) - p) });
