// A run's verdicts in plain sentences.

import { claimBehind } from '../../bench/results/earlier.js';
import type { Outline } from '../../bench/results/layout.js';
import type { ClaimResult, Run, Verdict } from '../../bench/results/run.js';
import { formatValue, listed, plural } from '../../bench/units.js';

export const claimIn = (run: Run | undefined, id: string): ClaimResult | undefined =>
  run?.claims.find((claim) => claim.id === id);

export function tallyInWords(verdicts: readonly Verdict[]): string {
  const part = (verdict: Verdict, one: string, many: string): string[] => {
    const count = verdicts.filter((other) => other === verdict).length;
    return count === 0 ? [] : [`${count} ${count === 1 ? one : many}`];
  };
  if (verdicts.length > 1 && verdicts.every((verdict) => verdict === 'holds'))
    return `All ${verdicts.length} claims hold.`;
  const parts = [
    ...part('holds', 'holds', 'hold'),
    ...part('fails', 'fails', 'fail'),
    ...part('too close', 'is too close to call', 'are too close to call'),
  ];
  return `Of ${plural(verdicts.length, 'claim')}, ${listed(parts)}.`;
}

const STANDINGS: Record<Verdict, string> = { holds: 'holds', fails: 'fails', 'too close': 'is too close to call' };

/** An experiment's first claim, which is its main one, and the first of the others that fails. */
export function mainFindings({ claims }: Outline, run: Run): string[] {
  const judged = claims.flatMap((claim) => {
    const result = claimIn(run, claim.id);
    return result ? { says: claimBehind(claim, result).says, ...result } : [];
  });
  return judged
    .filter(({ verdict }, place) => place === 0 || verdict === 'fails')
    .slice(0, 2)
    .map(
      ({ says, verdict, now }) =>
        `“${says}” ${STANDINGS[verdict]}${now ? `, at ${formatValue(now.value, 'ratio')}` : ''}.`,
    );
}

/** The papers print two or three digits from one machine, so a smaller change than this is none. */
const NOTABLE = 1.1;

function driftOf({ then, now, verdict }: ClaimResult): 'weaker' | 'stronger' | undefined {
  if (verdict === 'fails') return 'weaker';
  if (!then || !now) return undefined;
  if (verdict === 'too close' || now.high * NOTABLE < then) return now.high < then ? 'weaker' : undefined;
  return now.low > then * NOTABLE ? 'stronger' : undefined;
}

export function reasonFor({ lesson }: Outline, result: ClaimResult): string | undefined {
  const drift = driftOf(result);
  return drift && lesson?.reasons?.[result.id]?.[drift];
}

const OUTCOMES: Record<Verdict, string> = {
  holds: 'still holds',
  fails: 'no longer holds',
  'too close': 'is now too close to call',
};

/** Of the claims that have moved since the paper, one that fails, or else the one that has moved furthest. */
export function largestChange(outline: Outline, run: Run): { sentence: string; reason?: string } | undefined {
  const changes = outline.claims.flatMap(({ id, says }) => {
    const result = claimIn(run, id);
    if (!result?.then || !result.now || !driftOf(result)) return [];
    const [then, now] = [result.then, result.now.value].map((ratio) => formatValue(ratio, 'ratio'));
    return {
      fails: Number(result.verdict === 'fails'),
      size: Math.abs(Math.log(result.now.value / result.then)),
      sentence: `“${says}” ${OUTCOMES[result.verdict]}: the ratio was ${then} in the paper, and is ${now} here.`,
      reason: reasonFor(outline, result),
    };
  });
  return changes.sort((a, b) => b.fails - a.fails || b.size - a.size).at(0);
}
