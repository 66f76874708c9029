// Binary fields: the general size classes, and the tuned curves.
import { BINARY_SIZE_CLASSES, binaryConstants } from '../../ts/field/binary-constants.js';
import type { Backend } from '../../ts/field/kernel.js';
import { TAU_WRAPPED, isKoblitz, tauAdditions } from './koblitz.js';
import { curveModule, numberWordsFor } from './module.js';
import type { ModuleList, ModuleSpec, Representation } from './module.js';
import { NAMED_CURVES, type NamedCurve } from './named-curves.js';

/** The equation and the group law, on any representation that meets field/binary/trace.h. */
export const LOPEZ_DAHAB = ['field/binary/trace.c', 'curve/binary.c', 'curve/lopez_dahab.c'];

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
function representation(backend: Backend, bits: number, polynomial?: readonly number[]): Representation {
  const simd = backend === 'simd';
  return {
    header: 'field/binary/limbs.h',
    sources: [simd ? 'swizzle' : 'masked', 'limbwise', 'frobenius'].map((name) => `field/binary/${name}.c`),
    simd,
    lanes: 1,
    bits,
    numberWords: numberWordsFor(bits),
    definition: polynomial && { kind: 'binary', polynomial },
    defines: polynomial ? { FIELD_CONSTANTS: binaryConstants(polynomial, bits) } : {},
  };
}

/** The constant-time kernels with one polynomial compiled in, for the lab to link with other methods. */
export function tunedBinaryField(polynomial: readonly number[]): Record<Backend, Representation> {
  return {
    scalar: representation('scalar', polynomial[0], polynomial),
    simd: representation('simd', polynomial[0], polynomial),
  };
}

/** The same kernels for any polynomial of at most this degree. */
export function generalBinaryField(bits: number): Record<Backend, Representation> {
  return { scalar: representation('scalar', bits), simd: representation('simd', bits) };
}

const hasPolynomial = ({ field }: NamedCurve, polynomial?: readonly number[]): boolean =>
  field.kind === 'binary' && String(field.polynomial) === String(polynomial);

function curveModules(name: string, bits: number, polynomial?: readonly number[]): ModuleSpec[] {
  const koblitz = NAMED_CURVES.find((curve) => hasPolynomial(curve, polynomial) && isKoblitz(curve));
  const tau = koblitz && tauAdditions(koblitz, bits, numberWordsFor(bits));
  return [
    curveModule(name, representation('scalar', bits, polynomial), LOPEZ_DAHAB, tau),
    curveModule(`${name}-simd`, representation('simd', bits, polynomial), LOPEZ_DAHAB, tau),
  ].map((spec) => (tau ? { ...spec, wrapped: TAU_WRAPPED } : spec));
}

const tunedName = ([degree]: readonly number[]): string => `gf2-${degree}`;

export const binary: ModuleList = {
  modules: [
    ...BINARY_SIZE_CLASSES.flatMap((bits) => curveModules(`binary-${bits}`, bits)),
    ...Object.values(POLYNOMIALS).flatMap((polynomial) =>
      curveModules(tunedName(polynomial), polynomial[0], polynomial),
    ),
  ],
  curves: Object.fromEntries(
    Object.values(POLYNOMIALS).flatMap((polynomial) => {
      const scalar = tunedName(polynomial);
      const curves = NAMED_CURVES.filter((curve) => hasPolynomial(curve, polynomial));
      return curves.map(({ name }) => [name, { scalar, simd: `${scalar}-simd` }]);
    }),
  ),
};
