// The library's general kernels again, with the papers' methods in place of its own, and with operation counters.
import { EXTENSION_SIZE_CLASSES } from '../../../ts/field/extension-constants.js';
import { PRIME_SIZE_CLASSES } from '../../../ts/field/prime-constants.js';
import { generalBinaryField } from '../binary.js';
import { generalExtensionField } from '../extension.js';
import {
  fieldModule,
  groupPart,
  type GroupLaw,
  type ModuleList,
  type ModuleSpec,
  type Representation,
} from '../module.js';
import { joined, type Defines } from '../part.js';
import { primeRepresentation } from '../prime.js';
import { PAPER_AFFINE_BINARY, PAPER_AFFINE_ODD, PAPER_JACOBIAN, PAPER_LOPEZ_DAHAB, PROJECTIVE } from './groups.js';
import { GLV_METHODS, MIYAJI_METHODS, inLabMultiply } from './methods.js';

const SOURCES = [
  ...GLV_METHODS,
  ...MIYAJI_METHODS,
  ...inLabMultiply('ladder', 'bgmw', 'signed_window'),
  ...['lab/methods/counters.c', 'lab/methods/by_name.c'],
];

const uncounted = (...names: string[]): Defines => Object.fromEntries(names.map((name) => [name, `uncounted_${name}`]));

/**
 * Renames these functions in the files that define them, so that lab/methods/counters.c can wrap them with counters.
 */
const FIELD_CALLS = uncounted('fe_mul', 'fe_sqr', 'fe_inv');
const GROUP_CALLS = uncounted('point_add', 'point_add_mixed', 'point_add_affine_pair', 'point_double');

function countedModule(name: string, field: Representation, group: GroupLaw, ...sources: string[]): ModuleSpec {
  const formulas = group.sources?.filter((source) => source !== 'group/xyz.c') ?? [];
  return {
    ...fieldModule(`lab-counted-${name}`, field, joined(groupPart(group), { sources: [...SOURCES, ...sources] })),
    sourceDefines: Object.fromEntries([
      ...field.sources.map((source) => [source, FIELD_CALLS] as const),
      ...formulas.map((source) => [source, GROUP_CALLS] as const),
    ]),
  };
}

const primes = PRIME_SIZE_CLASSES.map((size) => primeRepresentation('montgomery', size.scalar, size));
const [prime199, prime640] = [primes[0], primes[primes.length - 1]];
const [, extension32x32, , extension64x19] = EXTENSION_SIZE_CLASSES.map((size) => generalExtensionField(size).scalar);

// The largest size classes take every field. The papers' curves also fit the smallest prime one, which counts faster.
export const counted: ModuleList = {
  modules: [
    countedModule('prime-199', prime199, PAPER_JACOBIAN, 'lab/miyaji/formulas.c', 'lab/glv/montgomery_ladder.c'),
    countedModule('prime-199-projective', prime199, PROJECTIVE, 'lab/miyaji/formulas.c'),
    countedModule('prime-640', prime640, PAPER_JACOBIAN, 'lab/methods/recoders.c'),
    countedModule('prime-640-projective', prime640, PROJECTIVE),
    countedModule('binary-640', generalBinaryField(640).scalar, PAPER_LOPEZ_DAHAB),
    countedModule('extension-32x32', extension32x32, PAPER_JACOBIAN),
    countedModule('extension-64x19', extension64x19, PAPER_JACOBIAN),
    countedModule('prime-640-affine', prime640, PAPER_AFFINE_ODD),
    countedModule('binary-640-affine', generalBinaryField(640).scalar, PAPER_AFFINE_BINARY),
    countedModule('extension-32x32-affine', extension32x32, PAPER_AFFINE_ODD),
    countedModule('extension-64x19-affine', extension64x19, PAPER_AFFINE_ODD),
  ],
};
