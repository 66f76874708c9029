// Spoils a recorded run at random, as a busy device, a short budget or a stop would, and judges it again.

import { keyOf, placeKey } from '../../bench/cells.js';
import { deriveReading } from '../../bench/measure/derived.js';
import { judgeAlone } from '../../bench/measure/findings.js';
import { printedByMachine } from '../../bench/results/layout.js';
import { checkRun } from '../../bench/results/read.js';
import { isPeerRatio } from '../../bench/results/run.js';
import { rank } from '../../bench/standings.js';
import { estimate, rounded } from '../../bench/statistics.js';
import { judge } from '../../bench/verdict.js';
import { outlines } from './recorded.js';

const ROUNDS = 9;

const pick = (random, choices) => choices[Math.floor(random() * choices.length)];

/** Each figure that is kept, with a new sample for each round. */
function blurred(results, random) {
  const [noise, lost] = [pick(random, [0.01, 0.2, 1.5]), pick(random, [0, 0, 0.03, 0.3, 1])];
  const readings = new Map();
  for (const result of results.filter(() => random() >= lost)) {
    const sample = () => result.value * Math.exp(noise * (random() - random()));
    const samples = new Map(Array.from({ length: ROUNDS }, (_, round) => [round, sample()]));
    const spread = result.low < result.high && { ...rounded(estimate([...samples.values()])), samples };
    readings.set(placeKey(result), { ...result, ...spread });
  }
  for (const [key, ratio] of [...readings].filter(([, reading]) => isPeerRatio(reading))) {
    const table = ratio.table.replace('-ratio', '');
    const times = [ratio.column, 'fieldcurve'].map((column) => readings.get(placeKey({ ...ratio, table, column })));
    const derived = times.every(Boolean) && deriveReading({ unit: 'ratio', derive: ([a, b]) => a / b }, times);
    if (derived) readings.set(key, { ...ratio, ...rounded(derived), ...judgeAlone(derived) });
    else readings.delete(key);
  }
  return readings;
}

export function spoilt(run, random) {
  const parts = outlines
    .filter(() => random() > 0.15)
    .map((outline) => {
      const own = run.results.filter(({ experiment }) => experiment === outline.id);
      const readings = blurred(own, random);
      const lookup = (address) => {
        const reading = readings.get(keyOf([outline.id, ...address]));
        return reading && { ...reading, printed: printedByMachine(outline, address) };
      };
      return {
        experiments: run.experiments.filter(({ id }) => id === outline.id),
        results: [...readings.values()],
        omitted: own
          .filter((result) => !readings.has(placeKey(result)))
          .map((gap) => ({ ...gap, cause: 'out of time' })),
        claims: outline.claims.flatMap((claim) => judge(claim, lookup) ?? []),
        races: (outline.races ?? []).flatMap((race) => rank(outline.id, race, lookup) ?? []),
      };
    });
  const lists = ['experiments', 'results', 'omitted', 'claims', 'races'];
  const joined = lists.map((list) => [list, parts.flatMap((part) => part[list])]);
  return checkRun({ ...run, ...Object.fromEntries(joined), growth: [] });
}
