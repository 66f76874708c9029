// The options of the key readers.
import { requireChoice, requireMembers } from '../runtime/arguments.js';
import { readKid } from './choose.js';
import { ENCODINGS, type Encoding } from './types.js';

export function optionsOf<Name extends string>(
  options: unknown,
  allowed: readonly Name[],
): Partial<Record<Name, unknown>> {
  // `files.map(curve.importPublicKey)` passes an index.
  return options === undefined || typeof options === 'number' ? {} : requireMembers(options, 'options', allowed);
}

export function readImportOptions(options: unknown): { kid?: string; encoding?: Encoding } {
  const { kid, encoding } = optionsOf(options, ['kid', 'encoding']);
  return {
    kid: readKid(kid),
    encoding: encoding === undefined ? undefined : requireChoice(encoding, 'encoding', ENCODINGS),
  };
}
