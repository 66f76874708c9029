// Packages that are built on noble, under the switch, against the same packages as they come.
import { build, type Plugin } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Estimate } from '../../bench/statistics.js';
import type { NoblePlugins } from '../../ts/switch/plugin.js';
import { ROOT } from '../root.js';
import { runtimePath, type Runtime } from '../runtimes.js';
import { bundleForRuntime } from './bundle.js';

const CLIENTS = join(ROOT, 'tests/package');

/** Both are in one process, so that they can take turns. So each is a bundle, with its own copies of noble. */
async function bundleClients(name: string, plugins: Plugin[]): Promise<string> {
  const outfile = join(ROOT, `.cache/clients/${name}.cjs`);
  const entryPoints = [join(CLIENTS, 'noble-clients.js')];
  await build({ entryPoints, outfile, plugins, bundle: true, platform: 'node', logLevel: 'error' });
  return JSON.stringify(outfile);
}

/** By client and call, how many times as fast it is under the plugin in dist/. */
export async function clientRatios(runtime: Runtime): Promise<Record<string, Estimate>> {
  const install = ['install', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'];
  execFileSync('npm', install, { cwd: CLIENTS, stdio: ['ignore', 2, 2] });
  const { noble } = createRequire(import.meta.url)('fieldcurve/plugin') as { noble: NoblePlugins };
  const source = `
    import { createRequire } from 'node:module';
    import { takeTurns } from './tools/race/client-turns.ts';
    const load = createRequire(import.meta.url);
    const ours = load(${await bundleClients('switched', [noble.esbuild()])});
    const theirs = load(${await bundleClients('original', [])});
    console.log(JSON.stringify(await takeTurns(ours, theirs)));`;
  const main = bundleForRuntime(source, {});
  return JSON.parse(execFileSync(runtimePath(runtime), [main], { encoding: 'utf8' })) as Record<string, Estimate>;
}
