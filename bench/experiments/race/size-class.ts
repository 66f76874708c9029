import { BINARY_SIZE_CLASSES } from '../../../ts/field/binary-constants.js';
import type { FieldDefinition } from '../../../ts/field/definition.js';
import { EXTENSION_SIZE_CLASSES } from '../../../ts/field/extension-constants.js';
import { PRIME_SIZE_CLASSES } from '../../../ts/field/prime-constants.js';
import { bitLength } from '../../../ts/runtime/integers.js';
import { known } from '../../known.js';

/** The smallest general kernel that holds a field: its module's name, and the most bits that it takes. */
export function sizeClassOf(field: FieldDefinition): { name: string; bits: number } {
  if (field.kind === 'binary') {
    const bits = known(BINARY_SIZE_CLASSES.find((size) => field.polynomial[0] <= size));
    return { name: `binary-${bits}`, bits };
  }
  const length = bitLength(field.p);
  if (field.kind === 'prime') {
    const { bits } = known(PRIME_SIZE_CLASSES.find((size) => length <= size.bits));
    return { name: `prime-${bits}`, bits };
  }
  const { pBits, capacity, bits } = known(
    EXTENSION_SIZE_CLASSES.find((size) => length <= size.pBits && field.m <= size.capacity),
  );
  return { name: `extension-${pBits}x${capacity}`, bits };
}
