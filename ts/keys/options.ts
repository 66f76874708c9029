// The options of the key readers.
import { requireChoice, requireMembers } from '../runtime/arguments.js';
import { readKid } from './choose.js';
import { ENCODINGS, type Encoding } from './types.js';

export function readImportOptions(options: unknown = {}): { kid?: string; encoding?: Encoding } {
  const { kid, encoding } = requireMembers(options, 'options', ['kid', 'encoding']);
  return {
    kid: readKid(kid),
    encoding: encoding === undefined ? undefined : requireChoice(encoding, 'encoding', ENCODINGS),
  };
}
