// Engines keep a typed array of over 64 bytes off their heap, and making one takes longer than adding two points. So
// the library's own short arrays share their memory, as Node's buffers do. None of these may ever reach a caller.

/** Small, because one array that lives on keeps its whole pool. */
const POOL_BYTES = 4096;

let pool = /* @__PURE__ */ new ArrayBuffer(0);
let used = 0;

/** Of the first `length` bytes, which are at most `POOL_BYTES`. */
export function pooledCopy(bytes: Uint8Array, length: number): Uint8Array {
  if (used + length > pool.byteLength) [pool, used] = [new ArrayBuffer(POOL_BYTES), 0];
  const copy = new Uint8Array(pool, used, length);
  used += length;
  copy.set(bytes.subarray(0, length));
  return copy;
}
