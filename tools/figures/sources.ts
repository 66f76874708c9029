// Where the manual's figures come from. A source is one measurement, which gives a few named numbers.
import { build } from 'esbuild';
import { gzipSync } from 'node:zlib';
import type { CellAddress } from '../../bench/experiment.js';
import { switchPlugin } from '../race/bundle.js';
import { clientRatios } from '../race/clients.js';
import { ENTRIES, coldStartRatio, registerCost } from '../race/cold-start.js';
import { readingAt } from '../race/readings.js';
import type { Track, TrackName } from '../race/tracks.js';
import { ROOT } from '../root.js';
import type { Runtime } from '../runtimes.js';

export interface Source {
  /** Its key in measured.json. Sources with the same key are measured once. */
  readonly id: string;
  readonly track: TrackName;
  readonly measure: (run: Track['run']) => Promise<Record<string, number>>;
}

export const nameOf = (address: CellAddress): string => address.join(', ');

/** The ratios between one pair, with nothing else running in their process. It also gives the times behind them. */
export function heat(track: TrackName, ratios: readonly CellAddress[], seconds = 1.5 + 0.5 * ratios.length): Source {
  return {
    id: `${track}: ${nameOf(ratios[0])}`,
    track,
    async measure(run) {
      const findings = await run({ ratios, seconds });
      for (const address of ratios) {
        const reading = readingAt(findings, address);
        if (typeof reading === 'string') throw new Error(`${track} gave no ${nameOf(address)}: ${reading}`);
      }
      const kept = findings.results.filter(({ table, column }) => table.endsWith('-ratio') || column === 'fieldcurve');
      return Object.fromEntries(kept.map(({ table, row, column, value }) => [nameOf([table, row, column]), value]));
    },
  };
}

/** Its names are "package: call". */
export const clients = (track: Runtime | 'chromium'): Source => ({
  id: `${track}: clients`,
  track,
  measure: async () =>
    Object.fromEntries(Object.entries(await clientRatios(track)).map(([name, { value }]) => [name, value])),
});

/** It has a ratio for each of `ENTRIES`, and milliseconds for `register`. */
export const startUp = (track: Runtime): Source => ({
  id: `${track}: start-up`,
  track,
  measure: () =>
    Promise.resolve({
      ...Object.fromEntries(ENTRIES.map((entry) => [entry, coldStartRatio(track, entry).value])),
      register: registerCost(track),
    }),
});

/** The gzipped `kB` of a minified bundle of one export, from the package in dist/. */
export const bundle = (member: string, from: string, isSwitched = false): Source => ({
  id: `bundle: ${member} from ${from}${isSwitched ? ', switched' : ''}`,
  track: 'node',
  async measure() {
    const plugins = isSwitched ? [switchPlugin()] : [];
    const stdin = { contents: `export { ${member} } from '${from}';`, resolveDir: ROOT };
    const { outputFiles } = await build({ stdin, plugins, bundle: true, minify: true, format: 'esm', write: false });
    return { kB: gzipSync(outputFiles[0].contents).length / 1000 };
  },
});
