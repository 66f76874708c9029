// `fieldcurve/register`: speeds up each copy of noble that Node or Bun loads from now on.
import { readFileSync } from 'node:fs';
import Module, { type LoadFnOutput } from 'node:module';
import { NOBLE_FILE } from './load/copies.js';
import { readSkip, reporter } from './load/decide.js';
import { REPORTER, afterLoading, sourceOf, type HookSettings } from './load/hook.js';
import { hookRequire } from './load/require.js';

interface BunRuntime {
  plugin(plugin: { name: string; setup(build: BunBuild): void }): void;
}

interface BunBuild {
  onLoad(options: { filter: RegExp }, load: (file: { path: string }) => object | undefined): void;
}

type SynchronousHook = (url: string, context: object, next: (url: string, context: object) => LoadFnOutput) => object;

function obstacleHere(): string | undefined {
  if (typeof WebAssembly !== 'object') return 'this engine has no WebAssembly';
  try {
    new WebAssembly.Memory({ initial: 1 });
    return undefined;
  } catch {
    return 'this engine has no memory for WebAssembly, as under ulimit -v';
  }
}

const { FIELDCURVE_SKIP = '', FIELDCURVE_DEBUG = '' } = process.env;
const settings: HookSettings = {
  skip: readSkip(FIELDCURVE_SKIP.split(/[\s,]+/).filter(Boolean), 'FIELDCURVE_SKIP'),
  obstacle: obstacleHere(),
  isDebugging: !['', '0', 'false'].includes(FIELDCURVE_DEBUG),
};
if (settings.isDebugging) Object.assign(globalThis, { [Symbol.for(REPORTER)]: reporter() });

const { Bun } = globalThis as { Bun?: BunRuntime };
const { registerHooks } = Module as { registerHooks?: (hooks: { load: SynchronousHook }) => void };
if (Bun) {
  Bun.plugin({
    name: 'fieldcurve',
    setup: (build) =>
      build.onLoad({ filter: NOBLE_FILE }, ({ path }) => {
        const contents = sourceOf(path, () => readFileSync(path, 'utf8'), settings);
        return contents === undefined ? undefined : { contents, loader: 'js' };
      }),
  });
} else if (registerHooks) {
  registerHooks({ load: (url, context, next) => afterLoading(url, next(url, context), settings) });
  hookRequire(settings, false);
} else {
  Module.register('./hook.js', import.meta.url, { data: settings });
  hookRequire(settings, true);
}
