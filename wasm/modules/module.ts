// What a module is: a choice of source files, and the definitions of its generated header.
import type { FieldDefinition } from '../../ts/field/definition.js';
import type { Constants } from '../../ts/field/kernel.js';
import { HASH_DEFINES } from './hash.js';

/** A number, C text, or a struct's initialiser. */
export type Defines = Readonly<Record<string, number | string | Constants>>;

export interface ModuleSpec {
  /** Built as wasm/built/NAME.wasm and imported as `#wasm/NAME`. */
  readonly name: string;
  /** Relative to wasm/. */
  readonly sources: readonly string[];
  readonly defines: Defines;
  readonly simd: boolean;
  /** The one field that a tuned module serves. */
  readonly definition?: FieldDefinition;
  /** Calls to each go to `__wrap_NAME`, which reaches the function itself as `__real_NAME`. */
  readonly wrapped?: readonly string[];
}

/** One implementation of field/field.h, at one size. */
export interface Representation {
  readonly header: string;
  readonly sources: readonly string[];
  readonly simd: boolean;
  readonly lanes: number;
  /** The most bits in an element's integer. */
  readonly bits: number;
  /** Even, and enough for every element and for the order of any curve that the module serves. */
  readonly numberWords: number;
  /** A tuned kernel names its field here, and puts its context among the defines as FIELD_CONSTANTS. */
  readonly definition?: FieldDefinition;
  readonly defines: Defines;
}

export interface Additions {
  readonly sources?: readonly string[];
  readonly defines?: Defines;
}

export const numberWordsFor = (bits: number): number => 2 * Math.ceil(bits / 64);

/** The field's operations, as `createField` needs them, and whatever is added. Unused code is dropped at the link. */
export function fieldModule(
  name: string,
  field: Representation,
  { sources = [], defines }: Additions = {},
): ModuleSpec {
  const common = ['base/number.c', 'field/derived.c', 'exports/layout.c', 'exports/vector.c'];
  return {
    name,
    simd: field.simd,
    definition: field.definition,
    sources: [...new Set([...common, ...(field.lanes === 1 ? ['field/power.c'] : []), ...field.sources, ...sources])],
    defines: {
      FIELD_REPRESENTATION: `"${field.header}"`,
      FIELD_LANES: field.lanes,
      FIELD_BITS: field.bits,
      NUMBER_WORDS: field.numberWords,
      // The stack lies first in memory, so an overflow traps. It is wiped after every call on a secret.
      STACK_BYTES: field.lanes > 1 ? 65536 : field.bits > 256 ? 32768 : 16384,
      ...field.defines,
      ...defines,
    },
  };
}

/** Any group law, with the scalars and the `curve_setup` export. */
export const GROUP_SOURCES = ['base/invert.c', 'scalar/scalar.c', 'curve/complete.c', 'exports/setup.c'];

export const JACOBIAN = ['curve/weierstrass.c', 'curve/jacobian.c'];

const TABLE_SOURCES = ['multiply/odd_digits.c', 'multiply/base_multiples.c', 'exports/tables.c'];

const inFolder = (folder: string, ...names: string[]): string[] => names.map((name) => `${folder}/${name}.c`);

/** A whole curve: every call of the public API. `groupLaw` implements curve/equation.h and curve/group.h. */
export function curveModule(
  name: string,
  field: Representation,
  groupLaw: readonly string[],
  { sources = [], defines }: Additions = {},
): ModuleSpec {
  const tuned = 'FIELD_CONSTANTS' in field.defines;
  return fieldModule(name, field, {
    sources: [
      ...GROUP_SOURCES,
      ...groupLaw,
      ...TABLE_SOURCES,
      ...inFolder('multiply', 'binary_method', 'tiny', 'fixed_window', 'fixed_base', 'naf', 'interleaved_naf'),
      ...inFolder('hash', 'hash', 'sha1', 'sha2'),
      ...inFolder('protocol', 'rfc6979', 'ecdsa', 'agreement', 'encoding'),
      ...inFolder('exports', 'points', 'agree', 'message', 'sign', 'verify'),
      ...sources,
    ],
    // Two fixed-base tables have to fit in a megabyte, and a custom curve's is copied whenever the curve changes.
    defines: {
      BASE_TABLE_WIDTH: tuned ? 6 : 5,
      POINT_TABLE_WIDTH: tuned && field.bits < 512 ? 6 : 5,
      ...HASH_DEFINES,
      ...defines,
    },
  });
}

/** Vectors, and the multiplications of `verifyMany` on four lanes. Its numbers are as wide as its curve module's. */
export function batchModule(
  name: string,
  field: Representation,
  { sources = [], defines }: Additions = {},
): ModuleSpec {
  return fieldModule(name, field, {
    sources: [
      ...GROUP_SOURCES,
      ...JACOBIAN,
      ...TABLE_SOURCES,
      'multiply/interleaved_lanes.c',
      'exports/lanes.c',
      ...sources,
    ],
    defines,
  });
}

/** The modules that a named curve ships, by name. A curve that is in no such list runs on the general ones. */
export interface TunedCurve {
  readonly scalar: string;
  readonly simd?: string;
  readonly lanes?: string;
}

/** One family's or one experiment's share of the module list. */
export interface ModuleList {
  readonly modules: readonly ModuleSpec[];
  /** By the curve's name in curves/*.json. */
  readonly curves?: Readonly<Record<string, TunedCurve>>;
}
