import type { Constants } from '../../ts/field/kernel.js';

/** A number, C text, or a struct's initialiser. */
export type Defines = Readonly<Record<string, number | string | Constants>>;

/** Some of a module's sources and definitions. The linker drops any code that is not used. */
export interface Part {
  readonly sources?: readonly string[];
  readonly defines?: Defines;
}

/** Where two parts define one name, the later wins. */
export const joined = (...parts: readonly (Part | undefined)[]): Required<Part> => ({
  sources: [...new Set(parts.flatMap((part) => part?.sources ?? []))],
  defines: Object.fromEntries(parts.flatMap((part) => Object.entries(part?.defines ?? {}))),
});
