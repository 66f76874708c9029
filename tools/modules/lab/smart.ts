// Smart's comparison: each representation under the same group laws, methods and protocols.
import { PRIME_SIZE_CLASSES } from '../../../ts/field/prime-constants.js';
import { POLYNOMIALS, tunedBinaryField } from '../binary.js';
import { tunedExtensionCurve } from '../extension.js';
import { JACOBIAN, LOPEZ_DAHAB } from '../groups.js';
import { wholeModules, type ModuleList, type ModuleSpec, type Representation, type WholeKernels } from '../module.js';
import { generalPrimeField, tunedPrimeField } from '../prime.js';
import { AFFINE_BINARY, AFFINE_ODD } from './groups.js';
import { MULTIPLY_LOOPS, PROTOCOL_LOOPS, timedCurveModule, timedFieldModule, withoutScans } from './harness.js';
import { inLabMultiply } from './methods.js';

const ODD_LAWS = { affine: AFFINE_ODD, mixed: JACOBIAN };
const BINARY_LAWS = { affine: AFFINE_BINARY, mixed: LOPEZ_DAHAB };
const METHODS = [...inLabMultiply('bgmw', 'signed_window', 'table_size'), 'multiply/naf.c', 'lab/smart/methods.c'];
const METHOD_NAMES = {
  FIXED_BASE_METHOD: 'multiply_generator_var',
  VARIABLE_BASE_METHOD: 'multiply_signed_window_var',
  PUBLIC_VARIABLE_BASE_METHOD: 'multiply_signed_window_var',
  SIMULTANEOUS_METHOD: 'multiply_separately_var',
};

/** A representation as printed. Its size is chosen at run time, by bench/experiments/smart/constants.ts. */
function printed(family: 'prime' | 'oef' | 'binary', ...files: string[]): Representation {
  const odd = family === 'binary' ? [] : ['lab/smart/odd.c', 'field/odd_root.c'];
  return {
    header: `lab/smart/${family}.h`,
    sources: [...['element', family, ...files].map((name) => `lab/smart/${name}.c`), ...odd],
    requires: 'scalar',
    lanes: 1,
    bits: 256,
    numberWords: 8,
    defines: {},
  };
}

function inBothCoordinates(name: string, kernels: WholeKernels, laws: typeof ODD_LAWS): ModuleSpec[] {
  const sources = [...METHODS, ...MULTIPLY_LOOPS, ...PROTOCOL_LOOPS];
  return Object.entries(laws).flatMap(([coordinates, law]) =>
    wholeModules(`lab-smart-${name}-${coordinates}`, kernels, (module, field) =>
      timedCurveModule(module, field, law, { sources, defines: METHOD_NAMES }),
    ),
  );
}

const [anyPrime] = PRIME_SIZE_CLASSES;

export const smart: ModuleList = {
  modules: [
    timedFieldModule('lab-smart-cios', printed('prime', 'euclid', 'montgomery', 'cios')),
    timedFieldModule('lab-smart-barrett', printed('prime', 'euclid', 'plain', 'barrett')),
    ...inBothCoordinates('fios', { scalar: printed('prime', 'euclid', 'montgomery', 'fios') }, ODD_LAWS),
    ...inBothCoordinates('solinas', { scalar: printed('prime', 'euclid', 'plain', 'solinas') }, ODD_LAWS),
    ...inBothCoordinates('oef', { scalar: printed('oef', 'itoh_tsujii') }, ODD_LAWS),
    ...inBothCoordinates('table', { scalar: printed('binary', 'euclid', 'plain', 'byte_table') }, BINARY_LAWS),

    ...inBothCoordinates('best-montgomery', generalPrimeField(anyPrime), ODD_LAWS),
    ...inBothCoordinates('best-p192', withoutScans(tunedPrimeField('secp192r1')), ODD_LAWS),
    ...inBothCoordinates('best-oef', withoutScans(tunedExtensionCurve('smartOef186')), ODD_LAWS),
    ...inBothCoordinates('best-binary', tunedBinaryField(POLYNOMIALS[191]), BINARY_LAWS),
  ],
};
