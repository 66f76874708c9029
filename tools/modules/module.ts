// Describes a module: a field, a group and some protocols, given as a list of C sources and the definitions of a
// generated header.
import type { FieldDefinition } from '../../ts/field/definition.js';
import { BEST_FIRST, KINDS, moduleName, type Kind } from '../../ts/field/kinds.js';
import type { KernelName } from '../../ts/runtime/features.js';
import { joined, type Defines, type Part } from './part.js';
import { PROTOCOLS, SEC1, VECTORS, type ProtocolName } from './protocols.js';

export interface ModuleSpec {
  /** Its key in a file of wasm/built. `frameOf` says which file. */
  readonly name: string;
  /** Relative to wasm/. */
  readonly sources: readonly string[];
  readonly defines: Defines;
  /** More definitions, for one source each. */
  readonly sourceDefines?: Readonly<Record<string, Defines>>;
  readonly requires: KernelName;
  /** Whether a 'simd' module also needs the relaxed swizzle. */
  readonly relaxed?: boolean;
  /** The one source that may use SIMD, where the rest should compile as in the scalar module. */
  readonly simdOnlyIn?: string;
  /** The one field that a tuned module serves. */
  readonly definition?: FieldDefinition;
  /** The protocols that it has, if it was made by `curveModule`. */
  readonly protocols?: readonly ProtocolName[];
  /** Set on a module with several lanes, which serves only vectors. */
  readonly only?: 'vectors';
}

/** One implementation of field/field.h, at one size. */
export interface Representation extends Required<Part> {
  readonly header: string;
  readonly requires: KernelName;
  readonly simdOnlyIn?: string;
  readonly lanes: number;
  /** The most bits in an element's integer. */
  readonly bits: number;
  /** Even, and enough for every element and for the order of any curve that the module serves. */
  readonly numberWords: number;
  /** A tuned kernel names its field here, and puts its context among the defines as FIELD_CONSTANTS. */
  readonly definition?: FieldDefinition;
}

/** A field's kernels of one lane, by their kind. */
export type WholeKernels = Partial<Readonly<Record<Kind, Representation>>> & { readonly scalar: Representation };

/** Makes a module for each of the kernels, best first. */
export const wholeModules = (
  name: string,
  kernels: WholeKernels,
  make: (name: string, field: Representation) => ModuleSpec,
): ModuleSpec[] =>
  BEST_FIRST.flatMap((kind) =>
    kernels[kind] ? { ...make(moduleName(name, kind), kernels[kind]), ...KINDS[kind] } : [],
  );

/** The same kernel, with SIMD used only to scan tables. That makes the scans twice as fast. */
export const withVectorScan = (field: Representation, requires: KernelName = 'simd'): Representation => ({
  ...field,
  requires,
  simdOnlyIn: 'multiply/scan.c',
});

/** The size of a prime field's kernel. The kernel is tuned if `p` is given. */
export interface FieldSize {
  readonly bits: number;
  readonly numberWords: number;
  readonly p?: bigint;
}

/** One implementation of group/group.h. */
export interface GroupLaw extends Part {
  /** The header with its `point`, `affine` and `table_entry`. */
  readonly types: string;
  /** What `curveModule` adds for this group: the encoding of points, and a way to add many of them at once. */
  readonly library?: Part;
}

export const numberWordsFor = (bits: number): number => 2 * Math.ceil(bits / 64);

/** The field's operations, as `createField` needs them, and whatever is added. */
export function fieldModule(name: string, field: Representation, additions?: Part): ModuleSpec {
  const common: Part = {
    sources: ['base/number.c', 'field/derived.c', 'exports/layout.c', 'exports/vector.c'],
    defines: {
      FIELD_REPRESENTATION: `"${field.header}"`,
      FIELD_LANES: field.lanes,
      FIELD_BITS: field.bits,
      NUMBER_WORDS: field.numberWords,
      // The stack lies first in memory, so an overflow traps. It is wiped after every call on a secret.
      STACK_BYTES: field.lanes > 1 ? 65536 : field.bits > 256 ? 32768 : 16384,
    },
  };
  const { requires, simdOnlyIn, definition, lanes } = field;
  const parts = joined(common, lanes === 1 ? { sources: ['field/power.c'] } : {}, field, additions);
  return { name, requires, simdOnlyIn, definition, only: lanes > 1 ? 'vectors' : undefined, ...parts };
}

/** A group, with arithmetic modulo its order and the `curve_setup` export. */
export const groupPart = (group: GroupLaw): Part =>
  joined(group, {
    sources: ['base/invert.c', 'modn/modn.c', 'exports/setup.c'],
    defines: { GROUP_TYPES: `"${group.types}"` },
  });

const inMultiply = (...names: string[]): string[] => names.map((name) => `multiply/${name}.c`);

/** The methods behind multiply/multiply.h, unless a module's additions name others. */
export function usualMethods({ bits, definition }: Representation): Part {
  return {
    sources: [
      ...inMultiply('odd_digits', 'base_multiples'),
      'exports/tables.c',
      ...inMultiply('scan', 'binary_method', 'tiny', 'fixed_window', 'fixed_base', 'naf', 'interleaved_naf'),
    ],
    defines: {
      FIXED_BASE_METHOD: 'multiply_fixed_base',
      VARIABLE_BASE_METHOD: 'multiply_fixed_window',
      PUBLIC_VARIABLE_BASE_METHOD: 'multiply_naf_point_var',
      SIMULTANEOUS_METHOD: 'multiply_naf_double_var',
      // A table's width is limited, because two fixed-base tables must fit in a megabyte. General modules get narrower
      // ones, because a custom curve's table is copied in whenever the module switches curves.
      BASE_TABLE_WIDTH: definition ? 6 : 5,
      POINT_TABLE_WIDTH: definition && bits < 512 ? 6 : 5,
      LEAST_WORKSPACE: 65536,
    },
  };
}

/** A module for a whole curve, with every export of the given protocols. */
export function curveModule(
  name: string,
  field: Representation,
  group: GroupLaw,
  protocols: readonly ProtocolName[],
  additions?: Part,
): ModuleSpec {
  // Only a `Curve` exposes its field to callers, so only its modules need the calls on vectors.
  const parts = [groupPart(group), group.library, usualMethods(field), protocols === SEC1 ? VECTORS : undefined];
  const whole = joined(...parts, ...protocols.map((protocol) => PROTOCOLS[protocol]), additions);
  return { ...fieldModule(name, field, whole), protocols };
}

/** A kernel of several lanes, which serves vectors alone. */
export const lanesModule = (name: string, field: Representation): ModuleSpec =>
  fieldModule(`${name}-lanes`, field, VECTORS);

/** One family's or one experiment's share of the module list. */
export interface ModuleList {
  readonly modules: readonly ModuleSpec[];
  /** By its name in curves/*.json, a curve's own modules, best first. Any other curve runs on the general ones. */
  readonly curves?: Readonly<Record<string, readonly ModuleSpec[]>>;
}
