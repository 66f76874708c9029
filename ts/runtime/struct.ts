import { STRUCTS, type Struct, type StructName } from './binding.js';
import { toDigits } from './integers.js';

/** Lays out a struct of binding.ts as 32-bit words, for a module whose C `number` has `numberWords` of them. */
export function structWords<Name extends StructName>(name: Name, value: Struct<Name>, numberWords: number): number[] {
  return Object.entries<string>(STRUCTS[name]).flatMap(([member, type]) => {
    const part = (value as Record<string, unknown>)[member];
    if (type === 'word') return part as number;
    if (type === 'number') return toDigits(part as bigint, numberWords);
    return structWords(type as StructName, part as never, numberWords);
  });
}
