// Compiles and links one module, unless the same inputs were built before.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { ModuleSpec } from '../modules/module.js';
import { frontendCommand } from './frontend.js';
import { moduleHeader } from './header.js';
import { findToolchain, type Toolchain } from './toolchain.js';

export const WASM_ROOT = fileURLToPath(new URL('..', import.meta.url));
const CACHE = join(WASM_ROOT, '..', '.cache', 'wasm');

// Nothing is unrolled or vectorised behind the source's back: size stays predictable, and a scalar module stays scalar.
// Leaving out bulk memory makes the compiler call base/memory.c.
export const compilerFlags = (simd: boolean): string[] => [
  ...['-std=c11', '-ffreestanding', '-O2', '-fno-unroll-loops', '-fno-vectorize', '-fno-slp-vectorize'],
  ...['-mcpu=mvp', '-msign-ext', '-mno-bulk-memory', '-mno-bulk-memory-opt', ...(simd ? ['-msimd128'] : [])],
  ...['-Wall', '-Wextra', '-Werror', '-Wno-missing-braces', '-Wno-missing-field-initializers'],
];

const UNROLL_LIMIT = ['-mllvm', '-pragma-unroll-threshold=1000000'];
const LINKER_FLAGS = ['--no-entry', '--stack-first', '--export-dynamic', '--no-growable-memory', '--lto-O2'];

/** How a build differs from the shipped one. */
export interface Variant {
  readonly compilerFlags: readonly string[];
  readonly linkerFlags: readonly string[];
  readonly stackFactor: number;
}

// Unrolling changes no result, and takes most of the compiler's time once every step is checked.
const NO_UNROLLING = ['-D_Pragma(text)=', '-Wno-builtin-macro-redefined'];
// Locals start as a pattern, so that reading one too early cannot pass by the luck of a wiped stack.
const CHECKING_FLAGS = ['-DCHECK_BOUNDS', '-ftrivial-auto-var-init=pattern', ...NO_UNROLLING];

export const VARIANTS = {
  shipped: { compilerFlags: [], linkerFlags: ['--strip-all'], stackFactor: 1 },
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

let toolchain: Toolchain | undefined;

export async function buildModule(spec: ModuleSpec, variant: Variant): Promise<Buffer> {
  const stackBytes = Number(spec.defines.STACK_BYTES) * variant.stackFactor;
  const header = moduleHeader({ ...spec, defines: { ...spec.defines, STACK_BYTES: stackBytes } });
  const flags = [...compilerFlags(spec.simd), ...UNROLL_LIMIT, ...variant.compilerFlags];
  const linkerFlags = [...LINKER_FLAGS, ...UNROLL_LIMIT, ...variant.linkerFlags, '-z', `stack-size=${stackBytes}`];
  linkerFlags.push(...(spec.wrapped ?? []).map((name) => `--wrap=${name}`));
  const inputs = JSON.stringify([header, flags, linkerFlags, [...sourceTexts(spec)].flat()]);
  const cached = join(CACHE, `${spec.name}-${createHash('sha256').update(inputs).digest('hex').slice(0, 20)}.wasm`);
  if (existsSync(cached)) return readFileSync(cached);

  const tools = (toolchain ??= findToolchain());
  const { linker, env } = tools;
  mkdirSync(CACHE, { recursive: true });
  const cwd = mkdtempSync(join(CACHE, 'work-'));
  const run = (tool: string, args: string[]) => promisify(execFile)(tool, args, { cwd, env, maxBuffer: 2 ** 26 });
  try {
    writeFileSync(join(cwd, 'module.h'), header);
    // Each output is named after its source, so files of one name in different folders need stand-ins.
    const units = spec.sources.map((source, i) => {
      const unit = `${i}-${basename(source, '.c')}`;
      writeFileSync(join(cwd, `${unit}.c`), `#include "module.h"\n#include "${source}"\n`);
      return unit;
    });
    const compile = (extra: string[], files: string[]) => {
      const [compiler, ...args] = frontendCommand(tools, [...flags, '-I', WASM_ROOT, ...extra]);
      return run(compiler, [...args, ...files]);
    };
    await compile(
      ['-flto'],
      units.map((unit) => `${unit}.c`),
    );
    // Calls to these appear only after link-time optimisation, so they stay out of it.
    await compile([], [join(WASM_ROOT, 'base/memory.c'), '-o', 'memory.o']);
    await run(linker, [...linkerFlags, ...units.map((unit) => `${unit}.bc`), 'memory.o', '-o', 'module.wasm']);
    renameSync(join(cwd, 'module.wasm'), cached);
  } finally {
    rmSync(cwd, { recursive: true });
  }
  return readFileSync(cached);
}
