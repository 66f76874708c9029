// `fieldcurve/plugin`: speeds up each copy of noble in a bundle.
import { fileURLToPath } from 'node:url';
import {
  createEsbuildPlugin,
  createRollupPlugin,
  createVitePlugin,
  createWebpackPlugin,
  type UnpluginOptions,
} from 'unplugin';
import manifest from '../../package.json' with { type: 'json' };
import { requireMembers } from '../runtime/arguments.js';
import { NOBLE_FILE } from './load/copies.js';
import { readSkip, reporter, switchFile } from './load/decide.js';
import type { CurveName } from './served.js';

export interface NobleOptions {
  /** The curves to leave wholly to noble. Their WebAssembly stays out of the bundle. */
  readonly skip?: readonly CurveName[];
}

/** A plugin for each bundler. The types say no more than each one needs, so that none has to be installed. */
export interface NoblePlugins {
  readonly vite: (options?: NobleOptions) => { name: string };
  readonly rollup: (options?: NobleOptions) => { name: string };
  readonly esbuild: (options?: NobleOptions) => { name: string; setup(build: unknown): void | Promise<void> };
  readonly webpack: (options?: NobleOptions) => { apply(compiler: unknown): void };
}

/** A whole path, since under pnpm's layout noble cannot find fieldcurve by name. */
const locate = (entry: string): string => fileURLToPath(new URL(`../esm/switch/${entry}.js`, import.meta.url));

function pluginFor(options: unknown = {}): UnpluginOptions {
  const skip = readSkip(requireMembers(options, 'options', ['skip']).skip ?? [], 'skip');
  const report = reporter();
  const transform = {
    // Before Rollup's plugin for CommonJS, wherever the two are listed.
    order: 'pre',
    filter: { id: NOBLE_FILE },
    handler(source: string, id: string) {
      const outcome = switchFile(id.replace(/\?.*/, ''), () => source, { skip }, locate);
      if (outcome) report(outcome.report);
      return outcome && outcome.source !== source ? { code: outcome.source, map: null } : null;
    },
  };
  return {
    // Vite and webpack key their caches by this name.
    name: ['fieldcurve', manifest.version, ...skip.map((curve) => `no-${curve}`)].join(':'),
    enforce: 'pre',
    esbuild: { onLoadFilter: NOBLE_FILE },
    transform,
  };
}

/** Vite bundles dependencies for its development server, and workers, apart from its list of plugins. */
function withViteSettings(plugin: UnpluginOptions): UnpluginOptions {
  const forRollup = (): unknown => createRollupPlugin(() => plugin)();
  function config(this: { meta?: { rolldownVersion?: string } } | undefined): object {
    const optimizeDeps = this?.meta?.rolldownVersion
      ? { rolldownOptions: { plugins: [forRollup()] } }
      : { esbuildOptions: { plugins: [createEsbuildPlugin(() => plugin)()] } };
    return { optimizeDeps, worker: { plugins: () => [forRollup()] } };
  }
  return { ...plugin, vite: { config } };
}

/** Puts fieldcurve in front of each copy of `@noble/curves` in a build, and prints one line about each. */
export const noble: NoblePlugins = {
  vite: createVitePlugin((options) => withViteSettings(pluginFor(options))) as NoblePlugins['vite'],
  rollup: createRollupPlugin<unknown, false>(pluginFor),
  esbuild: createEsbuildPlugin<unknown, false>(pluginFor),
  webpack: createWebpackPlugin<unknown, false>(pluginFor),
};
