// Runs the built page in real browsers. With no experiment named, it records the runs that ship with the page.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { thisMachine } from '../../bench/command/bench.js';
import { deviceText, experimentText } from '../../bench/command/report.js';
import { experiments } from '../../bench/experiments/index.js';
import { outlineOf } from '../../bench/results/layout.js';
import { checkRun } from '../../bench/results/read.js';
import { hasFailures } from '../../bench/results/run.js';
import { toJson } from '../../bench/results/write.js';
import { peers } from '../../web/worker/peers.js';
import buildSite, { ROOT } from './support/build.js';
import { runInPage } from './support/drive.js';
import { engines } from './support/engines.js';
import { serveSite } from './support/server.js';

const ISOLATED = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };
const outlines = [...experiments, await peers.load()].map(outlineOf);
const allIds = outlines.map(({ id }) => id);

function readArguments() {
  const options = { engine: { type: 'string', multiple: true }, thorough: { type: 'boolean' } };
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
    return { names, thorough, ids };
  } catch (error) {
    console.error(
      `${error.message}\nUsage: npm run record -- [${allIds.join('|')} ...] [--engine ${Object.keys(engines).join('|')}] [--thorough]`,
    );
    return process.exit(2);
  }
}

/** The page runs either everything quickly or one experiment, so other choices are several runs joined. */
async function measure(browser, url, { ids, thorough }) {
  const runs = [];
  for (const id of ids.length > 0 ? ids : thorough ? allIds : [undefined])
    runs.push(await runInPage(browser, url, { id, quick: !thorough }));
  const joined = ['experiments', 'results', 'claims', 'omitted'].map((list) => [
    list,
    runs.flatMap((run) => run[list]),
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
