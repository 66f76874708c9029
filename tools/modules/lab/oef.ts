// Bailey and Paar's fields: as printed, on each of our kernels of one lane, and on SIMD lanes.
import type { ExtensionDefinition } from '../../../ts/field/definition.js';
import { PAPER_OEFS, RIVAL_POLYNOMIAL, RIVAL_PRIME } from '../../../ts/lab/oef-fields.js';
import { tunedBinaryField } from '../binary.js';
import { fixedExtensionField, tunedExtensionField, type ExtensionKernel } from '../extension.js';
import { wholeModules, type ModuleList, type ModuleSpec, type Representation } from '../module.js';
import { PROJECTIVE } from './groups.js';
import { timedCurveModule, timedFieldModule, withoutScans } from './harness.js';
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
    ...wholeModules('lab-oef-binary', tunedBinaryField(RIVAL_POLYNOMIAL), timedFieldModule),
    ...PAPER_OEFS.flatMap(({ id, definition }) => {
      const kernels = tunedExtensionField(definition);
      return [
        withPoints(`lab-oef-${id}-printed`, asPrinted(definition)),
        ...wholeModules(`lab-oef-${id}`, withoutScans(kernels), withPoints),
        timedFieldModule(`lab-oef-${id}-lanes`, kernels.lanes),
      ];
    }),
  ],
};
