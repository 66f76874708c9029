// What each runtime's loader does with a file. Before Node 22.15 this also runs in the loader's own thread, which
// calls `initialize` and `load`.
import type { InitializeHook, LoadFnOutput, LoadHook } from 'node:module';
import { fileURLToPath } from 'node:url';
import { switchFile, type Settings } from './decide.js';

export interface HookSettings extends Settings {
  readonly isDebugging: boolean;
}

/**
 * The key on `globalThis` of the function that prints reports. The rewritten files call it when they run, so that the
 * loader's thread and the main thread do not both print the same line.
 */
export const REPORTER = 'fieldcurve.report';

/** Points to the library's CommonJS build, because `import` and `require` can both load that at any moment. */
function locate(entry: string, isCommonJs: boolean): string {
  const url = new URL(`../cjs/switch/${entry}.cjs`, import.meta.url);
  return isCommonJs ? fileURLToPath(url) : url.href;
}

/** `undefined` for a file that is not noble's. */
export function sourceOf(file: string, read: () => string, settings: HookSettings): string | undefined {
  const outcome = switchFile(file, read, settings, locate);
  if (!outcome || !settings.isDebugging) return outcome?.source;
  return `${outcome.source}\nglobalThis[Symbol.for('${REPORTER}')]?.(${JSON.stringify(outcome.report)});`;
}

export function afterLoading(url: string, loaded: LoadFnOutput, settings: HookSettings): LoadFnOutput {
  const given = loaded.source;
  // A file with no source is CommonJS. `require` reads it next, and require.ts rewrites it then.
  if (!given || !url.startsWith('file:')) return loaded;
  const read = (): string => (typeof given === 'string' ? given : new TextDecoder().decode(given));
  const source = sourceOf(fileURLToPath(url), read, settings);
  return source === undefined ? loaded : { ...loaded, source };
}

let threadSettings: HookSettings;

export const initialize: InitializeHook<HookSettings> = (settings) => {
  threadSettings = settings;
};

export const load: LoadHook = async (url, context, next) => afterLoading(url, await next(url, context), threadSettings);
