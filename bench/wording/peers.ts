// The conclusion of the race against other libraries.

import { verdictOf } from '../results/earlier.js';
import type { Result, Run } from '../results/run.js';
import { formatNumber, formatValue, listed, plural } from '../units.js';

const CALLS = new Map([
  ['sign-ratio', 'signing'],
  ['verify-ratio', 'verifying'],
  ['ecdh-ratio', 'ECDH'],
]);

const LOSSES_NAMED = 3;

const described = ({ table, row, value }: Result): string =>
  `${CALLS.get(table) ?? table} on ${row} (${formatValue(value, 'ratio')})`;

function sentenceOf(slowestFirst: readonly Result[]): string {
  const wins = slowestFirst.filter((ratio) => verdictOf(ratio) === 'holds');
  const losses = slowestFirst.filter((ratio) => verdictOf(ratio) === 'fails');
  const { length } = slowestFirst;
  if (wins.length === length) return `It is faster in every comparison, and least so at ${described(wins[0])}.`;
  const close = length - wins.length - losses.length;
  const lead = `It is faster in ${wins.length} of ${plural(length, 'comparison')}${close > 0 ? `, with ${close} too close to call` : ''}.`;
  const more = losses.length > LOSSES_NAMED ? [`${losses.length - LOSSES_NAMED} more`] : [];
  const named = [...losses.slice(0, LOSSES_NAMED).map(described), ...more];
  return losses.length > 0 ? `${lead} It is slower at ${listed(named)}.` : lead;
}

export const peerRatios = ({ results }: Run): Result[] =>
  results.filter(({ experiment, table }) => experiment === 'peers' && CALLS.has(table));

export function peerConclusions(run: Run): { peer: string; range: string; sentence: string }[] {
  const ratios = peerRatios(run);
  return [...new Set(ratios.map(({ column }) => column))].map((peer) => {
    const own = ratios.filter(({ column }) => column === peer).sort((a, b) => a.value - b.value);
    const ends = new Set([own[0], own[own.length - 1]].map(({ value }) => formatNumber(value, 2)));
    return { peer, range: `${[...ends].join(' to ')}×`, sentence: sentenceOf(own) };
  });
}
