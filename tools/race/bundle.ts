// Bundles code for another engine.
import { buildSync, type BuildOptions, type Plugin } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { NoblePlugins } from '../../ts/switch/plugin.js';
import { ROOT } from '../root.js';
import { cached, folderNameOf } from '../cache.js';

/** Installs the peers that are too large for the root, ox at the package tests' version. Gives their node_modules. */
export function fetchLargePeers(): string {
  const manifest = readFileSync(join(ROOT, 'tests/package/package.json'), 'utf8');
  const { devDependencies } = JSON.parse(manifest) as { devDependencies: Record<string, string> };
  const wanted = [`ox@${devDependencies.ox}`, 'ffjavascript@0.3.1'];
  const install = ['install', '--prefix=.', '--ignore-scripts', '--loglevel=error', ...wanted];
  const name = wanted.map(folderNameOf).join('+');
  const folder = cached(name, (cwd) => execFileSync('npm', install, { cwd, stdio: ['ignore', 2, 2] }));
  return join(folder, 'node_modules');
}

/** `source` imports from the root of the clone. */
export function bundleForBrowser(source: string, options: BuildOptions = {}): string {
  const stdin = { contents: source, resolveDir: ROOT };
  return buildSync({ stdin, bundle: true, format: 'esm', target: 'es2022', ...options, write: false }).outputFiles[0]
    .text;
}

/** Gives the path of a file for Node or Bun, which lasts until this process ends. */
export function bundleForRuntime(source: string, options: BuildOptions = { nodePaths: [fetchLargePeers()] }): string {
  const code = bundleForBrowser(source, {
    platform: 'node',
    // These read files beside them, or are CommonJS. The bundle lies inside the clone, so it finds them.
    external: ['tiny-secp256k1', 'elliptic', 'libsodium-wrappers-sumo'],
    // ffjavascript requires Node's own modules.
    banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
    absWorkingDir: ROOT,
    ...options,
  });
  mkdirSync(join(ROOT, '.cache'), { recursive: true });
  const folder = mkdtempSync(join(ROOT, '.cache/race-'));
  process.once('exit', () => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'main.js'), code);
  return join(folder, 'main.js');
}

/** The switch from noble as an esbuild plugin. It is loaded from dist/, so build that first. */
export function switchPlugin(): Plugin {
  const { noble } = createRequire(import.meta.url)('fieldcurve/plugin') as { noble: NoblePlugins };
  return noble.esbuild();
}
