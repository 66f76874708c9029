// How a run's verdicts stand to the papers', and plain sentences for that.

import type { Claim } from '../../bench/experiment.js';
import { claimBehind, decidingOf } from '../../bench/results/earlier.js';
import { claimIn, type Outline } from '../../bench/results/layout.js';
import type { ClaimResult, Deciding, Run, Verdict } from '../../bench/results/run.js';
import { formatValue, listed, plural } from '../../bench/units.js';
import { contrast, span } from '../../bench/wording/claims.js';
import { labelsOf } from '../../bench/wording/labels.js';

/** A claim, and what one run made of it. */
export interface Finding {
  readonly outline: Outline;
  readonly claim: Claim;
  readonly result?: ClaimResult;
  readonly deciding?: Deciding;
  /** The paper's ratio for the same comparison, on each of its machines. */
  readonly printed: readonly number[];
}

export function findingsOf(outline: Outline, run: Run | undefined): Finding[] {
  return outline.claims.map((stated) => {
    const result = claimIn(run, stated.id);
    const deciding = run && result && decidingOf(outline, stated, result, run);
    const printed = deciding?.printed ?? (result?.then ? [result.then] : []);
    return { outline, claim: claimBehind(stated, result), result, deciding, printed: outline.paper ? printed : [] };
  });
}

export function tallyInWords(verdicts: readonly (Verdict | undefined)[]): string {
  const part = (verdict: Verdict | undefined, one: string, many: string): string[] => {
    const count = verdicts.filter((other) => other === verdict).length;
    return count === 0 ? [] : [`${count} ${count === 1 ? one : many}`];
  };
  if (verdicts.length > 1 && verdicts.every((verdict) => verdict === 'holds'))
    return `All ${verdicts.length} claims hold.`;
  const parts = [
    ...part('holds', 'holds', 'hold'),
    ...part('fails', 'fails', 'fail'),
    ...part('too close', 'is too close to call', 'are too close to call'),
    ...part(undefined, 'has no verdict', 'have no verdict'),
  ];
  return `Of ${plural(verdicts.length, 'claim')}, ${listed(parts)}.`;
}

/** A paper's own machines differ by about this factor, so a smaller change is none. */
const NOTABLE = 1.25;

/** Which way the whole interval has left the paper's range, if it has. */
function driftOf({ result, printed }: Finding): 'weaker' | 'stronger' | undefined {
  if (!result?.now || printed.length === 0) return undefined;
  const margin = result.verdict === 'fails' ? 1 : NOTABLE;
  if (result.now.high * margin < Math.min(...printed)) return 'weaker';
  return result.now.low > Math.max(...printed) * margin ? 'stronger' : undefined;
}

export const failedOrMoved = (finding: Finding): boolean =>
  finding.result?.verdict === 'fails' || driftOf(finding) !== undefined;

export function reasonFor(finding: Finding): string | undefined {
  const [drift, reason] = [driftOf(finding), finding.outline.lesson?.reasons?.[finding.claim.id]];
  const applies = !reason?.onlyFor || finding.deciding?.cells.some(({ row }) => row === reason.onlyFor);
  return drift && applies ? reason?.[drift] : undefined;
}

const OUTCOMES: Record<Verdict, string> = {
  holds: 'still holds',
  fails: 'no longer holds',
  'too close': 'is now too close to call',
};

/** Where a claim makes several comparisons, the one that its ratios are about. */
function pairIn({ outline, deciding }: Finding): string {
  if (!deciding || deciding.comparisons === 1 || deciding.cells.length === 1) return 'The';
  return `Between ${contrast(deciding.cells[0], deciding.cells[1], labelsOf(outline)).names.join(' and ')}, the`;
}

/** Of the claims that have moved since the paper, one that fails, or else the one that has moved furthest. */
export function largestChange(findings: readonly Finding[]): { sentence: string; reason?: string } | undefined {
  const changes = findings.flatMap((finding) => {
    const { claim, result, printed } = finding;
    if (!result?.now || !driftOf(finding)) return [];
    const now = result.now.value;
    return {
      fails: Number(result.verdict === 'fails'),
      size: Math.min(...printed.map((then) => Math.abs(Math.log(now / then)))),
      sentence: `“${claim.says}” ${OUTCOMES[result.verdict]}. ${pairIn(finding)} ratio was ${span(printed)} in the paper, and is ${formatValue(now, 'ratio')} here.`,
      reason: reasonFor(finding),
    };
  });
  return changes.sort((a, b) => b.fails - a.fails || b.size - a.size).at(0);
}
