// Smart's four representations, as he printed them and as we would write them today.
import barrett from '#wasm/lab-smart-barrett';
import bestBinaryAffine from '#wasm/lab-smart-best-binary-affine';
import bestBinaryMixed from '#wasm/lab-smart-best-binary-mixed';
import bestBinarySimdAffine from '#wasm/lab-smart-best-binary-simd-affine';
import bestBinarySimdMixed from '#wasm/lab-smart-best-binary-simd-mixed';
import bestMontgomeryAffine from '#wasm/lab-smart-best-montgomery-affine';
import bestMontgomeryMixed from '#wasm/lab-smart-best-montgomery-mixed';
import bestOefAffine from '#wasm/lab-smart-best-oef-affine';
import bestOefMixed from '#wasm/lab-smart-best-oef-mixed';
import bestP192Affine from '#wasm/lab-smart-best-p192-affine';
import bestP192Mixed from '#wasm/lab-smart-best-p192-mixed';
import cios from '#wasm/lab-smart-cios';
import fiosAffine from '#wasm/lab-smart-fios-affine';
import fiosMixed from '#wasm/lab-smart-fios-mixed';
import oefAffine from '#wasm/lab-smart-oef-affine';
import oefMixed from '#wasm/lab-smart-oef-mixed';
import solinasAffine from '#wasm/lab-smart-solinas-affine';
import solinasMixed from '#wasm/lab-smart-solinas-mixed';
import tableAffine from '#wasm/lab-smart-table-affine';
import tableMixed from '#wasm/lab-smart-table-mixed';
import type { Curve } from '../../../ts/curve/curve.js';
import { p192 } from '../../../ts/curves/p192.js';
import { smartBinary191 } from '../../../ts/curves/smartBinary191.js';
import { smartOef186 } from '../../../ts/curves/smartOef186.js';
import type { Constants, Kernel } from '../../../ts/field/kernel.js';
import { PRIME_SIZE_CLASSES, primeConstants } from '../../../ts/field/prime-constants.js';
import type { Backend } from '../../../ts/field/selection.js';
import type { WasmSource } from '../../../ts/runtime/compile.js';
import { runsHere } from '../../../ts/runtime/features.js';
import { printedConstants } from './constants.js';

export const FIELDS = ['Montgomery', 'Solinas', 'OEF', 'Binary'] as const;
export const COORDINATES = ['affine', 'mixed'] as const;

export type FieldName = (typeof FIELDS)[number];
export type Coordinates = (typeof COORDINATES)[number];

/** One field kernel, linked with each group law. */
export interface Contender extends Readonly<Record<Coordinates, Kernel>> {
  readonly backend: Backend;
}

export const CURVES: Readonly<Record<FieldName, Curve>> = {
  Montgomery: p192,
  Solinas: p192,
  OEF: smartOef186,
  Binary: smartBinary191,
};

const contender = (affine: WasmSource, mixed: WasmSource, constants?: () => Constants): Contender => ({
  affine: { wasm: affine, constants },
  mixed: { wasm: mixed, constants },
  backend: 'scalar',
});

const asPrinted = (curve: Curve) => (): Constants => printedConstants(curve.field.definition);

export const CIOS: Kernel = { wasm: cios, constants: asPrinted(p192) };
export const BARRETT: Kernel = { wasm: barrett, constants: asPrinted(p192) };

export const PRINTED: Readonly<Record<FieldName, Contender>> = {
  Montgomery: contender(fiosAffine, fiosMixed, asPrinted(p192)),
  Solinas: contender(solinasAffine, solinasMixed, asPrinted(p192)),
  OEF: contender(oefAffine, oefMixed, asPrinted(smartOef186)),
  Binary: contender(tableAffine, tableMixed, asPrinted(smartBinary191)),
};

export const BEST_BINARY: Readonly<Record<Backend, Contender>> = {
  scalar: contender(bestBinaryAffine, bestBinaryMixed),
  simd: { ...contender(bestBinarySimdAffine, bestBinarySimdMixed), backend: 'simd' },
};

const [{ scalar: layout, numberWords }] = PRIME_SIZE_CLASSES;

/** Montgomery is the library's kernel for any prime of this size, and Solinas the one with P-192's shape compiled in. */
export const BEST: Readonly<Record<FieldName, Contender>> = {
  Montgomery: contender(bestMontgomeryAffine, bestMontgomeryMixed, () =>
    primeConstants(p192.field.order, layout, numberWords),
  ),
  Solinas: contender(bestP192Affine, bestP192Mixed),
  OEF: contender(bestOefAffine, bestOefMixed),
  Binary: BEST_BINARY[runsHere('simd') ? 'simd' : 'scalar'],
};
