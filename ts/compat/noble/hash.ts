// Hashing for the parts of noble's interface that expose it. The library has no public hash functions.
import { hashOf } from '../../curve/message.js';
import { activate } from '../../field/kernel.js';
import type { LibraryCalls } from '../../runtime/binding.js';
import { concatBytes, type Output } from '../../runtime/bytes.js';
import type { WasmSource } from '../../runtime/compile.js';

/**
 * Hashes the joined parts with an algorithm of `Hash`, in any module that can sign. The parts may be secret, so the
 * module's memory and the joined copy are wiped.
 */
export function hashOn(wasm: WasmSource, algorithm: number, ...parts: Uint8Array[]): Output {
  const instance = activate<LibraryCalls>({ wasm });
  const message = concatBytes(...parts);
  const digest = instance.wiping(() => hashOf(instance, message, algorithm));
  message.fill(0);
  return digest;
}
