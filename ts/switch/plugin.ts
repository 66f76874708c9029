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

/** The options of each plugin in `noble`. */
export interface NobleOptions {
  /**
   * The curves to leave wholly to noble, whose WebAssembly then stays out of the bundle. By default none is skipped.
   * noble's `schnorr` computes on the points of `secp256k1`, so skip both to keep it off fieldcurve.
   */
  readonly skip?: readonly CurveName[];
}

/**
 * A plugin for each bundler. The types are minimal, so that they need no bundler to be installed. An unknown option or
 * curve throws a `FieldcurveError` with the code `INVALID_OPTION`, at the latest when the build starts.
 */
export interface NoblePlugins {
  /** Makes the Vite plugin, which covers the build, its workers and the development server. */
  readonly vite: (options?: NobleOptions) => {
    /** The name by which Vite knows the plugin. */
    name: string;
  };
  /** Makes the Rollup plugin. It may stand before or after the plugin for CommonJS. */
  readonly rollup: (options?: NobleOptions) => {
    /** The name by which Rollup knows the plugin. */
    name: string;
  };
  /** Makes the esbuild plugin. */
  readonly esbuild: (options?: NobleOptions) => {
    /** The name by which esbuild knows the plugin. */
    name: string;
    /** The hook that esbuild calls to install the plugin. */
    setup(build: unknown): void | Promise<void>;
  };
  /** Makes the webpack plugin. */
  readonly webpack: (options?: NobleOptions) => {
    /** The hook that webpack calls to install the plugin. */
    apply(compiler: unknown): void;
  };
}

/** Gives an absolute path, because under pnpm's layout noble cannot find fieldcurve by name. */
const locate = (entry: string): string => fileURLToPath(new URL(`../esm/switch/${entry}.js`, import.meta.url));

function pluginFor(options: unknown = {}): UnpluginOptions {
  const skip = readSkip(requireMembers(options, 'options', ['skip']).skip ?? [], 'skip');
  const report = reporter();
  const transform = {
    // This runs before Rollup's plugin for CommonJS, in whichever order the two are listed.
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

/** Vite's list of plugins reaches neither workers nor the development server's dependencies, so both are set here. */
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

/**
 * Bundler plugins that speed up every known version of `@noble/curves` in a build, by running its curves on fieldcurve.
 * Use one as in `plugins: [noble.vite()]`. It prints a line about each copy of noble to the standard error stream.
 * ECDSA on P-256, P-384 and P-521 then gives other deterministic signatures by default, which verify anywhere.
 */
export const noble: NoblePlugins = {
  vite: createVitePlugin((options) => withViteSettings(pluginFor(options))) as NoblePlugins['vite'],
  rollup: createRollupPlugin<unknown, false>(pluginFor),
  esbuild: createEsbuildPlugin<unknown, false>(pluginFor),
  webpack: createWebpackPlugin<unknown, false>(pluginFor),
};
