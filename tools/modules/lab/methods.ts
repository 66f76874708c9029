// What the `glv` and `miyaji` experiments share.
import { smallestNonResidue } from '../../../ts/field/prime-constants.js';
import { bitLength, toDigits } from '../../../ts/runtime/integers.js';
import { numberWordsFor, type Representation } from '../module.js';

export const inLabMultiply = (...names: string[]): string[] => names.map((name) => `lab/multiply/${name}.c`);

const WINDOWS = ['multiply/naf.c', ...inLabMultiply('tagged_point', 'sliding_windows', 'windows', 'table_size')];
export const GLV_METHODS = [
  ...WINDOWS,
  'multiply/binary_method.c',
  'multiply/glv.c',
  ...inLabMultiply('jsf', 'glv_shamir'),
];
export const MIYAJI_METHODS = [
  ...WINDOWS,
  ...inLabMultiply('miyaji', 'koyama_tsuruoka', 'morain_olivos', 'lim_lee', 'bgmw_signed'),
];

/** `kernel` names a header and a source that use lab/methods/prime_context.h. */
export function paperPrimeField(kernel: string, p: bigint, defines: Representation['defines'] = {}): Representation {
  const bits = bitLength(p);
  const numberWords = numberWordsFor(bits + 1);
  const words = (value: bigint): number[] => toDigits(value, numberWords);
  return {
    header: `${kernel}.h`,
    sources: [`${kernel}.c`, 'field/prime/integer.c', 'base/invert.c', 'field/odd_root.c'],
    requires: 'scalar',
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
