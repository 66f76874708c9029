// The one place that decides which of a field's kernels each kind of work runs on.
import { requireChoice } from '../runtime/arguments.js';
import { KERNEL_NAMES, paysHere, runsHere, type KernelName } from '../runtime/features.js';
import type { Kernels, ListedKernel } from './kernel.js';

const USES = ['secret', 'public', 'batch', 'vector'] as const;
export type Use = (typeof USES)[number];

/** The kernel that each kind of call runs on here. */
export type KernelsInUse = Readonly<Record<'secret' | 'public' | 'batch', KernelName>>;

function serves({ requires, only }: ListedKernel, use: Use, wanted?: KernelName): boolean {
  if (only) return use === 'vector' || (use === 'batch' && only === 'batches');
  // WebAssembly promises nothing about fusing, and one faulty deterministic signature reveals its key.
  return requires !== 'fma' || use !== 'secret' || wanted === 'fma';
}

export class Selection {
  /** The kind of kernel that was asked for by name. Without one, each use gets the fastest. */
  readonly wanted?: KernelName;
  readonly #kernels: Kernels;

  constructor(kernels: Kernels, wanted?: KernelName) {
    // The edge build lacks the newer modules, though a development server's engine may pass their probes.
    this.#kernels = kernels.filter(({ wasm }) => Boolean(wasm));
    const isAvailable = wanted && this.#kernels.some(({ requires }) => requires === wanted) && runsHere(wanted);
    this.wanted = isAvailable ? wanted : undefined;
  }

  /** It probes the engine on the first call, and only for the kernels that could serve this use. */
  kernelFor(use: Use): ListedKernel {
    const { wanted } = this;
    const usable = (kernel: ListedKernel): boolean =>
      serves(kernel, use, wanted) &&
      (wanted ? kernel.requires === wanted : paysHere(kernel.requires)) &&
      (!kernel.relaxed || runsHere('relaxed'));
    // Products that wait for nothing run fastest on lanes, where a field has them.
    const onLanes = use === 'vector' ? this.#kernels.find((kernel) => kernel.only && usable(kernel)) : undefined;
    return onLanes ?? this.#kernels.find(usable) ?? this.#kernels[this.#kernels.length - 1];
  }

  equals(other: Selection): boolean {
    return USES.every((use) => this.kernelFor(use) === other.kernelFor(use));
  }
}

/** A field or a curve on each selection of its kernels. */
export interface Variants<T> {
  readonly on: (wanted?: KernelName) => T;
  /** As `on`, for a name from the user. */
  readonly using: (kernel: KernelName) => T;
}

/** Names that come to the same kernels share one `make(selection)`. */
export function variantsOf<T>(kernels: Kernels, make: (selection: Selection) => T): Variants<T> {
  const made: (readonly [Selection, T])[] = [];
  const byName = new Map<KernelName | undefined, T>();
  function on(wanted?: KernelName): T {
    let variant = byName.get(wanted);
    if (variant) return variant;
    const selection = new Selection(kernels, wanted);
    variant = made.find(([other]) => other.equals(selection))?.[1] ?? make(selection);
    made.push([selection, variant]);
    byName.set(wanted, variant);
    return variant;
  }
  return { on, using: (kernel) => on(requireChoice(kernel, 'kernel', KERNEL_NAMES)) };
}
