import { glvAdditions } from '../glv.js';
import type { ModuleList, ModuleSpec, Representation } from '../module.js';
import { namedCurve } from '../named-curves.js';
import { tunedPrimeField } from '../prime.js';
import { timedCurveModule, timedFieldModule } from './harness.js';
import { PAPER_JACOBIAN } from './groups.js';
import { GLV_METHODS, paperPrimeField, wholeWords } from './methods.js';

const P = 2n ** 174n - 3n;

/** Großschädl and Page's six limbs of 29 bits, as printed. */
export const paperLimbs: Representation = paperPrimeField('lab/glv/limbs', P);

function methodsModule(name: string, field: Representation): ModuleSpec {
  return timedCurveModule(name, field, PAPER_JACOBIAN, {
    sources: [...GLV_METHODS, 'lab/glv/loops.c', 'lab/glv/montgomery_ladder.c'],
    defines: glvAdditions(namedCurve('glv174'), field.numberWords).defines,
  });
}

export const glv: ModuleList = {
  modules: [
    methodsModule('lab-glv-limbs', paperLimbs),
    methodsModule('lab-glv-best', tunedPrimeField('glv174').scalar),
    timedFieldModule('lab-glv-words', wholeWords(P)),
  ],
};
