// Runs heats in a runtime or a browser. Each gets a new process or worker, because JavaScriptCore gives only its
// first eight memories the fast bounds check, and the side that came later would lose by that alone.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Findings } from '../../bench/measure/findings.js';
import { engines, type EngineName } from '../browser/engines.js';
import { ISOLATED, serve } from '../browser/server.js';
import { runtimePath, runtimes, type Runtime } from '../runtimes.js';
import { bundleForBrowser, bundleForRuntime, fetchLargePeers } from './bundle.js';
import type { Heat } from './heat.js';

export type TrackName = Runtime | EngineName;

export const trackNames = [...runtimes, ...Object.keys(engines)] as TrackName[];

export interface Track {
  readonly run: (heat: Heat) => Promise<Findings>;
  readonly close: () => Promise<void>;
}

const PRELUDE = "import { runHeat } from './tools/race/heat.ts';";

function openRuntime(name: Runtime): Track {
  const script = bundleForRuntime(`${PRELUDE}
    import { loadNodePeers } from './bench/peers/node.ts';
    console.log(JSON.stringify(await runHeat(JSON.parse(process.argv[2]), await loadNodePeers())));`);
  return {
    async run(heat) {
      const { stdout } = await promisify(execFile)(runtimePath(name), [script, JSON.stringify(heat)]);
      return JSON.parse(stdout) as Findings;
    },
    close: () => Promise.resolve(),
  };
}

function runInWorker(heat: Heat): Promise<string> {
  const worker = new Worker('worker.js');
  worker.postMessage(heat);
  return new Promise<string>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<string>) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
  }).finally(() => worker.terminate());
}

async function openBrowser(name: EngineName): Promise<Track> {
  const script = bundleForBrowser(
    `${PRELUDE}
    import { loadBrowserPeers } from './bench/peers/browser.ts';
    import { loadFfjavascript } from './bench/peers/ffjavascript.ts';
    const run = async (heat) => runHeat(heat, [...(await loadBrowserPeers()), await loadFfjavascript()]);
    onmessage = ({ data }) => run(data).then((findings) => postMessage(JSON.stringify(findings)), reportError);`,
    { nodePaths: [fetchLargePeers()] },
  );
  const browser = await engines[name]();
  const host = await serve((path) => (path === 'worker.js' ? script : '<!doctype html><title>Race</title>'), ISOLATED);
  await browser.goto(host.url);
  return {
    run: async (heat) => JSON.parse(await browser.evaluate(runInWorker, heat)) as Findings,
    async close() {
      host.close();
      await browser.close();
    },
  };
}

/** Opens the track, lends it to `use`, and closes it. */
export async function onTrack(name: TrackName, use: (run: Track['run']) => Promise<void>): Promise<void> {
  const track = name in engines ? await openBrowser(name as EngineName) : openRuntime(name as Runtime);
  await use(track.run).finally(track.close);
}
