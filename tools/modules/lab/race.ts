// The modules of `race` and `sizes`: every kernel under the library's plain methods, with the timed loops.
import { tunedName } from '../../../bench/experiments/race/tuned.js';
import { FIELDS } from '../../../bench/experiments/sizes/fields.js';
import { parseField } from '../../../bench/notation/fields.js';
import { BINARY_SIZE_CLASSES } from '../../../ts/field/binary-constants.js';
import { fieldIdentity, type FieldDefinition } from '../../../ts/field/definition.js';
import { EXTENSION_SIZE_CLASSES } from '../../../ts/field/extension-constants.js';
import { PRIME_SIZE_CLASSES } from '../../../ts/field/prime-constants.js';
import { binary, generalBinaryField, relaxedFormOf, tunedBinaryField } from '../binary.js';
import { extension, generalExtensionField, tunedExtensionField } from '../extension.js';
import { floatRepresentation } from '../float.js';
import { JACOBIAN, LOPEZ_DAHAB } from '../groups.js';
import { usualMethods, type ModuleList, type ModuleSpec, type Representation } from '../module.js';
import { namedCurve } from '../named-curves.js';
import { prime, primeRepresentation, tunedPrimeField, wholeModules } from '../prime.js';
import { anyPrimeField } from './any-prime.js';
import { MULTIPLY_LOOPS, PROTOCOL_LOOPS, timedCurveModule } from './harness.js';

/** More fields to give kernels of their own, as `fieldcurve race` reads them. Then: npm run build:wasm -- lab-race */
const MORE_FIELDS: readonly string[] = [];

function raced(name: string, field: Representation): ModuleSpec {
  const { sources = [], defines } = usualMethods(field);
  const loops = [...MULTIPLY_LOOPS, ...PROTOCOL_LOOPS, 'lab/race/tables.c'];
  return timedCurveModule(name, field, field.header.includes('binary') ? LOPEZ_DAHAB : JACOBIAN, {
    sources: [...sources.filter((source) => source !== 'exports/tables.c'), ...loops],
    // One width, so that every field's fixed base takes as many additions for a bit. The stack suits the largest.
    defines: { ...defines, BASE_TABLE_WIDTH: 5, STACK_BYTES: 65536 },
  });
}

const isField = (field: FieldDefinition) => (other: FieldDefinition) => fieldIdentity(other) === fieldIdentity(field);

const SHIPPED = [prime, binary, extension].flatMap(({ curves = {} }) => Object.keys(curves).map(namedCurve));

function tunedModules(frame: string, field: FieldDefinition): ModuleSpec[] {
  const name = tunedName(frame, field);
  if (field.kind === 'extension') {
    // As for primes, the 'simd' module multiplies as the scalar one does, and scans its tables in vectors.
    const { scalar } = tunedExtensionField(field);
    return [raced(`${name}-simd`, { ...scalar, requires: 'simd', simdOnlyIn: 'multiply/scan.c' }), raced(name, scalar)];
  }
  if (field.kind === 'binary') {
    const { scalar, simd } = tunedBinaryField(field.polynomial);
    return [relaxedFormOf(raced(`${name}-simd`, simd)), raced(`${name}-simd`, simd), raced(name, scalar)];
  }
  const curve = SHIPPED.find((one) => isField(field)(one.field));
  return wholeModules(name, curve ? tunedPrimeField(curve.name) : anyPrimeField(field.p), raced);
}

const SIZED = Object.values(FIELDS).flat();
const OTHERS = [...SHIPPED.map(({ field }) => field), ...MORE_FIELDS.map(parseField)].filter(
  (field, place, all) => all.findIndex(isField(field)) === place && !SIZED.some(isField(field)),
);

export const race: ModuleList = {
  modules: [
    ...SIZED.flatMap((field) => tunedModules('lab-sizes', field)),
    ...OTHERS.flatMap((field) => tunedModules('lab-race', field)),
    ...PRIME_SIZE_CLASSES.flatMap((size) => [
      raced(`lab-race-prime-${size.bits}-fma`, floatRepresentation('montgomery', size.fma, size)),
      raced(`lab-race-prime-${size.bits}-wide`, primeRepresentation('montgomery', size.wide, size)),
      raced(`lab-race-prime-${size.bits}`, primeRepresentation('montgomery', size.scalar, size)),
    ]),
    ...BINARY_SIZE_CLASSES.flatMap((bits) => [
      raced(`lab-race-binary-${bits}-simd`, generalBinaryField(bits).simd),
      raced(`lab-race-binary-${bits}`, generalBinaryField(bits).scalar),
    ]),
    ...EXTENSION_SIZE_CLASSES.filter(({ pBits }) => pBits > 16).map((size) =>
      raced(`lab-race-extension-${size.pBits}x${size.capacity}`, generalExtensionField(size, false)),
    ),
  ],
};
