import type { WasmSource } from '../runtime/compile.js';
import type { KernelName } from '../runtime/features.js';
import { instanceOf, type AnyCalls, type Instance } from '../runtime/instance.js';

/** A C struct: its members by name, in the struct's order. A plain number is a 32-bit word. */
export type Constants = Readonly<Record<string, number | readonly number[] | BigInt64Array | Float64Array>>;

export const constantWords = (constants: Constants): number[] =>
  Object.values(constants).flatMap((member) =>
    ArrayBuffer.isView(member) ? [...new Uint32Array(member.buffer)] : member,
  );

/** A module, set up for one field. */
export interface Kernel {
  readonly wasm: WasmSource;
  /** A general module's `field_context`. A tuned one has it compiled in. */
  readonly constants?: () => Constants;
}

export interface ListedKernel extends Kernel {
  readonly requires: KernelName;
  readonly relaxed?: boolean;
  /** Marks a kernel that works on several elements at once, one in each SIMD lane, and so serves only vectors. */
  readonly only?: 'vectors';
}

/** A field's kernels, best first. The last is 'scalar', and serves everything. Nothing is loaded until it is used. */
export type Kernels = readonly ListedKernel[];

const contexts = new WeakMap<Kernel, readonly number[]>();

/** The kernel's instance, with its field in place until another kernel of the same module is activated. */
export function activate<Calls = AnyCalls>(kernel: Kernel): Instance<Calls> {
  const instance = instanceOf<Calls>(kernel.wasm);
  instance.call.reset_stack();
  if (kernel.constants && instance.owners.get('field') !== kernel) {
    const words = contexts.get(kernel) ?? constantWords(kernel.constants());
    contexts.set(kernel, words);
    instance.owners.delete('field');
    instance.writeWords(instance.context, words);
    instance.owners.set('field', kernel);
  }
  return instance;
}
