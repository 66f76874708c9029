// Makes a bare clone runnable with only Node: installs the locked packages if they are missing or stale.
// Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');
const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

function isInstalled([folder, { version, optional }]) {
  const manifest = `${folder}/package.json`;
  // Optional packages are the binaries of other platforms.
  return existsSync(join(root, manifest)) ? readJson(manifest).version === version : optional;
}

const locked = Object.entries(readJson('package-lock.json').packages).filter(([folder]) => folder !== '');
if (!locked.every(isInstalled)) {
  // No scripts, so that `prepare` does not build dist/.
  const command = 'npm ci --include=dev --ignore-scripts --global=false --dry-run=false --no-audit --no-fund';
  // All output goes to stderr: under `npm pack --json`, stdout is npm's.
  process.exitCode = spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] }).status ?? 1;
}
