import { hasSimd, type WasmSource } from '../runtime/compile.js';
import { instanceOf, type Instance } from '../runtime/instance.js';

export type Backend = 'simd' | 'scalar';

/** A C struct of 32-bit words: its members by name, in the struct's order. */
export type Constants = Readonly<Record<string, number | readonly number[]>>;

/** A module, set up for one field. */
export interface Kernel {
  readonly wasm: WasmSource;
  /** A general module's `field_context`. A tuned one has it compiled in. */
  readonly constants?: () => Constants;
}

export interface Kernels {
  readonly scalar: Kernel;
  /** Does all that `scalar` does, one element at a time, in vector code. */
  readonly simd?: Kernel;
  /** Works on several elements at once: for vectors, and for batches of signatures if it was built with a curve. */
  readonly lanes?: Kernel;
}

/** The kernels that one back end uses. */
export interface Selection {
  readonly backend: Backend;
  readonly main: Kernel;
  readonly lanes?: Kernel;
}

/** Asking for SIMD gives the scalar kernels where the engine or the field has no others. */
export function selectKernels({ scalar, simd, lanes }: Kernels, wanted: Backend): Selection {
  const usesSimd = wanted === 'simd' && (simd ?? lanes) !== undefined && hasSimd();
  return usesSimd ? { backend: 'simd', main: simd ?? scalar, lanes } : { backend: 'scalar', main: scalar };
}

const contexts = new WeakMap<Kernel, readonly number[]>();

/** The kernel's instance, with its field in place until another kernel of the same module is activated. */
export function activate(kernel: Kernel): Instance {
  const instance = instanceOf(kernel.wasm);
  instance.call.reset_stack();
  if (kernel.constants && instance.owners.get('field') !== kernel) {
    const words = contexts.get(kernel) ?? Object.values(kernel.constants()).flat();
    contexts.set(kernel, words);
    instance.owners.delete('field');
    instance.writeWords(instance.context, words);
    instance.owners.set('field', kernel);
  }
  return instance;
}
