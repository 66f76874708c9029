// Browsers may clear a site's storage when the disk is short, unless they have agreed not to.

import { signal } from '@preact/signals';

/** Absent on plain HTTP. */
const manager = (navigator as Partial<Navigator>).storage;

export const persistent = signal(false);
void manager?.persisted().then((agreed) => (persistent.value = agreed));

export function askToPersist(): void {
  void manager?.persist().then((agreed) => (persistent.value = agreed));
}
