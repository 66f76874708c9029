// The kinds of module that a field may have, and how they are named.
import type { WasmSource } from '../runtime/compile.js';
import type { Kernel, Kernels, ListedKernel } from './kernel.js';

/** Best first. */
export const KINDS = {
  fma: { requires: 'fma' },
  wide: { requires: 'wide' },
  relaxed: { requires: 'simd', relaxed: true },
  simd: { requires: 'simd' },
  scalar: { requires: 'scalar' },
} as const satisfies Record<string, Omit<ListedKernel, 'wasm'>>;

export type Kind = keyof typeof KINDS;

export const BEST_FIRST = /* @__PURE__ */ Object.keys(KINDS) as readonly Kind[];

export const moduleName = (name: string, kind: Kind): string => (kind === 'scalar' ? name : `${name}-${kind}`);

/** Lists the single-element kernels that `modules` has under this name, best first. General ones need `constantsOn`. */
export const kernelsNamed = (
  modules: Readonly<Record<string, WasmSource>>,
  name: string,
  constantsOn?: (kind: Kind) => Kernel['constants'],
): Kernels =>
  BEST_FIRST.filter((kind) => moduleName(name, kind) in modules).map((kind) => ({
    ...KINDS[kind],
    wasm: modules[moduleName(name, kind)],
    constants: constantsOn?.(kind),
  }));

/** Inserts the kernel for vectors into a list that is best first. It beats every other kernel except the 'wide' one. */
export const withLanes = <Each extends Pick<ListedKernel, 'requires'>>(lanes: Each, whole: readonly Each[]): Each[] => [
  ...whole.filter(({ requires }) => requires === 'wide'),
  lanes,
  ...whole.filter(({ requires }) => requires !== 'wide'),
];
