// noble's interface shows some hashes, which the library keeps to itself.
import { hashOf } from '../../curve/message.js';
import { activate } from '../../field/kernel.js';
import type { LibraryCalls } from '../../runtime/binding.js';
import { concatBytes, type Output } from '../../runtime/bytes.js';
import type { WasmSource } from '../../runtime/compile.js';

/** One of `Hash`, by any module that signs. The parts may be secret, so the module and the joined copy are wiped. */
export function hashOn(wasm: WasmSource, algorithm: number, ...parts: Uint8Array[]): Output {
  const instance = activate<LibraryCalls>({ wasm });
  const message = concatBytes(...parts);
  const digest = instance.wiping(() => hashOf(instance, message, algorithm));
  message.fill(0);
  return digest;
}
