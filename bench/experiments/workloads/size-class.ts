import { BINARY_SIZE_CLASSES } from '../../../ts/field/binary-constants.js';
import type { FieldDefinition } from '../../../ts/field/definition.js';
import { sizeClassName, sizeClassesOf } from '../../../ts/field/extension-constants.js';
import { primeSizeClassOf } from '../../../ts/field/prime-class.js';
import { known } from '../../known.js';

/** The smallest general kernel that holds a field: its module's name, and the most bits that it takes. */
export function sizeClassOf(field: FieldDefinition): { name: string; bits: number } {
  if (field.kind === 'binary') {
    const bits = known(BINARY_SIZE_CLASSES.find((size) => field.polynomial[0] <= size));
    return { name: `binary-${bits}`, bits };
  }
  if (field.kind === 'prime') {
    const { bits } = primeSizeClassOf(field.p);
    return { name: `prime-${bits}`, bits };
  }
  const [size] = sizeClassesOf(field);
  return { name: sizeClassName(size), bits: size.bits };
}
