import type { ModuleList, ModuleSpec } from '../module.js';
import { PAPER_AFFINE_ODD, PAPER_JACOBIAN, PROJECTIVE } from './groups.js';
import { timedCurveModule } from './harness.js';
import { MIYAJI_METHODS, wholeWords } from './methods.js';

const GROUPS = { jacobian: PAPER_JACOBIAN, projective: PROJECTIVE, affine: PAPER_AFFINE_ODD };
const PRIMES = { 160: 2n ** 160n - 2013n, 169: 2n ** 169n - 1825n };

const onCurve = (bits: keyof typeof PRIMES, coordinates: keyof typeof GROUPS): ModuleSpec =>
  timedCurveModule(`lab-miyaji-${bits}-${coordinates}`, wholeWords(PRIMES[bits]), GROUPS[coordinates], {
    sources: [...MIYAJI_METHODS, 'lab/miyaji/loops.c', 'lab/miyaji/integer_loops.c'],
  });

export const miyaji: ModuleList = {
  modules: [onCurve(160, 'jacobian'), onCurve(160, 'projective'), onCurve(160, 'affine'), onCurve(169, 'jacobian')],
};
