// Packages that are built on noble, under the switch, against the same packages as they come.
import { build, type Plugin } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Estimate } from '../../bench/statistics.js';
import { ROOT } from '../root.js';
import { runtimePath, type Runtime } from '../runtimes.js';
import { bundleForRuntime, switchPlugin } from './bundle.js';
import { openWorkers } from './tracks.js';

const CLIENTS = join(ROOT, 'tests/package');

type Ratios = Record<string, Estimate>;

/** Both builds are in one process, so that they can take turns. So each is a bundle, with its own copies of noble. */
async function bundleClients(name: string, platform: 'node' | 'browser', plugins: Plugin[]): Promise<string> {
  const outfile = join(ROOT, `.cache/clients/${name}.cjs`);
  const entryPoints = [join(CLIENTS, 'noble-clients.js')];
  await build({ entryPoints, outfile, plugins, bundle: true, platform, format: 'cjs', logLevel: 'error' });
  return JSON.stringify(outfile);
}

/** By client and call, how many times as fast it is under the plugin in dist/. */
export async function clientRatios(track: Runtime | 'chromium'): Promise<Ratios> {
  const install = ['install', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'];
  execFileSync('npm', install, { cwd: CLIENTS, stdio: ['ignore', 2, 2] });
  const platform = track === 'chromium' ? 'browser' : 'node';
  const source = `
    import { takeTurns } from './tools/race/client-turns.ts';
    import * as ours from ${await bundleClients('switched', platform, [switchPlugin()])};
    import * as theirs from ${await bundleClients('original', platform, [])};
    const answer = () => takeTurns(ours, theirs);`;
  if (track === 'chromium') {
    const { ask, close } = await openWorkers(track, source);
    return (await ask().finally(close)) as Ratios;
  }
  const main = bundleForRuntime(`${source} console.log(JSON.stringify(await answer()));`, { logLevel: 'error' });
  return JSON.parse(execFileSync(runtimePath(track), [main], { encoding: 'utf8' })) as Ratios;
}
