import { FieldcurveError } from './error.js';
import { RANKS_LENGTH, applyDifference, bytesFromCodes } from './inlined.js';

/**
 * A module's bytes as text (wasm/build/inline.ts), the texts of another module and of the difference from it, a
 * function that reads the bytes, or the compiled module.
 */
export type WasmSource = string | object;

function bytesOf(source: WasmSource): Uint8Array<ArrayBuffer> {
  if (typeof source === 'function') return (source as () => Uint8Array<ArrayBuffer>)();
  const [text, difference] = [source].flat() as [string, string?];
  const base = bytesFromCodes(text, text.slice(RANKS_LENGTH));
  return difference ? applyDifference(base, bytesFromCodes(text, difference)) : base;
}

/** Engines have no error type for a policy's refusal, but each names the policy or its keyword. */
const POLICY = /Content.Security|CSP|unsafe-eval|disallowed by embedder/i;

/** Older WebKit applies a policy only when it instantiates, so either step can meet any of these. */
function refusal(step: string, cause: unknown): FieldcurveError {
  const said = cause instanceof Error ? cause.message : String(cause);
  let fault = `This engine could not ${step} fieldcurve's WebAssembly. It said: ${said}`;
  if (POLICY.test(said)) {
    fault = `This engine refused to ${step} WebAssembly. Under a Content Security Policy, add 'wasm-unsafe-eval' to script-src.`;
  } else if (/memory|allocat/i.test(said)) {
    fault = `This engine has no memory to ${step} WebAssembly. An instance reserves gigabytes of address space, which a limit such as ulimit -v forbids.`;
  }
  return new FieldcurveError('NO_WEBASSEMBLY', fault, { cause });
}

export function compile(source: WasmSource): WebAssembly.Module {
  if (typeof WebAssembly !== 'object') {
    const advice = 'Turn it on (lockdown modes and --jitless turn it off), or use an engine that has it.';
    throw new FieldcurveError('NO_WEBASSEMBLY', `fieldcurve needs WebAssembly, which is missing here. ${advice}`);
  }
  if (typeof source === 'object' && !Array.isArray(source)) return source;
  const bytes = bytesOf(source);
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    throw refusal('compile', cause);
  }
}

export function instantiate(module: WebAssembly.Module): WebAssembly.Instance {
  try {
    return new WebAssembly.Instance(module);
  } catch (cause) {
    throw refusal('start', cause);
  }
}
