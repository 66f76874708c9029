// Bundles code for another engine.
import { buildSync, type BuildOptions } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../root.js';
import { cached } from '../cache.js';

const OX = '1.8.3';

function fetchOx(): string {
  const install = ['install', '--prefix=.', '--ignore-scripts', '--loglevel=error', `ox@${OX}`];
  return cached(`ox-${OX}`, (cwd) => execFileSync('npm', install, { cwd, stdio: ['ignore', 2, 2] }));
}

/** `source` imports from the root of the clone. */
export function bundleForBrowser(source: string, options: BuildOptions = {}): string {
  const stdin = { contents: source, resolveDir: ROOT };
  return buildSync({ stdin, bundle: true, format: 'esm', target: 'es2022', ...options, write: false }).outputFiles[0]
    .text;
}

/** Gives the path of a file for Node or Bun, which lasts until this process ends. */
export function bundleForRuntime(source: string): string {
  const code = bundleForBrowser(source, {
    platform: 'node',
    // These read files beside them, or are CommonJS. The bundle lies inside the clone, so it finds them.
    external: ['tiny-secp256k1', 'elliptic', 'libsodium-wrappers'],
    nodePaths: [join(fetchOx(), 'node_modules')],
  });
  mkdirSync(join(ROOT, '.cache'), { recursive: true });
  const folder = mkdtempSync(join(ROOT, '.cache/race-'));
  process.once('exit', () => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'main.js'), code);
  return join(folder, 'main.js');
}
