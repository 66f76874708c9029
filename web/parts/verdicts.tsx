import type { Outline } from '../../bench/results/layout.js';
import { VERDICTS, type ClaimResult, type Run, type Verdict } from '../../bench/results/run.js';

const slug = (verdict: Verdict | undefined): string => verdict?.replace(' ', '-') ?? 'none';

export const claimIn = (run: Run | undefined, id: string): ClaimResult | undefined =>
  run?.claims.find((claim) => claim.id === id);

export function Badge({ verdict, otherwise = 'not run' }: { verdict: Verdict | undefined; otherwise?: string }) {
  return <span class={`badge ${slug(verdict)}`}>{verdict ?? otherwise}</span>;
}

/** A block for each claim, in order, and the totals in words. */
export function Tally({ verdicts }: { verdicts: readonly (Verdict | undefined)[] }) {
  const count = (verdict: Verdict): number => verdicts.filter((other) => other === verdict).length;
  const words = (verdict: Verdict): string =>
    verdict === 'too close' || count(verdict) === 1 ? verdict : verdict.slice(0, -1);
  return (
    <div class="tally">
      <div class="blocks" aria-hidden="true">
        {verdicts.map((verdict) => (
          <i class={slug(verdict)} />
        ))}
      </div>
      <p>
        {VERDICTS.map((verdict) => (
          <span class={slug(verdict)}>
            <b>{count(verdict)}</b> {words(verdict)}{' '}
          </span>
        ))}
      </p>
    </div>
  );
}

interface ClaimsProps {
  outline: Outline;
  run: Run | undefined;
  awaited: boolean;
  withEvidence?: boolean;
}

export function Claims({ outline, run, awaited, withEvidence }: ClaimsProps) {
  return (
    <ul class="claims">
      {outline.claims.map(({ id, says }) => {
        const claim = claimIn(run, id);
        const retest = claim?.retest;
        return (
          <li data-claim={id}>
            <Badge verdict={claim?.verdict} otherwise={awaited ? 'waiting' : 'not run'} />
            <div>
              <p>{says}</p>
              {withEvidence && claim && <p class="small">{claim.evidence}</p>}
              {retest && (withEvidence || retest.verdict !== claim.verdict) && (
                <p class="small">
                  With {retest.label}: <b class={slug(retest.verdict)}>{retest.verdict}</b>.{' '}
                  {withEvidence && retest.evidence}
                </p>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
