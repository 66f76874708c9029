// What the modules of FourQ and GLS254 share.
import { readFileSync } from 'node:fs';
import { toDigits } from '../../../../ts/runtime/integers.js';
import type { ModuleSpec } from '../../module.js';

export interface StudyModules {
  /** The scalar kernel's module is last. */
  readonly modules: readonly ModuleSpec[];
  /** Defines that rename the scalar module's product, square and inverse to `uncounted_fe_…`. */
  readonly uncounted: ModuleSpec['sourceDefines'];
}

interface Lattice {
  readonly basis: readonly (readonly string[])[];
  readonly rounding: readonly string[];
}

export const CONSTANTS = JSON.parse(readFileSync(new URL('constants.json', import.meta.url), 'utf8')) as {
  fourq: Lattice & { offset: readonly string[]; constants: Readonly<Record<string, readonly string[]>> };
  gls254: Lattice;
};

export const signedHex = (text: string): bigint => (text[0] === '-' ? -signedHex(text.slice(1)) : BigInt(`0x${text}`));

export const NUMBER_WORDS = 8;

/** C `number`s one after the other, in two's complement. */
export const numbers = (...values: readonly bigint[]): number[] =>
  values.flatMap((value) => toDigits(value, NUMBER_WORDS));
