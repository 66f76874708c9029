// npm run lint:c
// clang-format on every C file, and clang-tidy on every source with the generated header of a module that uses it.
import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { inParallel } from '../in-parallel.js';
import { MODULES } from '../modules/index.js';
import type { ModuleSpec } from '../modules/module.js';
import { ROOT } from '../root.js';
import { WASM_ROOT, compilerFlags, sourceTexts } from './compile.js';
import { moduleHeader } from './header.js';

const HEADERS = join(ROOT, '.cache/lint');

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

async function run(tool: string, args: readonly string[]): Promise<void> {
  try {
    await promisify(execFile)(tool, args, { cwd: WASM_ROOT, maxBuffer: 2 ** 26 });
  } catch (error) {
    const { code, stdout, stderr } = error as { code: unknown; stdout: string; stderr: string };
    if (code === 'ENOENT') throw new Error(`${tool} is not on PATH. Try: pip install ${tool}`, { cause: error });
    fail(stdout || stderr);
  }
}

const cFilesIn = (folder: string): string[] =>
  readdirSync(join(WASM_ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.[ch]$/.test(file))
    .map((file) => join(folder, file));

/**
 * A key for one way of compiling a source. A kernel's source gives different code for each engine feature and each
 * header that it is given, so it is linted once for each. Any other source is linted once.
 */
function readingOf({ requires, defines }: ModuleSpec, source: string, text = ''): string {
  if (!/^(field\/|multiply\/scan)/.test(source)) return source;
  return JSON.stringify([source, requires, text.includes('subfield.h"') && defines.SUBFIELD, defines.PRIME_REDUCTION]);
}

function tidyArguments(spec: ModuleSpec, sources: readonly string[]): string[] {
  const header = join(HEADERS, `${spec.name}.h`);
  writeFileSync(header, moduleHeader(spec));
  const flags = ['--target=wasm32', ...compilerFlags(spec), '-DCHECK_BOUNDS', '-include', header, '-I', WASM_ROOT];
  return ['--quiet', ...sources, '--', ...flags];
}

mkdirSync(HEADERS, { recursive: true });
const unused = new Set(cFilesIn('.').filter((file) => dirname(file) !== 'built'));
const readings = new Set<string>();
const testSources = ['../tests/checked', '../tools/floor'].flatMap(cFilesIn);
const testModule: ModuleSpec = {
  ...MODULES[0],
  name: 'tests',
  requires: 'simd',
  defines: { ...MODULES[0].defines, SHADOW_START: 1 },
};
const queue: [tool: string, args: string[]][] = [
  ['clang-format', ['--dry-run', '--Werror', ...unused, ...testSources]],
  ['clang-tidy', tidyArguments(testModule, testSources)],
];
for (const spec of MODULES) {
  const texts = sourceTexts(spec);
  for (const file of texts.keys()) unused.delete(file);
  const fresh = [...spec.sources, 'base/memory.c'].filter((source) => {
    const reading = readingOf(spec, source, texts.get(source));
    return !readings.has(reading) && readings.add(reading);
  });
  if (fresh.length > 0) queue.push(['clang-tidy', tidyArguments(spec, fresh)]);
}
for (const file of unused) fail(`wasm/${file}: no module uses this file`);

await inParallel(queue, (job) => run(...job));
if (!process.exitCode) console.log(`clang-format and clang-tidy pass, on ${readings.size} translation units.`);
