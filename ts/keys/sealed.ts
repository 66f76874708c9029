import { unsupported } from './errors.js';
import type { StoredKey } from './types.js';

/** A key whose type cannot be seen. */
export const sealedKey = (what: string): StoredKey => ({
  type: '',
  read() {
    throw unsupported(what);
  },
});

export const ENCRYPTED = 'an encrypted key. Decrypt it first, as with `openssl pkey`';
