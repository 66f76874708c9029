// Finds the one Emscripten that reproduces the committed bytes, and installs it if need be.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { once } from '../../ts/runtime/once.js';
import { CACHE } from '../cache.js';

const EMSCRIPTEN = '4.0.9';
// The bytes also depend on the version of LLVM behind emcc, which the conda-forge package does not pin.
const LLVM = '21.1.8';

export interface Toolchain {
  readonly emcc: string;
  readonly linker: string;
  readonly env: NodeJS.ProcessEnv;
}

function toolchainIn(folder: string): Toolchain | undefined {
  const emcc = join(folder, 'emcc');
  if (!existsSync(emcc)) return undefined;
  const env = { ...process.env, PATH: `${folder}${delimiter}${process.env.PATH ?? ''}` };
  // The emsdk keeps its LLVM beside the emscripten folder; conda keeps everything in one.
  const linker = [folder, join(dirname(folder), 'bin')].map((bin) => join(bin, 'wasm-ld')).find(existsSync);
  const reports = (tool: string, version: string): boolean =>
    spawnSync(tool, ['--version'], { env, encoding: 'utf8' }).stdout.includes(` ${version}`);
  return linker && reports(emcc, EMSCRIPTEN) && reports(linker, LLVM) ? { emcc, linker, env } : undefined;
}

export const findToolchain = once((): Toolchain => {
  const prefix = join(CACHE, `emscripten-${EMSCRIPTEN}`);
  const own = join(prefix, 'bin');
  for (const folder of [...(process.env.PATH ?? '').split(delimiter), own]) {
    const found = toolchainIn(folder);
    if (found) return found;
  }
  if (spawnSync('micromamba', ['--version']).status !== 0) {
    throw new Error(
      `Put Emscripten ${EMSCRIPTEN} with LLVM ${LLVM}, and zstd, on PATH, or install micromamba to have it fetched.`,
    );
  }
  const packages = [`emscripten=${EMSCRIPTEN}`, `clang=${LLVM}`, `lld=${LLVM}`, 'zstd'];
  execFileSync('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', ...packages], {
    stdio: 'inherit',
  });
  const installed = toolchainIn(own);
  if (!installed) throw new Error(`The Emscripten installed in ${prefix} does not run.`);
  return installed;
});
