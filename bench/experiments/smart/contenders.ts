// Smart's four representations, as he printed them and as we would write them today.
import type { Curve } from '../../../ts/curve/curve.js';
import { p192 } from '../../../ts/curves/p192.js';
import { smartBinary191 } from '../../../ts/curves/smartBinary191.js';
import { smartOef186 } from '../../../ts/curves/smartOef186.js';
import type { Constants, Kernel } from '../../../ts/field/kernel.js';
import { PRIME_SIZE_CLASSES, primeConstants } from '../../../ts/field/prime-constants.js';
import { runsHere, type ScalarOrSimd } from '../../../ts/runtime/features.js';
import { printedConstants } from './constants.js';
import modules from '../../../wasm/built/lab-smart.js';

export const FIELDS = ['Montgomery', 'Solinas', 'OEF', 'Binary'] as const;
export const COORDINATES = ['affine', 'mixed'] as const;

export type FieldName = (typeof FIELDS)[number];
export type Coordinates = (typeof COORDINATES)[number];

/** One field kernel, linked with each group law. */
export interface Contender extends Readonly<Record<Coordinates, Kernel>> {
  readonly requires: ScalarOrSimd;
}

export const CURVES: Readonly<Record<FieldName, Curve>> = {
  Montgomery: p192,
  Solinas: p192,
  OEF: smartOef186,
  Binary: smartBinary191,
};

type Representation =
  ('fios' | 'solinas' | 'oef' | 'table') | `best-${'montgomery' | 'p192' | 'oef' | 'binary' | 'binary-simd'}`;

const contender = (name: Representation, constants?: () => Constants): Contender => ({
  affine: { wasm: modules[`lab-smart-${name}-affine`], constants },
  mixed: { wasm: modules[`lab-smart-${name}-mixed`], constants },
  requires: 'scalar',
});

const asPrinted = (curve: Curve) => (): Constants => printedConstants(curve.field.definition);

export const CIOS: Kernel = { wasm: modules['lab-smart-cios'], constants: asPrinted(p192) };
export const BARRETT: Kernel = { wasm: modules['lab-smart-barrett'], constants: asPrinted(p192) };

export const PRINTED: Readonly<Record<FieldName, Contender>> = {
  Montgomery: contender('fios', asPrinted(p192)),
  Solinas: contender('solinas', asPrinted(p192)),
  OEF: contender('oef', asPrinted(smartOef186)),
  Binary: contender('table', asPrinted(smartBinary191)),
};

export const BEST_BINARY: Readonly<Record<ScalarOrSimd, Contender>> = {
  scalar: contender('best-binary'),
  simd: { ...contender('best-binary-simd'), requires: 'simd' },
};

const [{ scalar: layout, numberWords }] = PRIME_SIZE_CLASSES;

/** Montgomery is the library's kernel for any prime of this size, and Solinas the one with P-192's shape compiled in. */
export const BEST: Readonly<Record<FieldName, Contender>> = {
  Montgomery: contender('best-montgomery', () => primeConstants(p192.field.order, layout, numberWords)),
  Solinas: contender('best-p192'),
  OEF: contender('best-oef'),
  Binary: BEST_BINARY[runsHere('simd') ? 'simd' : 'scalar'],
};
