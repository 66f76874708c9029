// The one place that decides which of a field's kernels each kind of work runs on.
import { requireChoice } from '../runtime/arguments.js';
import { KERNEL_NAMES, paysHere, runsHere, type KernelName } from '../runtime/features.js';
import type { Kernels, ListedKernel } from './kernel.js';

/** The kernel that each kind of call runs on here. All three are the same on a curve, and a field's vectors run on `batch`. */
export type KernelsInUse = Readonly<Record<'secret' | 'public' | 'batch', KernelName>>;

export const kernelsInUse = (main: ListedKernel, batch: ListedKernel): KernelsInUse => ({
  secret: main.requires,
  public: main.requires,
  batch: batch.requires,
});

/** Best first: those of the wanted kind if it has any here, or else all that pay. The last is 'scalar'. */
function candidates(kernels: Kernels, wanted?: KernelName): ListedKernel[] {
  // The edge build lacks the newer modules, though a development server's engine may pass their probes.
  const built = kernels.filter(({ wasm, relaxed }) => Boolean(wasm) && (!relaxed || runsHere('relaxed')));
  const asked = built.filter(({ requires }) => requires === wanted && runsHere(wanted));
  // 'simd' is also asked for to keep away from doubles, so it falls back to 'scalar' alone.
  return asked.length > 0 || wanted === 'simd'
    ? [...asked, ...built.slice(-1)]
    : built.filter(({ requires }) => paysHere(requires));
}

/** For every call but those on vectors. */
export const mainKernel = (kernels: Kernels, wanted?: KernelName): ListedKernel =>
  candidates(kernels, wanted).filter(({ only }) => !only)[0];

/** Vectors can also run on a kernel of several lanes, which a field lists just above the kernels that it beats. */
export const vectorKernel = (kernels: Kernels, wanted?: KernelName): ListedKernel => candidates(kernels, wanted)[0];

export type Using<T> = (kernel: KernelName) => T;

/** A field or a curve on `first`, or on the fastest. Its `using` makes each other variant once. */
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
