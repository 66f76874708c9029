// The items of a batch. Any of them may be a getter or a proxy that reuses a buffer, resizes one or calls the library.
import { requireArray } from '../runtime/arguments.js';
import { requireBytes } from '../runtime/bytes.js';
import { wrongType } from '../runtime/error.js';
import { pooledCopy } from '../runtime/pool.js';

/** Makes a copy for internal use only, as it may share a pooled buffer. Up to 64 bytes, a plain copy is as quick. */
export const privateCopy = (bytes: Uint8Array): Uint8Array =>
  bytes.length > 64 && bytes.length <= 256 ? pooledCopy(bytes) : bytes.slice();

/**
 * Calls `read` on each item in turn, with a prefix `where` for the argument names in errors. The signature and the key
 * are passed as copies. The message is the caller's own array and is fetched last, so `read` must hash or copy it
 * before it returns. `isPoint` recognises the keys that are points, which need no copy.
 */
export function readItems<T>(
  items: unknown,
  read: (values: readonly [signature: Uint8Array, message: unknown, publicKey: unknown], where: string) => T,
  isPoint?: (publicKey: unknown) => unknown,
): T[] {
  return Array.from(requireArray(items, 'items'), (item, i) => {
    if (typeof item !== 'object' || item === null) {
      throw wrongType(`items[${i}]`, 'an object with signature, message and publicKey', item);
    }
    const members = item as Record<string, unknown>;
    const where = `items[${i}].`;
    const signature = privateCopy(requireBytes(members.signature, `${where}signature`));
    const { publicKey } = members;
    const key = isPoint?.(publicKey) ? publicKey : privateCopy(requireBytes(publicKey, `${where}publicKey`));
    return read([signature, members.message, key], where);
  });
}

/** Groups the items whose public keys have the same bytes. */
export function groupedByKey<T extends { readonly key: Uint8Array }>(items: readonly (T | undefined)[]): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    if (!item) continue;
    const name = Reflect.apply(String.fromCharCode, undefined, item.key) as string;
    const group = groups.get(name);
    if (group) group.push(item);
    else groups.set(name, [item]);
  }
  return [...groups.values()];
}
