import type { Constants } from '../../../../ts/field/kernel.js';
import type { KernelName } from '../../../../ts/runtime/features.js';
import { mod, toDigits } from '../../../../ts/runtime/integers.js';
import { EDWARDS } from '../../groups.js';
import { curveModule, wholeModules, type ModuleSpec, type Representation } from '../../module.js';
import type { Defines } from '../../part.js';
import { CONSTANTS, NUMBER_WORDS, numbers, signedHex, type StudyModules } from './study.js';

const P = 2n ** 127n - 1n;

const inFolder = (name: string): string => `lab/today/fourq/${name}`;

function field(requires: KernelName, kernel: string, defines?: Defines): Representation {
  // 2 + i has the norm 5, which is no square modulo p.
  const context = { largest: numbers(P * P - 1n), non_residue: numbers(2n + P), p: numbers(P) };
  return {
    header: inFolder(`${kernel}.h`),
    sources: [
      inFolder(`${kernel}.c`),
      inFolder('integer.c'),
      'base/invert.c',
      'field/odd_root.c',
      ...(requires === 'fma' ? ['field/doubles/vectorwise.c'] : []),
    ],
    requires,
    lanes: 1,
    bits: 254,
    numberWords: NUMBER_WORDS,
    definition: { kind: 'extension', p: P, m: 2, omega: P - 1n },
    defines: { FIELD_CONSTANTS: context, ...defines },
  };
}

type Gaussian = readonly bigint[];

const square = ([a, b]: Gaussian): Gaussian => [a * a - b * b, 2n * a * b];

/** The a and b of y⁴ + ay² + b = (y² + shift)² − (slope·y)². */
const quartic = (shift: Gaussian, slope: Gaussian): Gaussian[] => [
  shift.map((part, i) => 2n * part - square(slope)[i]),
  square(shift),
];

function endomorphismConstants(): Constants {
  const { constants, basis, rounding, offset } = CONSTANTS.fourq;
  const c = Object.fromEntries(Object.entries(constants).map(([name, pair]) => [name, pair.map(signedHex)]));
  const maps = [
    ...[c.ctau, c.ctaudual, c.cphi0.map((part) => -part), c.cphi5],
    ...[...quartic(c.cphi2, c.cphi1), ...quartic(c.cphi4, c.cphi3), c.cphi6, c.cphi7, c.cphi8, c.cphi9],
    ...[c.cpsi1, c.cpsi2, c.cpsi3],
  ];
  const lowWords = (values: readonly string[]): number[] => values.flatMap((value) => toDigits(signedHex(value), 2));
  return {
    maps: numbers(...maps.map(([real, imaginary]) => mod(real, P) + P * mod(imaginary, P))),
    rounding: numbers(...rounding.map(signedHex)),
    basis: lowWords(basis.flat()),
    offset: lowWords(offset),
  };
}

const UNUSED = /^multiply\/(fixed_window|interleaved_naf|base_multiples)/;

function module(name: string, representation: Representation): ModuleSpec {
  const spec = curveModule(name, representation, EDWARDS, [], {
    sources: [...['endomorphisms.c', 'multiply.c', 'check.c'].map(inFolder), 'lab/today/study.c'],
    defines: {
      VARIABLE_BASE_METHOD: 'multiply_fourq',
      SIMULTANEOUS_METHOD: 'multiply_fourq_double_var',
      FOURQ_CONSTANTS: endomorphismConstants(),
    },
  });
  return { ...spec, sources: spec.sources.filter((source) => !UNUSED.test(source)) };
}

/** What field/prime/float/limbs.h asks for. Every limb has the same bound. */
const DOUBLES = { LIMBS: 6, LIMB_BITS: 43, TOP_BOUND: 2 ** 42 + 2 ** 11, CHAIN_LINKS: 6, FOLD_ROWS: 1 };

const RENAMES = Object.fromEntries(['fe_mul', 'fe_sqr', 'fe_inv'].map((name) => [name, `uncounted_${name}`]));

export const FOURQ: StudyModules = {
  modules: wholeModules(
    'fourq',
    {
      fma: field('fma', 'doubles', DOUBLES),
      wide: field('wide', 'words'),
      simd: field('simd', 'limbs'),
      scalar: field('scalar', 'limbs'),
    },
    module,
  ),
  uncounted: { [inFolder('limbs.c')]: RENAMES, [inFolder('integer.c')]: RENAMES },
};
