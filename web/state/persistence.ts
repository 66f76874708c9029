// Browsers may clear a site's storage when the disk is short, unless they have agreed not to.

import { Store } from './store.js';

/** Absent on plain HTTP. */
const manager = (navigator as Partial<Navigator>).storage;

export const persistent = new Store(false);
void manager?.persisted().then((agreed) => persistent.set(agreed));

export function askToPersist(): void {
  void manager?.persist().then((agreed) => persistent.set(agreed));
}
