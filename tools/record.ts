// Runs the built page in real browsers. With no experiment named, it records the runs that ship with the page.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { thisMachine } from '../bench/command/bench.js';
import { deviceText, experimentText } from '../bench/command/report.js';
import { experiments } from '../bench/experiments/index.js';
import { BROWSER_CURVES, loadBrowserPeers } from '../bench/peers/browser.js';
import { peersExperiment } from '../bench/peers/experiment.js';
import { outlineOf } from '../bench/results/layout.js';
import { checkRun } from '../bench/results/read.js';
import { hasFailures, messageOf, type Run } from '../bench/results/run.js';
import { toJson } from '../bench/results/write.js';
import type { Browser } from './browser/browser.js';
import { ROOT } from './root.js';
import buildSite from './browser/build.js';
import { runInPage } from './browser/drive.js';
import { engines, type EngineName } from './browser/engines.js';
import { ISOLATED, serveSite } from './browser/server.js';

interface Request {
  readonly names: readonly EngineName[];
  readonly ids: readonly string[];
  readonly thorough: boolean;
}

const outlines = [...experiments, peersExperiment(await loadBrowserPeers(), BROWSER_CURVES)].map(outlineOf);
const allIds = outlines.map(({ id }) => id);

function readArguments(): Request {
  const options = { engine: { type: 'string', multiple: true }, thorough: { type: 'boolean' } } as const;
  try {
    const {
      values: { engine: names = Object.keys(engines), thorough = false },
      positionals: ids,
    } = parseArgs({ options, allowPositionals: true });
    const unknown = [
      ...names.filter((name) => !Object.hasOwn(engines, name)),
      ...ids.filter((id) => !allIds.includes(id)),
    ];
    if (unknown.length > 0) throw new Error(`Unknown name "${unknown[0]}".`);
    return { names: names as EngineName[], thorough, ids };
  } catch (error) {
    console.error(
      `${messageOf(error)}\nUsage: npx tsx tools/record.ts [${allIds.join('|')} ...] [--engine ${Object.keys(engines).join('|')}] [--thorough]`,
    );
    return process.exit(2);
  }
}

/** The page runs either everything quickly or one experiment, so other choices are several runs joined. */
async function measure(browser: Browser, url: string, { ids, thorough }: Request): Promise<Run> {
  const runs: Run[] = [];
  const everything = thorough ? allIds : [undefined];
  for (const id of ids.length > 0 ? ids : everything)
    runs.push(await runInPage(browser, url, { id, quick: !thorough }));
  const joined = (['experiments', 'results', 'claims', 'races', 'growth', 'omitted'] as const).map((list) => [
    list,
    runs.flatMap<unknown>((run) => run[list]),
  ]);
  const device = { ...runs[0].device, ...thisMachine(), ...(browser.engine && { engine: browser.engine }) };
  return checkRun({ ...runs[0], device, ...Object.fromEntries(joined) });
}

const request = readArguments();
// Through `exit`, so that the browsers are closed too.
process.once('SIGINT', () => process.exit(130));
buildSite();
const site = await serveSite(ISOLATED);
for (const name of request.names) {
  console.error(`Measuring in ${name}`);
  const browser = await engines[name]();
  const run = await measure(browser, site.url, request).finally(() => browser.close());
  const failed = hasFailures(run);
  if (failed) process.exitCode = 1;
  if (request.ids.length > 0 || failed) {
    const ran = outlines.filter(({ id }) => run.experiments.some((record) => record.id === id));
    console.log(deviceText(run.device) + ran.map((outline) => experimentText(outline, run)).join(''));
  } else {
    writeFileSync(join(ROOT, `web/recorded/${name}.json`), toJson(run));
    console.log(
      `web/recorded/${name}.json: ${run.results.length} results, ${run.omitted.length} left out, ${run.claims.length} verdicts`,
    );
  }
}
site.close();
