import { FieldcurveError } from './error.js';

/** A module's bytes as text (wasm/build/inline.ts), a function that reads them, or the compiled module. */
export type WasmSource = string | object;

/** How many byte values are written as one character. The rest take two. */
export const SHORT_CODES = 86;
/** The lowest character used. The 91 from here to `~`, less the backslash, need no escape in a string. */
const FIRST_CHARACTER = 35;
export const CHARACTERS = 91;

/**
 * The text starts with all 256 byte values in hex, commonest first, and goes on with each byte's rank among them.
 * Unlike base64, this keeps repeated bytes as repeated text, so it compresses nearly as well as the binary.
 */
export function decodeModule(text: string): Uint8Array<ArrayBuffer> {
  const byRank = Array.from({ length: 256 }, (_, rank) => parseInt(text.slice(2 * rank, 2 * rank + 2), 16));
  const bytes = new Uint8Array(text.length);
  let length = 0;
  let pending = 0;
  for (let i = 512; i < text.length; i++) {
    const character = text.charCodeAt(i);
    const code = character - FIRST_CHARACTER - Number(character > 92);
    if (pending === 0 && code >= SHORT_CODES) {
      pending = SHORT_CODES + (code - SHORT_CODES) * CHARACTERS;
    } else {
      bytes[length++] = byRank[pending + code];
      pending = 0;
    }
  }
  return bytes.subarray(0, length);
}

export function compile(source: WasmSource): WebAssembly.Module {
  if (typeof WebAssembly !== 'object') {
    const advice = 'Turn it on (lockdown modes and --jitless turn it off), or use an engine that has it.';
    throw new FieldcurveError('NO_WEBASSEMBLY', `fieldcurve needs WebAssembly, which is missing here. ${advice}`);
  }
  if (typeof source === 'object') return source;
  const bytes = typeof source === 'string' ? decodeModule(source) : (source as () => Uint8Array<ArrayBuffer>)();
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    const advice = "Under a Content Security Policy, add 'wasm-unsafe-eval' to script-src.";
    throw new FieldcurveError('NO_WEBASSEMBLY', `This engine refused to compile WebAssembly. ${advice}`, { cause });
  }
}

// A module with one function, which has a local of type v128.
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];
let simd: boolean | undefined;

export function hasSimd(): boolean {
  return (simd ??= typeof WebAssembly === 'object' && WebAssembly.validate(new Uint8Array(SIMD_PROBE)));
}
