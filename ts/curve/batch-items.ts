// The items of a batch. Any of them may be a getter or a proxy that reuses a buffer, resizes one or calls the library.
import { requireArray } from '../runtime/arguments.js';
import { requireBytes } from '../runtime/bytes.js';
import { wrongType } from '../runtime/error.js';
import { pooledCopy } from '../runtime/pool.js';

/** A copy that never reaches the caller. Engines make arrays of up to 64 bytes quickly by themselves. */
export const privateCopy = (bytes: Uint8Array): Uint8Array =>
  bytes.length > 64 && bytes.length <= 256 ? pooledCopy(bytes) : bytes.slice();

/**
 * Calls `read` on each item in turn, with `where` to put before an argument's name in an error. The signature and the
 * key come as copies. The message is the caller's own, and read last: `read` must hash or copy it before it returns.
 * `isPoint` picks out the keys that are not bytes, and need no copy.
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

/** The items under each public key, by its bytes. */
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
