// Which representation is fastest at the protocols, read from the cells behind Smart's first claim.

import { addressesIn } from '../../bench/cells.js';
import type { ClaimTest } from '../../bench/experiment.js';
import { sheetsOf, type Outline } from '../../bench/results/layout.js';
import type { Run } from '../../bench/results/run.js';
import { sum, type Estimate } from '../../bench/statistics.js';

export const WINNER_CLAIM = 'smart-oef-fastest';

export interface Standings {
  /** Fastest first, each with the geometric mean of its times. */
  readonly ranking: readonly { readonly name: string; readonly time: Estimate }[];
  readonly protocols: readonly string[];
  /** Whether the first is ahead of the second by more than their intervals. */
  readonly clear: boolean;
}

function geometricMean(times: readonly Estimate[]): Estimate {
  const mean = (end: keyof Estimate): number => Math.exp(sum(times.map((time) => Math.log(time[end]))) / times.length);
  return { value: mean('value'), low: mean('low'), high: mean('high') };
}

/** Undefined unless the run timed every representation at every protocol. */
export function standings(tests: readonly ClaimTest[], outline: Outline, run: Run): Standings | undefined {
  const addresses = tests.flatMap(addressesIn);
  const sheet = sheetsOf(outline, run).find(({ id }) => id === addresses.at(0)?.[0]);
  if (!sheet) return undefined;
  const [nameAt, protocolAt] = sheet.compare === 'rows' ? [1, 2] : [2, 1];
  const distinct = (part: number): string[] => [...new Set(addresses.map((address) => address[part]))];
  const protocols = distinct(protocolAt);

  const ranking = [];
  for (const name of distinct(nameAt)) {
    const times = protocols.flatMap(
      (protocol) => (nameAt === 1 ? sheet.result(name, protocol) : sheet.result(protocol, name)) ?? [],
    );
    if (times.length < protocols.length) return undefined;
    ranking.push({ name, time: geometricMean(times) });
  }
  ranking.sort((a, b) => a.time.value - b.time.value);
  return { ranking, protocols, clear: ranking[0].time.high < ranking[1].time.low };
}
