// The conclusion of the race against other libraries.

import { PEER_CALLS, isPeerRatio, type Place, type Result, type Run } from '../results/run.js';
import { formatNumber, formatValue, listed, plural } from '../units.js';

export interface PeerConclusion {
  readonly peer: string;
  /** The range of the ratios, including ties and losses. Only ratios that are too noisy are left out. */
  readonly range?: string;
  readonly sentence: string;
}

const MOST_NAMED = 3;

function firstFew(names: readonly string[]): string {
  const more = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
  return listed([...names.slice(0, MOST_NAMED), ...more]);
}

const callOf = ({ table, row }: Place): string => `${PEER_CALLS.get(table) ?? table} on ${row}`;

const described = (ratio: Result): string =>
  ratio.noisy ? callOf(ratio) : `${callOf(ratio)} (${formatValue(ratio.value, 'ratio')})`;

function sentencesOf(slowestFirst: readonly Result[], missing: readonly Place[]): string[] {
  const { length } = slowestFirst;
  const wins = slowestFirst.filter(({ verdict }) => verdict === 'holds');
  const losses = slowestFirst.filter(({ verdict }) => verdict === 'fails');
  const ties = slowestFirst.filter(({ verdict, noisy }) => verdict === 'too close' && !noisy);
  const noisy = slowestFirst.filter((ratio) => ratio.noisy);
  if (wins.length === length && noisy.length + missing.length === 0)
    return [`It is faster in every comparison, and least so at ${described(wins[0])}.`];
  const naming = (lead: string, names: readonly string[]) => (names.length > 0 ? `${lead} ${firstFew(names)}.` : []);
  return [
    length > 0 ? `It is faster in ${wins.length} of ${plural(length, 'comparison')}.` : [],
    naming('It is slower at', losses.map(described)),
    naming('Too close to call:', ties.map(described)),
    naming('Too noisy to quote:', noisy.map(callOf)),
    naming('Not measured:', missing.map(callOf)),
  ].flat();
}

function rangeOf(slowestFirst: readonly Result[]): string | undefined {
  const values = slowestFirst.filter(({ noisy }) => !noisy).map(({ value }) => formatNumber(value, 2));
  return values.length > 0 ? `${[...new Set([values[0], values.at(-1)])].join(' to ')}×` : undefined;
}

export function peerConclusions(run: Run): PeerConclusion[] {
  const [ratios, gaps] = [run.results.filter(isPeerRatio), run.omitted.filter(isPeerRatio)];
  return [...new Set([...ratios, ...gaps].map(({ column }) => column))].map((peer) => {
    const own = ratios.filter(({ column }) => column === peer).sort((a, b) => a.value - b.value);
    const missing = gaps.filter(({ column }) => column === peer);
    return { peer, range: rangeOf(own), sentence: sentencesOf(own, missing).join(' ') };
  });
}

export const rangeText = ({ peer, range }: PeerConclusion): string =>
  range ? `fieldcurve is ${range} as fast as ${peer}.` : `There is no figure to quote against ${peer}.`;
