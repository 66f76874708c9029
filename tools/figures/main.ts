// npm run bench:manual -- [NAME ...] [--print]. Measures the manual's tables, or those named, and writes them into it.
// --print measures nothing, and writes them from the figures that are kept.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { thisMachine } from '../../bench/command/bench.js';
import { buildCode } from '../package/code.js';
import { onTrack, trackNames, type Track } from '../race/tracks.js';
import { ROOT } from '../root.js';
import type { Measured } from './passage.js';
import { PASSAGES } from './passages.js';
import { MEASURED, PAGES_WITH_FIGURES, formatted, printed, readMeasured } from './print.js';
import type { Source } from './sources.js';

const RUNS = 5;

const sourcesOf = (names: readonly string[]): Source[] => [
  ...new Map(names.flatMap((name) => PASSAGES[name].sources).map((source) => [source.id, source])).values(),
];

/** Each run goes through every source before the next begins, so that a slow spell of the machine meets only one. */
async function measure(sources: readonly Source[]): Promise<Measured> {
  const { machine = 'a processor', cores = 1, system = '' } = thisMachine();
  const [engines, figures]: [Measured['engines'], Measured['figures']] = [{}, {}];
  await buildCode(ROOT);
  for (let count = 1; count <= RUNS; count++) {
    for (const track of trackNames.filter((name) => sources.some((source) => source.track === name))) {
      await onTrack(track, async (runOnTrack) => {
        const run: Track['run'] = async (heat) => {
          const result = await runOnTrack(heat);
          engines[track] = { engine: result.engine, kernel: result.kernel };
          return result;
        };
        for (const source of sources.filter((each) => each.track === track)) {
          const found = Object.entries(await source.measure(run));
          const kept = (figures[source.id] ??= {});
          for (const [name, value] of found) (kept[name] ??= []).push(Number(value.toPrecision(4)));
          console.error(
            `Run ${count} of ${RUNS}, ${source.id}: ${found.map(([, value]) => value.toPrecision(3)).join(' ')}`,
          );
        }
      });
    }
  }
  return { machine: `${machine}, with ${cores} cores, on ${system}`, engines, figures };
}

const { values, positionals } = parseArgs({ options: { print: { type: 'boolean' } }, allowPositionals: true });
const allNames = Object.keys(PASSAGES);
if (positionals.some((name) => !allNames.includes(name))) {
  console.error(`Usage: npm run bench:manual -- [${allNames.join('|')} ...] [--print]`);
  process.exit(2);
}

// Through `exit`, so that the browsers are closed too.
process.once('SIGINT', () => process.exit(130));
if (!values.print) {
  const fresh = await measure(sourcesOf(positionals.length > 0 ? positionals : allNames));
  const before = readMeasured();
  const figures = Object.fromEntries(
    sourcesOf(allNames).map(({ id }) => [id, fresh.figures[id] ?? before.figures[id]]),
  );
  const measured = { ...fresh, engines: { ...before.engines, ...fresh.engines }, figures };
  writeFileSync(MEASURED, await formatted(JSON.stringify(measured), MEASURED));
}
for (const page of PAGES_WITH_FIGURES) writeFileSync(join(ROOT, page), await printed(page, readMeasured()));
