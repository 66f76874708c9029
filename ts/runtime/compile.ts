import { FieldcurveError } from './error.js';
import { unpack, type PackedModule } from './packed.js';

/** A module's compressed bytes, or a compiled module in the build for edge runtimes, which refuse to compile bytes. */
export type WasmSource = PackedModule | WebAssembly.Module;

const isPacked = (source: WasmSource): source is PackedModule => 'frame' in source;

/**
 * Recognises a refusal by a Content Security Policy. Engines have no error type for it, but each message names the
 * policy or its keyword.
 */
const POLICY = /Content.Security|CSP|unsafe-eval|disallowed by embedder/i;

/**
 * Explains a failure to compile or to instantiate. Both steps test for every cause, because older WebKit applies a
 * Content Security Policy only when it instantiates.
 */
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
  if (!isPacked(source)) return source;
  const bytes = unpack(source);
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
