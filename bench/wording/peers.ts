// The conclusion of the race against other libraries.

import { verdictOf } from '../results/earlier.js';
import type { Place, Result, Run } from '../results/run.js';
import { formatNumber, formatValue, listed, plural } from '../units.js';

const CALLS = new Map([
  ['sign-ratio', 'signing'],
  ['verify-ratio', 'verifying'],
  ['ecdh-ratio', 'ECDH'],
]);

/** A ratio is worth quoting if it has a verdict, and its interval spans less than this factor. */
const WIDEST_QUOTED = 2;

const isQuotable = (ratio: Result): boolean =>
  verdictOf(ratio) !== 'too close' && ratio.high < WIDEST_QUOTED * ratio.low;

const MOST_NAMED = 3;

function firstFew(names: readonly string[]): string {
  const more = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
  return listed([...names.slice(0, MOST_NAMED), ...more]);
}

const callOf = ({ table, row }: Place): string => `${CALLS.get(table) ?? table} on ${row}`;

const described = (ratio: Result): string =>
  isQuotable(ratio) ? `${callOf(ratio)} (${formatValue(ratio.value, 'ratio')})` : callOf(ratio);

function sentenceOf(slowestFirst: readonly Result[]): string {
  const wins = slowestFirst.filter((ratio) => verdictOf(ratio) === 'holds');
  const losses = slowestFirst.filter((ratio) => verdictOf(ratio) === 'fails');
  const { length } = slowestFirst;
  if (wins.length === length) return `It is faster in every comparison, and least so at ${described(wins[0])}.`;
  const close = length - wins.length - losses.length;
  const lead = `It is faster in ${wins.length} of ${plural(length, 'comparison')}${close > 0 ? `, with ${close} too close to call` : ''}.`;
  return losses.length > 0 ? `${lead} It is slower at ${firstFew(losses.map(described))}.` : lead;
}

export const isPeerRatio = ({ experiment, table }: Place): boolean => experiment === 'peers' && CALLS.has(table);

function rangeOf(slowestFirst: readonly Result[]): string | undefined {
  const values = slowestFirst.filter(isQuotable).map(({ value }) => formatNumber(value, 2));
  return values.length > 0 ? `${[...new Set([values[0], values.at(-1)])].join(' to ')}×` : undefined;
}

export function peerConclusions(run: Run): { peer: string; range?: string; sentence: string }[] {
  const [ratios, gaps] = [run.results.filter(isPeerRatio), run.omitted.filter(isPeerRatio)];
  return [...new Set([...ratios, ...gaps].map(({ column }) => column))].map((peer) => {
    const own = ratios.filter(({ column }) => column === peer).sort((a, b) => a.value - b.value);
    const missing = gaps.filter(({ column }) => column === peer).map(callOf);
    const sentences = [own.length > 0 && sentenceOf(own), missing.length > 0 && `Not measured: ${firstFew(missing)}.`];
    return { peer, range: rangeOf(own), sentence: sentences.filter(Boolean).join(' ') };
  });
}
