// Engines keep a typed array of over 64 bytes off their heap, and making one takes longer than adding two points. So
// the library's own short arrays share their memory, as Node's buffers do. None of these may ever reach a caller.

/** Small, because one array that lives on keeps its whole pool. */
const POOL_BYTES = 4096;

let pool: ArrayBuffer;
let used = POOL_BYTES;

/** Of at most `POOL_BYTES`. */
export function pooledCopy(bytes: Uint8Array): Uint8Array {
  if (used + bytes.length > POOL_BYTES) [pool, used] = [new ArrayBuffer(POOL_BYTES), 0];
  const copy = new Uint8Array(pool, used, bytes.length);
  used += bytes.length;
  copy.set(bytes);
  return copy;
}
