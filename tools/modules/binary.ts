// Binary fields: the general size classes, and the tuned curves.
import type { ScalarOrSimd } from '../../ts/runtime/features.js';
import { isKoblitz } from '../../ts/curve/special.js';
import { BINARY_SIZE_CLASSES, binaryConstants } from '../../ts/field/binary-constants.js';
import { LOPEZ_DAHAB } from './groups.js';
import { tauAdditions } from './koblitz.js';
import { curveModule, numberWordsFor } from './module.js';
import type { ModuleList, ModuleSpec, Representation } from './module.js';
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

/** The constant-time kernels with one polynomial compiled in, for the lab to link with other methods. */
export function tunedBinaryField(polynomial: readonly number[]): Record<ScalarOrSimd, Representation> {
  return {
    scalar: representation('scalar', polynomial[0], polynomial),
    simd: representation('simd', polynomial[0], polynomial),
  };
}

/** The same kernels for any polynomial of at most this degree. */
export function generalBinaryField(bits: number): Record<ScalarOrSimd, Representation> {
  return { scalar: representation('scalar', bits), simd: representation('simd', bits) };
}

const hasPolynomial = ({ field }: NamedCurve, polynomial?: readonly number[]): boolean =>
  field.kind === 'binary' && String(field.polynomial) === String(polynomial);

/** The same SIMD module on the relaxed swizzle. */
export const relaxedFormOf = (spec: ModuleSpec): ModuleSpec => ({
  ...spec,
  name: spec.name.replace(/simd$/, 'relaxed'),
  relaxed: true,
});

function curveModules(name: string, bits: number, polynomial?: readonly number[]): ModuleSpec[] {
  const koblitz = NAMED_CURVES.find(
    (curve) => hasPolynomial(curve, polynomial) && isKoblitz(curve.field, curve.params),
  );
  const tau = koblitz && tauAdditions(koblitz, bits, numberWordsFor(bits));
  const simd = curveModule(`${name}-simd`, representation('simd', bits, polynomial), LOPEZ_DAHAB, SEC1, tau);
  const scalar = curveModule(name, representation('scalar', bits, polynomial), LOPEZ_DAHAB, SEC1, tau);
  return polynomial ? [relaxedFormOf(simd), simd, scalar] : [simd, scalar];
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
