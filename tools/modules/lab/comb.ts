// López and Dahab's multiplications and Bailey and Paar's binary rivals, beside the library's kernels.
import { RIVAL_POLYNOMIAL } from '../../../ts/lab/oef-fields.js';
import { POLYNOMIALS, tunedBinaryField } from '../binary.js';
import type { ModuleList, ModuleSpec } from '../module.js';
import { timedFieldModule } from './harness.js';

const inLab = (...names: string[]): string[] => names.map((name) => `lab/comb/${name}.c`);

/** A scalar module and a SIMD one. Each has the library's kernel and our faster comb for its kind. */
function timedPair(polynomial: readonly number[], scalarSources: readonly string[]): ModuleSpec[] {
  const name = `lab-comb-${polynomial[0]}`;
  const { scalar, simd } = tunedBinaryField(polynomial);
  return [
    timedFieldModule(name, scalar, { sources: inLab('wide', ...scalarSources) }),
    timedFieldModule(`${name}-simd`, simd, { sources: inLab('vector') }),
  ];
}

export const comb: ModuleList = {
  modules: [
    ...timedPair(RIVAL_POLYNOMIAL, ['composite']),
    ...timedPair(POLYNOMIALS[191], []),
    ...timedPair(POLYNOMIALS[163], ['timed', 'counted', 'rivals']),
    ...[233, 283, 409, 571].flatMap((degree) => timedPair(POLYNOMIALS[degree], ['timed', 'counted'])),
  ],
};
