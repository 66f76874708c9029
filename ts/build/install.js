// Makes a bare clone runnable with only Node: installs the locked packages if they are missing or stale,
// then writes wasm/inline/. Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '../..');
const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

function isInstalled([folder, { version, optional }]) {
  const manifest = `${folder}/package.json`;
  // Optional packages are the binaries of other platforms.
  return existsSync(join(root, manifest)) ? readJson(manifest).version === version : optional;
}

/** All output goes to stderr: under `npm pack --json`, stdout is npm's. */
function run(command, args, options) {
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

const locked = Object.entries(readJson('package-lock.json').packages).filter(([folder]) => folder !== '');
if (!locked.every(isInstalled)) {
  // No scripts, so that `prepare` does not build dist/. A shell, because npm is a batch file on Windows.
  run('npm ci --include=dev --ignore-scripts --global=false --dry-run=false --no-audit --no-fund', [], { shell: true });
}
run(process.execPath, ['--import', 'tsx', 'wasm/build/inline.ts']);
