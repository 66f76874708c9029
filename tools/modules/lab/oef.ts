// Each of Bailey and Paar's fields three times: as printed, on our best scalar kernel, and on SIMD lanes.
import type { ExtensionDefinition } from '../../../ts/field/definition.js';
import { PAPER_OEFS, RIVAL_PRIME } from '../../../ts/lab/oef-fields.js';
import { fixedExtensionField, tunedExtensionField, type ExtensionKernel } from '../extension.js';
import type { ModuleList, ModuleSpec, Representation } from '../module.js';
import { PROJECTIVE } from './groups.js';
import { timedCurveModule, timedFieldModule } from './harness.js';
import { wholeWords } from './methods.js';

function asPrinted(field: ExtensionDefinition): Representation {
  const kernel: ExtensionKernel = {
    subfield: 'lab/oef/subfield.h',
    sources: ['lab/oef/arithmetic.c'],
    coefficientBits: field.p >> 32n ? 64 : 32,
    lanes: 1,
    radixBits: 0,
    defines: { PRIME_LITERAL: `${field.p}ULL`, ...(field.omega === 2n && { TYPE_2: 1 }) },
  };
  return fixedExtensionField(kernel, field);
}

const withPoints = (name: string, field: Representation): ModuleSpec =>
  timedCurveModule(name, field, PROJECTIVE, { sources: ['lab/oef/k_ary.c', 'lab/multiply/table_size.c'] });

export const oef: ModuleList = {
  modules: [
    timedFieldModule('lab-oef-prime', wholeWords(RIVAL_PRIME), { sources: ['lab/oef/prime_addition.c'] }),
    ...PAPER_OEFS.flatMap(({ id, definition }) => {
      const { scalar, lanes } = tunedExtensionField(definition);
      return [
        withPoints(`lab-oef-${id}-printed`, asPrinted(definition)),
        withPoints(`lab-oef-${id}`, scalar),
        timedFieldModule(`lab-oef-${id}-lanes`, lanes),
      ];
    }),
  ],
};
