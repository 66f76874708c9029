// Each of Bailey and Paar's fields three times: as printed, on our best scalar kernel, and on SIMD lanes.
import type { ExtensionDefinition } from '../../../ts/field/definition.js';
import { PAPER_OEFS } from '../../../ts/lab/oef-fields.js';
import { fixedExtensionField, tunedExtensionField, type ExtensionKernel } from '../extension.js';
import type { ModuleList, ModuleSpec, Representation } from '../module.js';
import { timedCurveModule, timedFieldModule } from './harness.js';

function asPrinted(field: ExtensionDefinition): Representation {
  const kernel: ExtensionKernel = {
    subfield: 'lab/oef/subfield.h',
    sources: ['lab/oef/arithmetic.c'],
    coefficientBits: field.p >> 32n ? 64 : 32,
    lanes: 1,
    radixBits: 0,
    defines: { PRIME_LITERAL: `${field.p}ULL` },
  };
  return fixedExtensionField(kernel, field);
}

const withPoints = (name: string, field: Representation): ModuleSpec =>
  timedCurveModule(name, field, ['curve/weierstrass.c', 'curve/projective.c'], { sources: ['lab/oef/k_ary.c'] });

export const oef: ModuleList = {
  modules: PAPER_OEFS.flatMap(({ id, definition }) => {
    const { scalar, lanes } = tunedExtensionField(definition);
    return [
      withPoints(`lab-oef-${id}-printed`, asPrinted(definition)),
      withPoints(`lab-oef-${id}`, scalar),
      timedFieldModule(`lab-oef-${id}-lanes`, lanes),
    ];
  }),
};
