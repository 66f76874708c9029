// Modules as wasm/built holds them. A curve's kernels are mostly the same code, so they are compressed together.
import { base64 } from '@scure/base';
import { decompress } from 'fzstd';

interface Frame {
  /** A Zstandard frame, in base64. */
  readonly zstd: string;
}

export interface PackedModule {
  readonly frame: Frame;
  /** Where the module lies among the frame's unpacked bytes. */
  readonly start: number;
  readonly end: number;
}

const unpacked = new WeakMap<Frame, Uint8Array>();

/**
 * Returns a module's bytes. The first call for a frame decompresses all of its modules, which takes 10 to 25 ms for a
 * curve before the engine has optimised the decoder.
 */
export function unpack({ frame, start, end }: PackedModule): Uint8Array<ArrayBuffer> {
  const bytes = unpacked.get(frame) ?? decompress(base64.decode(frame.zstd));
  unpacked.set(frame, bytes);
  return bytes.slice(start, end);
}
