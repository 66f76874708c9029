import type { ModuleList, ModuleSpec } from '../module.js';
import { PAPER_AFFINE_ODD, PAPER_JACOBIAN, PROJECTIVE } from './groups.js';
import { timedCurveModule } from './harness.js';
import { MIYAJI_METHODS, wholeWords } from './methods.js';

const GROUPS = { jacobian: PAPER_JACOBIAN, projective: PROJECTIVE, affine: PAPER_AFFINE_ODD };
const PRIMES = { miyaji160: 2n ** 160n - 2013n, miyaji169: 2n ** 169n - 1825n };

const onCurve = (curve: keyof typeof PRIMES, coordinates: keyof typeof GROUPS): ModuleSpec =>
  timedCurveModule(`lab-${curve}-${coordinates}`, wholeWords(PRIMES[curve]), GROUPS[coordinates], {
    sources: [...MIYAJI_METHODS, 'lab/miyaji/loops.c', 'lab/miyaji/integer_loops.c'],
  });

export const miyaji: ModuleList = {
  modules: [
    onCurve('miyaji160', 'jacobian'),
    onCurve('miyaji160', 'projective'),
    onCurve('miyaji160', 'affine'),
    onCurve('miyaji169', 'jacobian'),
  ],
};
