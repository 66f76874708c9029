// The general kernels of a prime's size class. This file imports no module, so a bundle can hold one class alone.
import type { WasmSource } from '../runtime/compile.js';
import { bitLength } from '../runtime/integers.js';
import type { PrimeDefinition } from './definition.js';
import { extensionConstants, type ExtensionSizeClass } from './extension-constants.js';
import { floatConstants } from './float-constants.js';
import type { Constants, Kernels } from './kernel.js';
import { kernelsNamed, withLanes, type Kind } from './kinds.js';
import { PRIME_SIZE_CLASSES, primeConstants, type PrimeSizeClass } from './prime-constants.js';

/** A prime that fits a word runs on an extension's kernel, with one coefficient. */
export const WORD_SIZE_CLASSES: readonly ExtensionSizeClass[] = [
  { pBits: 32, capacity: 1, radixBits: 32, bits: 32, numberWords: 2 },
  { pBits: 64, capacity: 1, radixBits: 64, bits: 64, numberWords: 4 },
];

/** Gives the smallest size class that holds p. */
export const primeSizeClassOf = (p: bigint): ExtensionSizeClass | PrimeSizeClass =>
  [...WORD_SIZE_CLASSES, ...PRIME_SIZE_CLASSES].filter(({ bits }) => bitLength(p) <= bits)[0];

export function generalPrimeConstants(p: bigint, size: ExtensionSizeClass | PrimeSizeClass, kind: Kind): Constants {
  if ('pBits' in size) return extensionConstants({ kind: 'extension', p, m: 1, omega: 1n }, size);
  if (kind === 'fma') return floatConstants(p, size.fma, size.numberWords);
  return primeConstants(p, kind === 'wide' ? size.wide : size.scalar, size.numberWords);
}

/** For a prime that is already checked, and `modules` that include those of its size class. */
export function primeKernelsIn(modules: Readonly<Record<string, WasmSource>>, { p }: PrimeDefinition): Kernels {
  const size = primeSizeClassOf(p);
  const name = `prime-${size.bits}`;
  const constantsOn = (kind: Kind) => () => generalPrimeConstants(p, size, kind);
  const whole = kernelsNamed(modules, name, constantsOn);
  const wasm = modules[`${name}-lanes`] as WasmSource | undefined;
  return wasm ? withLanes({ requires: 'simd', only: 'vectors', wasm, constants: constantsOn('simd') }, whole) : whole;
}
