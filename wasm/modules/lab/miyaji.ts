import type { ModuleList, ModuleSpec } from '../module.js';
import { timedCurveModule } from './harness.js';
import { MIYAJI_METHODS, PRIME_COORDINATES, wholeWords } from './methods.js';

const PRIMES = { miyaji160: 2n ** 160n - 2013n, miyaji169: 2n ** 169n - 1825n };

const onCurve = (curve: keyof typeof PRIMES, coordinates: keyof typeof PRIME_COORDINATES): ModuleSpec =>
  timedCurveModule(`lab-${curve}-${coordinates}`, wholeWords(PRIMES[curve]), PRIME_COORDINATES[coordinates], {
    sources: [...MIYAJI_METHODS, 'lab/miyaji/loops.c', 'lab/miyaji/integer_loops.c'],
  });

export const miyaji: ModuleList = {
  modules: [onCurve('miyaji160', 'jacobian'), onCurve('miyaji160', 'projective'), onCurve('miyaji169', 'jacobian')],
};
