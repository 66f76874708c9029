// Each way to turn the switch on, by the files and commands that docs/noble.md shows.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { ROOT } from '../../tools/root.js';
import { runtimePath } from '../../tools/runtimes.js';
import { fileNameOf, read, samplesOf } from '../docs/markdown.js';
import { runWith, tool } from './run.js';
import { visitorOf, withViteServer } from './visitor.js';

/** Goes first in a program. `isFast` then says whether a call enters WebAssembly. */
export const WATCH = `
  let entries = 0;
  if (globalThis.WebAssembly) WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, args) {
      const { exports } = new Instance(...args);
      return { exports: { ...exports, reset_stack: () => (entries++, exports.reset_stack()) } };
    },
  });
  async function isFast(call) {
    const before = entries;
    await call();
    return entries > before;
  }`;

export const reportIn = (text) => text.match(/^fieldcurve: .*/gm) ?? [];

export const HOOKS = {
  'this Node': [runtimePath('node'), '--import', 'fieldcurve/register'],
  'Node 26': [runtimePath('node26'), '--import', 'fieldcurve/register'],
  Bun: [tool('bun'), '--preload', 'fieldcurve/register'],
};

const WEBPACK = `import webpack from 'webpack';
  import config from './webpack.config.mjs';
  webpack({ ...config, optimization: { minimize: false } }, (error, stats) => {
    if (error || stats.hasErrors()) throw error ?? new Error(stats.toString('errors-only'));
  });`;

/** By name, functions that run src/index.js, and give what it logs as JSON and the switch's report. */
export function waysIn({ folder, write, link }) {
  for (const name of ['vite', 'esbuild']) link(name, ROOT);
  for (const name of ['webpack', 'rollup', '@rollup']) link(name);
  for (const { code } of samplesOf(read('docs/noble.md'))) if (fileNameOf(code)) write(fileNameOf(code), code);
  const page = (name, script) =>
    write(name, `<!doctype html><link rel="icon" href="data:,"><script type="module" src="${script}"></script>`);
  page('index.html', './src/index.js');
  const visit = visitorOf(folder);

  async function ran(words, pageOfBundle) {
    const { stdout, stderr } = await runWith({ FIELDCURVE_DEBUG: '1' }, folder, ...words);
    return { logged: JSON.parse(pageOfBundle ? await visit(pageOfBundle) : stdout), report: reportIn(stderr) };
  }
  const built = (script, ...args) => {
    rmSync(join(folder, 'dist'), { recursive: true, force: true });
    return ran([process.execPath, ...args], script ? page('bundle.html', script) : 'dist/index.html');
  };
  return {
    ...Object.fromEntries(Object.entries(HOOKS).map(([name, words]) => [name, () => ran([...words, 'src/index.js'])])),
    Vite: () => built(undefined, 'node_modules/vite/bin/vite.js', 'build', '--base=./'),
    async 'Vite’s server'() {
      rmSync(join(folder, 'node_modules/.vite'), { recursive: true, force: true });
      const lines = [];
      const printed = vi.spyOn(console, 'error').mockImplementation((line) => lines.push(line));
      const opened = withViteServer({ root: folder }, 'index.html', (origin) => visit('index.html', origin));
      const logged = await opened.finally(() => printed.mockRestore());
      return { logged: JSON.parse(logged), report: reportIn(lines.join('\n')) };
    },
    esbuild: () => built('./dist/index.js', 'build.mjs'),
    webpack: () => built('./dist/main.js', write('run-webpack.mjs', WEBPACK)),
    Rollup: () => built('./dist/index.js', 'node_modules/rollup/dist/bin/rollup', '-c'),
  };
}
