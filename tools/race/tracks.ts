// Runs heats in a runtime or a browser. Each gets a new process or worker, because JavaScriptCore gives only its
// first eight memories the fast bounds check, and the side that came later would lose by that alone.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { engines, type EngineName } from '../browser/engines.js';
import { ISOLATED, serve } from '../browser/server.js';
import { runtimePath, runtimes, type Runtime } from '../runtimes.js';
import { bundleForBrowser, bundleForRuntime, fetchLargePeers } from './bundle.js';
import type { Heat, HeatResult } from './heat.js';

export type TrackName = Runtime | EngineName;

export const trackNames = [...runtimes, ...Object.keys(engines)] as TrackName[];

export interface Track {
  readonly run: (heat: Heat) => Promise<HeatResult>;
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
      return JSON.parse(stdout) as HeatResult;
    },
    close: () => Promise.resolve(),
  };
}

function askWorker(question: unknown): Promise<string> {
  const worker = new Worker('worker.js');
  worker.postMessage(question);
  return new Promise<string>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<string>) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
  }).finally(() => worker.terminate());
}

/** `source` defines an async function `answer`. Each `ask` calls that in a new worker, and gives its result. */
export async function openWorkers(name: EngineName, source: string) {
  const script = bundleForBrowser(
    `${source}
    onmessage = ({ data }) => answer(data).then((result) => postMessage(JSON.stringify(result)), reportError);`,
    { nodePaths: [fetchLargePeers()], format: 'iife' },
  );
  const browser = await engines[name]();
  const host = await serve((path) => (path === 'worker.js' ? script : '<!doctype html><title>Race</title>'), ISOLATED);
  await browser.goto(host.url);
  return {
    engine: browser.engine,
    ask: async (question?: unknown): Promise<unknown> => JSON.parse(await browser.evaluate(askWorker, question)),
    close: async (): Promise<void> => {
      host.close();
      await browser.close();
    },
  };
}

async function openBrowser(name: EngineName): Promise<Track> {
  const { engine, ask, close } = await openWorkers(
    name,
    `${PRELUDE}
    import { loadFfjavascript } from './bench/peers/ffjavascript.ts';
    import { loadNobleWithGroups } from './bench/peers/noble-groups.ts';
    import { loadLibsodium, loadOx } from './bench/peers/wasm-libraries.ts';
    import { webCrypto } from './bench/peers/webcrypto.ts';
    const loaders = [loadNobleWithGroups, webCrypto, loadLibsodium, loadOx, loadFfjavascript];
    const answer = async (heat) => runHeat(heat, await Promise.all(loaders.map((load) => load())));`,
  );
  return { run: async (heat) => ({ ...((await ask(heat)) as HeatResult), ...(engine && { engine }) }), close };
}

/** Opens the track, lends it to `use`, and closes it. */
export async function onTrack(name: TrackName, use: (run: Track['run']) => Promise<void>): Promise<void> {
  const track = name in engines ? await openBrowser(name as EngineName) : openRuntime(name as Runtime);
  await use(track.run).finally(track.close);
}
