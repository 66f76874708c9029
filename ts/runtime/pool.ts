// Engines allocate a typed array of over 64 bytes outside their heap, which takes longer than adding two points. So the
// library's own short arrays are cut from shared buffers, as Node's `Buffer`s are. Never give such an array to a
// caller, who could read its neighbours through its `buffer`.

/** Kept small, because a single live array stops its whole buffer from being collected. */
const POOL_BYTES = 4096;

let pool: ArrayBuffer;
let used = POOL_BYTES;

/** Copies at most `POOL_BYTES` bytes into a shared buffer. */
export function pooledCopy(bytes: Uint8Array): Uint8Array {
  if (used + bytes.length > POOL_BYTES) [pool, used] = [new ArrayBuffer(POOL_BYTES), 0];
  const copy = new Uint8Array(pool, used, bytes.length);
  used += bytes.length;
  copy.set(bytes);
  return copy;
}
