// The library's general modules again, with the papers' methods in place of its own, and with operation counters.
import { binary } from '../binary.js';
import { extension } from '../extension.js';
import type { ModuleSpec } from '../module.js';
import { prime } from '../prime.js';
import { GLV_METHODS, MIYAJI_METHODS, inMultiply } from './methods.js';

const UP_TO_THE_GROUP_LAW = /^(base|field|scalar|curve)\/|^exports\/(layout|vector|setup)\.c$/;

const SOURCES = [
  ...GLV_METHODS,
  ...MIYAJI_METHODS,
  ...inMultiply('ladder', 'bgmw', 'signed_window'),
  ...['lab/methods/counters.c', 'lab/methods/by_name.c'],
];

/** As in lab/methods/counters.c. */
const COUNTED_CALLS = [
  ...['fe_load', 'fe_store', 'fe_mul', 'fe_sqr', 'fe_inv'],
  ...['point_add', 'point_add_affine', 'point_add_affine_pair', 'point_double'],
];

/** `sources` complete curve/special_cases.h. */
function counted(name: string, ...sources: string[]): ModuleSpec {
  const shipped = [prime, binary, extension].flatMap((list) => list.modules).find((spec) => spec.name === name);
  if (!shipped) throw new Error(`No module is named ${name}`);
  const shared = shipped.sources.filter((source) => UP_TO_THE_GROUP_LAW.test(source));
  return {
    ...shipped,
    name: `lab-counted-${name}`,
    sources: [...new Set([...shared, ...SOURCES, ...sources])],
    wrapped: COUNTED_CALLS,
  };
}

function inProjectiveCoordinates(name: string, ...sources: string[]): ModuleSpec {
  const spec = counted(name, 'curve/projective.c', ...sources);
  return { ...spec, name: `${spec.name}-projective`, sources: spec.sources.filter((s) => s !== 'curve/jacobian.c') };
}

// The largest size classes take every field. The papers' curves also fit the smallest prime one, which counts faster.
export const COUNTED_MODULES: readonly ModuleSpec[] = [
  counted('prime-199', 'curve/jacobian_special.c', 'lab/miyaji/formulas.c', 'lab/glv/montgomery_ladder.c'),
  inProjectiveCoordinates('prime-199', 'lab/miyaji/formulas.c'),
  counted('prime-640', 'curve/jacobian_special.c', 'lab/methods/recoders.c'),
  inProjectiveCoordinates('prime-640'),
  counted('binary-640', 'curve/lopez_dahab_special.c'),
  counted('extension-32x32', 'curve/jacobian_special.c'),
  counted('extension-64x19', 'curve/jacobian_special.c'),
];
