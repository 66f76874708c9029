import { unsupported } from './errors.js';
import type { StoredKey } from './types.js';

/**
 * A key that cannot be read, such as an encrypted one. It has no type, and reading it throws an error that says `what`.
 */
export const sealedKey = (what: string): StoredKey => ({
  type: '',
  read() {
    throw unsupported(what);
  },
});

export const ENCRYPTED = 'an encrypted key. Decrypt it first, as with `openssl pkey`';
