// The modules of `race` and `sizes`: every kernel under the library's plain methods, with the timed loops.
import { tunedName } from '../../../bench/experiments/race/tuned.js';
import { SIZED_FIELDS } from '../../../bench/experiments/sizes/fields.js';
import { parseField } from '../../../bench/notation/fields.js';
import { BINARY_SIZE_CLASSES } from '../../../ts/field/binary-constants.js';
import { fieldIdentity, type FieldDefinition } from '../../../ts/field/definition.js';
import { EXTENSION_SIZE_CLASSES, sizeClassName } from '../../../ts/field/extension-constants.js';
import { WORD_SIZE_CLASSES } from '../../../ts/field/prime-class.js';
import { PRIME_SIZE_CLASSES } from '../../../ts/field/prime-constants.js';
import { binary, generalBinaryField, tunedBinaryField } from '../binary.js';
import { extension, generalExtensionField, tunedExtensionField, wordField } from '../extension.js';
import { JACOBIAN, LOPEZ_DAHAB } from '../groups.js';
import { usualMethods, wholeModules } from '../module.js';
import type { ModuleList, ModuleSpec, Representation, WholeKernels } from '../module.js';
import { namedCurve } from '../named-curves.js';
import { generalPrimeField, prime, tunedPrimeField } from '../prime.js';
import { anyPrimeField } from './any-prime.js';
import { MULTIPLY_LOOPS, PROTOCOL_LOOPS, timedCurveModule } from './harness.js';

/**
 * Add a field here, in the notation of `fieldcurve race`, to give it tuned kernels. Then run `npm run build:wasm --
 * lab-race`.
 */
const MORE_FIELDS: readonly string[] = [];

function raced(name: string, field: Representation): ModuleSpec {
  const { sources = [], defines } = usualMethods(field);
  const loops = [...MULTIPLY_LOOPS, ...PROTOCOL_LOOPS, 'lab/race/tables.c'];
  return timedCurveModule(name, field, field.header.includes('binary') ? LOPEZ_DAHAB : JACOBIAN, {
    sources: [...sources.filter((source) => source !== 'exports/tables.c'), ...loops],
    // Every field gets the same table width, so that fixed-base multiplication takes the same number of additions per
    // bit. The stack is sized for the largest field.
    defines: { ...defines, BASE_TABLE_WIDTH: 5, STACK_BYTES: 65536 },
  });
}

const isField = (field: FieldDefinition) => (other: FieldDefinition) => fieldIdentity(other) === fieldIdentity(field);

const SHIPPED = [prime, binary, extension].flatMap(({ curves = {} }) => Object.keys(curves).map(namedCurve));

function tunedKernelsOf(field: FieldDefinition): WholeKernels {
  if (field.kind === 'extension') return tunedExtensionField(field);
  if (field.kind === 'binary') return tunedBinaryField(field.polynomial);
  const curve = SHIPPED.find((one) => isField(field)(one.field));
  return curve ? tunedPrimeField(curve.name) : anyPrimeField(field.p);
}

const tunedModules = (frame: string) => (field: FieldDefinition) =>
  wholeModules(tunedName(frame, field), tunedKernelsOf(field), raced);

const OTHERS = [...SHIPPED.map(({ field }) => field), ...MORE_FIELDS.map(parseField)].filter(
  (field, place, all) => all.findIndex(isField(field)) === place && !SIZED_FIELDS.some(isField(field)),
);

export const race: ModuleList = {
  modules: [
    ...SIZED_FIELDS.flatMap(tunedModules('lab-sizes')),
    ...OTHERS.flatMap(tunedModules('lab-race')),
    ...WORD_SIZE_CLASSES.flatMap((size) => wholeModules(`lab-race-prime-${size.bits}`, wordField(size), raced)),
    ...PRIME_SIZE_CLASSES.flatMap((size) =>
      wholeModules(`lab-race-prime-${size.bits}`, generalPrimeField(size), raced),
    ),
    ...BINARY_SIZE_CLASSES.flatMap((bits) => wholeModules(`lab-race-binary-${bits}`, generalBinaryField(bits), raced)),
    ...EXTENSION_SIZE_CLASSES.filter(({ pBits }) => pBits > 16).flatMap((size) =>
      wholeModules(`lab-race-${sizeClassName(size)}`, generalExtensionField(size), raced),
    ),
  ],
};
