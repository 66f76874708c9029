// The one place that decides which of a field's kernels each kind of work runs on.
import { requireChoice } from '../runtime/arguments.js';
import { KERNEL_NAMES, paysHere, runsHere, type KernelName } from '../runtime/features.js';
import type { Kernels, ListedKernel } from './kernel.js';

/** The kernel (build of the WebAssembly arithmetic) that each kind of call runs on in this engine. */
export type KernelsInUse = {
  /** The kernel for a curve's calls on secrets, and for a field's single elements. */
  readonly secret: KernelName;
  /** The kernel for calls on public values. It is always the same as `secret`. */
  readonly public: KernelName;
  /** The kernel for a field's vectors. On a curve it is the same as `secret`. */
  readonly batch: KernelName;
};

export const kernelsInUse = (main: ListedKernel, batch: ListedKernel): KernelsInUse => ({
  secret: main.requires,
  public: main.requires,
  batch: batch.requires,
});

/**
 * Lists the kernels to choose from, best first and ending with 'scalar'. They are those of the wanted kind if any runs
 * here, and otherwise all that are worth using in this engine.
 */
function candidates(kernels: Kernels, wanted?: KernelName): ListedKernel[] {
  // The edge build lacks the newer modules, though a development server's engine may pass their probes.
  const built = kernels.filter(({ wasm, relaxed }) => Boolean(wasm) && (!relaxed || runsHere('relaxed')));
  const asked = built.filter(({ requires }) => requires === wanted && runsHere(wanted));
  // A caller may ask for 'simd' to avoid floating point, so its only fallback is 'scalar'.
  return asked.length > 0 || wanted === 'simd'
    ? [...asked, ...built.slice(-1)]
    : built.filter(({ requires }) => paysHere(requires));
}

/** The kernel for every call except those on vectors. */
export const mainKernel = (kernels: Kernels, wanted?: KernelName): ListedKernel =>
  candidates(kernels, wanted).filter(({ only }) => !only)[0];

/** Vectors can also run on a kernel of several lanes, which a field lists just above the kernels that it beats. */
export const vectorKernel = (kernels: Kernels, wanted?: KernelName): ListedKernel => candidates(kernels, wanted)[0];

export type Using<T> = (kernel: KernelName) => T;

/** Makes a field or a curve on the kernel `first`, or else on the fastest. Its `using` caches the other variants. */
export function withVariants<T>(make: (wanted: KernelName | undefined, using: Using<T>) => T, first?: KernelName): T {
  const variants = new Map<KernelName | undefined, T>();
  function on(wanted?: KernelName): T {
    const variant = variants.get(wanted) ?? Object.freeze(make(wanted, using));
    variants.set(wanted, variant);
    return variant;
  }
  const using: Using<T> = (kernel) => on(requireChoice(kernel, 'kernel', KERNEL_NAMES));
  return on(first);
}
