import type { ScalarOrSimd } from '../../../../ts/runtime/features.js';
import { binaryConstants } from '../../../../ts/field/binary-constants.js';
import { curveModule, wholeModules, type GroupLaw, type ModuleSpec, type Representation } from '../../module.js';
import type { Defines } from '../../part.js';
import { CONSTANTS, NUMBER_WORDS, numbers, signedHex, type StudyModules } from './study.js';

const inFolder = (name: string): string => `lab/today/gls254/${name}`;

const field = (requires: ScalarOrSimd): Representation => ({
  header: inFolder('element.h'),
  sources: [inFolder('tower.c'), inFolder('integer.c'), 'field/binary/limbwise.c'],
  requires,
  lanes: 1,
  bits: 254,
  numberWords: NUMBER_WORDS,
  defines: {
    FIELD_CONSTANTS: { largest: numbers(2n ** 254n - 1n) },
    SUBFIELD_CONSTANTS: binaryConstants([127, 63, 0], 127),
    // 'INLINED' would give the SIMD product a tenth fewer instructions in Node 26, but a third more in Node 20.
    COMB_LINKAGE: 'OUTLINED',
  },
});

const group: GroupLaw = { types: inFolder('points.h'), sources: [inFolder('group.c')] };

const linkTower = (prefix: string): Record<string, Defines> => ({
  [inFolder('tower.c')]: {
    ...Object.fromEntries(['mul', 'sqr', 'inv'].map((name) => [`tower_${name}`, `${prefix}fe_${name}`])),
    tower_sqrt: 'fe_sqrt_var',
  },
});

function module(name: string, kernel: Representation): ModuleSpec {
  const { basis, rounding } = CONSTANTS.gls254;
  const spec = curveModule(name, kernel, group, [], {
    sources: ['multiply/glv.c', inFolder('multiply.c'), 'lab/today/study.c'],
    defines: {
      VARIABLE_BASE_METHOD: 'multiply_gls254',
      BASE_TABLE_WIDTH: 6, // as on the library's tuned curves
      GLV_CONSTANTS: {
        basis: numbers(...basis.flat().map(signedHex)),
        reciprocal: numbers(...rounding.map(signedHex)),
      },
    },
  });
  return {
    ...spec,
    sources: spec.sources.filter((source) => source !== 'multiply/fixed_window.c'),
    sourceDefines: {
      ...linkTower(''),
      // This curve defines its own versions of these functions, so the shared ones are renamed.
      'field/binary/limbwise.c': { fe_load: 'load_words', fe_store: 'store_words' },
      'multiply/glv.c': { glv_map: 'map_by_beta' },
    },
  };
}

export const GLS254: StudyModules = {
  modules: wholeModules('gls254', { relaxed: field('simd'), simd: field('simd'), scalar: field('scalar') }, module),
  uncounted: linkTower('uncounted_'),
};
