// Binary fields: the general size classes, and the tuned curves.
import type { ScalarOrSimd } from '../../ts/runtime/features.js';
import { isKoblitz } from '../../ts/curve/special.js';
import { BINARY_SIZE_CLASSES, binaryConstants } from '../../ts/field/binary-constants.js';
import { LOPEZ_DAHAB } from './groups.js';
import { tauAdditions } from './koblitz.js';
import { curveModule, numberWordsFor, wholeModules } from './module.js';
import type { ModuleList, ModuleSpec, Representation, WholeKernels } from './module.js';
import { NAMED_CURVES, type NamedCurve } from './named-curves.js';
import { SEC1 } from './protocols.js';

/** The reduction polynomials of the tuned fields, by degree. */
export const POLYNOMIALS: Readonly<Record<number, readonly number[]>> = {
  163: [163, 7, 6, 3, 0],
  191: [191, 9, 0],
  233: [233, 74, 0],
  283: [283, 12, 7, 5, 0],
  409: [409, 87, 0],
  571: [571, 10, 5, 2, 0],
};

/** Tuned when the polynomial is given. */
function representation(requires: ScalarOrSimd, bits: number, polynomial?: readonly number[]): Representation {
  return {
    header: 'field/binary/limbs.h',
    sources: [requires === 'simd' ? 'swizzle' : 'spaced_bits', 'limbwise', 'frobenius'].map(
      (name) => `field/binary/${name}.c`,
    ),
    requires,
    lanes: 1,
    bits,
    numberWords: numberWordsFor(bits),
    definition: polynomial && { kind: 'binary', polynomial },
    defines: polynomial ? { FIELD_CONSTANTS: binaryConstants(polynomial, bits) } : {},
  };
}

type BinaryKernels = Readonly<Record<ScalarOrSimd, Representation>>;

/** The constant-time kernels with one polynomial compiled in. The SIMD one is built on the relaxed swizzle too. */
export function tunedBinaryField(polynomial: readonly number[]): WholeKernels & BinaryKernels {
  const simd = representation('simd', polynomial[0], polynomial);
  return { relaxed: simd, simd, scalar: representation('scalar', polynomial[0], polynomial) };
}

/** The same kernels for any polynomial of at most this degree. */
export const generalBinaryField = (bits: number): BinaryKernels => ({
  scalar: representation('scalar', bits),
  simd: representation('simd', bits),
});

const hasPolynomial = ({ field }: NamedCurve, polynomial?: readonly number[]): boolean =>
  field.kind === 'binary' && String(field.polynomial) === String(polynomial);

function curveModules(name: string, bits: number, polynomial?: readonly number[]): ModuleSpec[] {
  const koblitz = NAMED_CURVES.find(
    (curve) => hasPolynomial(curve, polynomial) && isKoblitz(curve.field, curve.params),
  );
  const tau = koblitz && tauAdditions(koblitz, bits, numberWordsFor(bits));
  const kernels = polynomial ? tunedBinaryField(polynomial) : generalBinaryField(bits);
  return wholeModules(name, kernels, (module, field) => curveModule(module, field, LOPEZ_DAHAB, SEC1, tau));
}

const tuned = Object.values(POLYNOMIALS).map((polynomial) => ({
  curves: NAMED_CURVES.filter((curve) => hasPolynomial(curve, polynomial)),
  modules: curveModules(`gf2-${polynomial[0]}`, polynomial[0], polynomial),
}));

export const binary: ModuleList = {
  modules: [
    ...BINARY_SIZE_CLASSES.flatMap((bits) => curveModules(`binary-${bits}`, bits)),
    ...tuned.flatMap(({ modules }) => modules),
  ],
  curves: Object.fromEntries(tuned.flatMap(({ curves, modules }) => curves.map(({ name }) => [name, modules]))),
};
