// Reads the arguments that all of SubtleCrypto's methods share.
import { contentsOf, type KeyContents } from './key.js';

/** Gives `undefined` for a call that is not well formed, or not on one of our curves. */
export type Operation = (...values: unknown[]) => unknown;

export const memberOf = (value: unknown, name: string): unknown => (Object(value) as Record<string, unknown>)[name];

export const nameOf = (algorithm: unknown): string =>
  String(typeof algorithm === 'object' ? memberOf(algorithm, 'name') : algorithm).toUpperCase();

/** The key's contents, if this stand-in made it, it is for this algorithm, and it allows this usage. */
export function keyFor(usage: KeyUsage, algorithm: unknown, value: unknown): KeyContents | undefined {
  const key = contentsOf(value);
  return key?.usages.includes(usage) && key.name === nameOf(algorithm) ? key : undefined;
}
