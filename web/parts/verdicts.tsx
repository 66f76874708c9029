import { VERDICTS, type Verdict } from '../../bench/results/run.js';

export const slug = (verdict: Verdict | undefined): string => verdict?.replace(' ', '-') ?? 'none';

export function Badge({ verdict, otherwise = 'not run' }: { verdict: Verdict | undefined; otherwise?: string }) {
  return <span class={`badge ${slug(verdict)}`}>{verdict ?? otherwise}</span>;
}

/** A block for each claim, in order, and the totals in words. */
export function Tally({ verdicts }: { verdicts: readonly (Verdict | undefined)[] }) {
  const count = (verdict: Verdict | undefined): number => verdicts.filter((other) => other === verdict).length;
  const words = (verdict: Verdict | undefined): string => {
    if (!verdict) return 'not judged';
    return verdict === 'too close' || count(verdict) === 1 ? verdict : verdict.slice(0, -1);
  };
  return (
    <div class="tally">
      <div class="blocks" aria-hidden="true">
        {verdicts.map((verdict) => (
          <i class={slug(verdict)} />
        ))}
      </div>
      <p>
        {[...VERDICTS, ...(count(undefined) > 0 ? [undefined] : [])].map((verdict) => (
          <span class={slug(verdict)}>
            <b>{count(verdict)}</b> {words(verdict)}{' '}
          </span>
        ))}
      </p>
    </div>
  );
}
