// Compiles and links one module, unless the same inputs were built before.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import type { KernelName } from '../../ts/runtime/features.js';
import type { ModuleSpec } from '../modules/module.js';
import { ROOT } from '../root.js';
import { frontendCommand } from './frontend.js';
import { macros, moduleHeader } from './header.js';
import { staleReads } from './stale-reads.js';
import { findToolchain } from './toolchain.js';

export const WASM_ROOT = join(ROOT, 'wasm');
const CACHE = join(ROOT, '.cache/wasm');

const FEATURE_FLAGS: Readonly<Record<KernelName, readonly string[]>> = {
  scalar: [],
  simd: ['-msimd128'],
  wide: ['-msimd128', '-mwide-arithmetic', '-mmultivalue'],
  fma: ['-msimd128', '-mrelaxed-simd'],
};

// The compiler unrolls and vectorises only where the source asks, so sizes stay predictable and a scalar module has no
// SIMD. Without bulk memory, the compiler calls the functions of base/memory.c instead.
export const compilerFlags = ({ requires, relaxed }: ModuleSpec): string[] => [
  ...['-std=c11', '-ffreestanding', '-Os', '-fno-unroll-loops', '-fno-vectorize', '-fno-slp-vectorize'],
  '-ffp-contract=off',
  ...[
    '-mcpu=mvp',
    '-msign-ext',
    '-mno-bulk-memory',
    '-mno-bulk-memory-opt',
    ...FEATURE_FLAGS[relaxed ? 'fma' : requires],
  ],
  ...[
    '-Wall',
    '-Wextra',
    '-Werror',
    '-Wno-missing-braces',
    '-Wno-missing-field-initializers',
    '-Wno-braced-scalar-init',
  ],
];

// The compiler inlines only the smallest functions by itself. That keeps a curve's modules small, and similar enough to
// compress well together.
const INLINE_LIMIT = ['-mllvm', '-inline-threshold=15'];
const UNROLL_LIMIT = ['-mllvm', '-pragma-unroll-threshold=1000000'];
const LINKER_FLAGS = [
  '--no-entry',
  '--stack-first',
  '--export-dynamic',
  '--no-growable-memory',
  ...['--lto-O2', '-mllvm', '-vectorize-slp=false'],
  ...INLINE_LIMIT,
];

/** How a build differs from the shipped one. */
export interface Variant {
  readonly compilerFlags: readonly string[];
  readonly linkerFlags: readonly string[];
  readonly stackFactor: number;
}

// Unrolling changes no result, and takes most of the compiler's time once every step is checked.
const NO_UNROLLING = ['-D_Pragma(text)=', '-Wno-builtin-macro-redefined'];
// Locals are filled with a pattern, so that reading an uninitialised one cannot pass because the stack was zeroed.
const CHECKING_FLAGS = ['-DCHECK_BOUNDS', '-ftrivial-auto-var-init=pattern', ...NO_UNROLLING];

export const VARIANTS = {
  shipped: { compilerFlags: [], linkerFlags: ['--strip-all', '--compress-relocations'], stackFactor: 1 },
  /** The shipped code with its function names, for a profiler. */
  named: { compilerFlags: [], linkerFlags: [], stackFactor: 1 },
  /** Traps on a broken limb bound or magnitude. */
  checked: { compilerFlags: CHECKING_FLAGS, linkerFlags: [], stackFactor: 2 },
} satisfies Record<string, Variant>;

/** The text of the files and of everything that they include, by path, in a fixed order. */
export function sourceTexts(spec: ModuleSpec): Map<string, string> {
  const namedByMacro = Object.values(spec.defines).flatMap((value) =>
    typeof value === 'string' && /^".*\.h"$/.test(value) ? [value.slice(1, -1)] : [],
  );
  const files = new Set([...spec.sources, ...namedByMacro, 'base/memory.c']);
  const texts = new Map<string, string>();
  for (const file of files) {
    const text = readFileSync(join(WASM_ROOT, file), 'utf8');
    for (const [, included] of text.matchAll(/^#\s*include "(.+?)"/gm)) files.add(included);
    texts.set(file, text);
  }
  return texts;
}

export async function buildModule(spec: ModuleSpec, variant: Variant): Promise<Buffer<ArrayBuffer>> {
  const stackBytes = Number(spec.defines.STACK_BYTES) * variant.stackFactor;
  const header = moduleHeader({ ...spec, defines: { ...spec.defines, STACK_BYTES: stackBytes } });
  const flags = [...compilerFlags(spec), ...UNROLL_LIMIT, ...INLINE_LIMIT, ...variant.compilerFlags];
  const linkerFlags = [...LINKER_FLAGS, ...UNROLL_LIMIT, ...variant.linkerFlags, '-z', `stack-size=${stackBytes}`];
  const inputs = JSON.stringify([
    header,
    spec.sourceDefines,
    spec.simdOnlyIn,
    flags,
    linkerFlags,
    [...sourceTexts(spec)].flat(),
  ]);
  const cached = join(CACHE, `${spec.name}-${createHash('sha256').update(inputs).digest('hex').slice(0, 20)}.wasm`);
  if (existsSync(cached)) return readFileSync(cached);

  const tools = findToolchain();
  const { linker, env } = tools;
  mkdirSync(CACHE, { recursive: true });
  const cwd = mkdtempSync(join(CACHE, 'work-'));
  const run = (tool: string, args: string[]) => promisify(execFile)(tool, args, { cwd, env, maxBuffer: 2 ** 26 });
  try {
    writeFileSync(join(cwd, 'module.h'), header);
    // Each output is named after its source, and sources in different folders may share a name. So each is compiled
    // through a numbered wrapper file that includes it.
    const units = spec.sources.map((source, i) => {
      const unit = `${i}-${basename(source, '.c')}`;
      writeFileSync(
        join(cwd, `${unit}.c`),
        `#include "module.h"\n${macros(spec.sourceDefines?.[source] ?? {})}#include "${source}"\n`,
      );
      return unit;
    });
    const compile = (options: string[], files: string[]) => {
      const [compiler, ...args] = frontendCommand(tools, [...options, '-I', WASM_ROOT]);
      return run(compiler, [...args, ...files]);
    };
    // Link-time optimisation gives every function all the target features that any function has. So the one source that
    // may use SIMD is kept out of that optimisation.
    const apart = units.filter((_, i) => spec.sources[i] === spec.simdOnlyIn);
    const linked = units.filter((unit) => !apart.includes(unit));
    const linkedFlags = flags.filter((flag) => !(spec.simdOnlyIn && flag === '-msimd128'));
    await compile(
      [...linkedFlags, '-flto'],
      linked.map((unit) => `${unit}.c`),
    );
    // Calls to memcpy and memset appear only after link-time optimisation, so memory.c is kept out of it too.
    writeFileSync(join(cwd, 'memory.c'), '#include "base/memory.c"\n');
    await compile(
      flags,
      [...apart, 'memory'].map((unit) => `${unit}.c`),
    );
    const objects = [...linked.map((unit) => `${unit}.bc`), ...[...apart, 'memory'].map((unit) => `${unit}.o`)];
    await run(linker, [...linkerFlags, ...objects, '-o', 'module.wasm']);
    if (spec.requires === 'wide') {
      const listing = ['-d', '--no-show-raw-insn', '--no-leading-addr', 'module.wasm'];
      const stale = staleReads((await run(join(dirname(linker), 'llvm-objdump'), listing)).stdout);
      if (stale.length > 0)
        throw new Error(`${spec.name} was miscompiled at line ${stale.join(', ')} of its listing. See stale-reads.ts.`);
    }
    renameSync(join(cwd, 'module.wasm'), cached);
  } finally {
    rmSync(cwd, { recursive: true });
  }
  return readFileSync(cached);
}
