// What several runs on one device must agree on.

import type { ClaimResult, Run } from '../bench/results/run.js';
import { formatRatio } from '../bench/units.js';

const LEAST_IDENTICAL = 0.9;
/** Agreement could otherwise be bought by deciding nothing. */
const MOST_TOO_CLOSE = 0.25;

export interface Agreement {
  readonly criteria: readonly { readonly line: string; readonly met: boolean }[];
  /** A line for each claim whose verdict changed or was missing, with its ratios. */
  readonly unstable: readonly string[];
}

const described = (claim: ClaimResult | undefined): string =>
  claim?.now ? `${claim.verdict} ${formatRatio(claim.now)}` : (claim?.verdict ?? 'not measured');

export function agreementOf(ids: readonly string[], runs: readonly Pick<Run, 'claims'>[]): Agreement {
  const rows = ids.map((id) => {
    const results = runs.map(({ claims }) => claims.find((claim) => claim.id === id));
    return { id, results, verdicts: results.map((result) => result?.verdict) };
  });
  const flips = rows.filter(({ verdicts }) => verdicts.includes('holds') && verdicts.includes('fails')).length;
  const unstable = rows.filter(({ verdicts }) => new Set(verdicts).size > 1 || verdicts.includes(undefined));
  const identical = ids.length - unstable.length;
  const close = rows.flatMap(({ verdicts }) => verdicts).filter((verdict) => verdict === 'too close').length;

  const share = (count: number, all: number): string => `${count} of ${all} (${Math.round((100 * count) / all)}%)`;
  const verdicts = ids.length * runs.length;
  return {
    criteria: [
      { line: `${flips} claims both held and failed; none may`, met: flips === 0 },
      {
        line: `${share(identical, ids.length)} had one verdict in all ${runs.length} runs; at least ${100 * LEAST_IDENTICAL}% must`,
        met: identical >= LEAST_IDENTICAL * ids.length,
      },
      {
        line: `${share(close, verdicts)} verdicts were too close; at most ${100 * MOST_TOO_CLOSE}% may be`,
        met: close <= MOST_TOO_CLOSE * verdicts,
      },
    ],
    unstable: unstable.map(({ id, results }) => `${id}: ${results.map(described).join(', ')}`),
  };
}
