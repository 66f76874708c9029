// What this engine offers beyond plain WebAssembly.

/** The kinds of kernel, each named after what it requires of the engine. */
export const KERNEL_NAMES = ['scalar', 'simd', 'wide', 'fma'] as const;
/**
 * A kind of kernel, which is a build of the WebAssembly arithmetic. All kinds give the same answers.
 * - `'scalar'` needs only plain WebAssembly.
 * - `'simd'` needs 128-bit SIMD.
 * - `'wide'` needs the wide arithmetic instructions, which multiply two 64-bit numbers into 128 bits.
 * - `'fma'` needs relaxed SIMD whose multiply-add is really fused.
 */
export type KernelName = (typeof KERNEL_NAMES)[number];

/** The two kinds that binary fields and the papers' comparisons have. */
export type ScalarOrSimd = Extract<KernelName, 'scalar' | 'simd'>;

/** 'relaxed' is the swizzle of relaxed SIMD, which gives a 'simd' kernel the same answers sooner. */
export type Feature = KernelName | 'relaxed';

const [I64, F64, V128] = [0x7e, 0x7c, 0x7b];

/** A module that exports one function as `f`. It has no memory, which an engine would have to reserve. */
function probeModule(
  parameters: number[],
  results: number[],
  locals: number[],
  code: number[],
): Uint8Array<ArrayBuffer> {
  const sized = (...bytes: number[]): number[] => [bytes.length, ...bytes];
  return new Uint8Array([
    ...[0, 97, 115, 109, 1, 0, 0, 0],
    ...[1, ...sized(1, 0x60, ...sized(...parameters), ...sized(...results))],
    ...[3, 2, 1, 0, 7, 5, 1, 1, 102, 0, 0],
    ...[10, ...sized(1, ...sized(...locals, ...code, 0x0b))],
  ]);
}

/**
 * Runs a probe. It gives `undefined` if the engine lacks an instruction, or compiles nothing, as in Cloudflare Workers.
 */
function resultOf(module: Uint8Array<ArrayBuffer>, ...values: unknown[]): unknown {
  try {
    const { f } = new WebAssembly.Instance(new WebAssembly.Module(module)).exports;
    return (f as (...values: unknown[]) => unknown)(...values);
  } catch {
    return undefined;
  }
}

const PROBES: Readonly<Record<Feature, () => boolean>> = {
  scalar: () => true,
  simd: () => typeof WebAssembly === 'object' && WebAssembly.validate(probeModule([], [], [1, 1, V128], [])),
  relaxed: () => resultOf(probeModule([], [F64], [1, 1, V128], [0x20, 0, 0x20, 0, 0xfd, 0x80, 2, 0xfd, 0x21, 0])) === 0,
  // i64.mul_wide_s: −2^40 · 2^40 has the halves 0 and −2^16.
  wide() {
    const module = probeModule([I64, I64], [I64, I64], [0], [0x20, 0, 0x20, 1, 0xfc, 0x15]);
    return runsHere('simd') && String(resultOf(module, -(1n << 40n), 1n << 40n)) === '0,-65536';
  },
  // f64x2.relaxed_madd and relaxed_nmadd may round their product, as in Bun on x64. For x = 2^30 + 1 and y = x² − 1,
  // the fused x² − y and y − x² are 1 and −1 in each lane, and otherwise 0. This adds up both lanes of their
  // difference.
  fma() {
    const splats = (...locals: number[]): number[] => locals.flatMap((local) => [0x20, local, 0xfd, 0x14]);
    const difference = [...splats(0, 0, 1), 0xfd, 0x87, 2, ...splats(0, 0, 2), 0xfd, 0x88, 2, 0xfd, 0xf1, 1];
    const sumOfLanes = [0x22, 3, 0xfd, 0x21, 0, 0x20, 3, 0xfd, 0x21, 1, 0xa0];
    const module = probeModule([F64, F64, F64], [F64], [1, 1, V128], [...difference, ...sumOfLanes]);
    const y = 2 ** 60 + 2 ** 31;
    return resultOf(module, 2 ** 30 + 1, -y, y) === 4;
  },
};

const known: Partial<Record<Feature, boolean>> = {};

/** Whether such a kernel gives right answers on this engine. */
export const runsHere = (name: Feature): boolean => (known[name] ??= PROBES[name]());

/**
 * Whether such a kernel runs here and is faster than the kinds that it would replace. 'wide' gains nothing in
 * SpiderMonkey, which is the only engine that has `InternalError`.
 */
export const paysHere = (name: KernelName): boolean =>
  !(name === 'wide' && 'InternalError' in globalThis) && runsHere(name);
