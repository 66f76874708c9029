import { VERDICTS } from '../../bench/results/run.js';
import type { Ruling } from '../../bench/results/states.js';
import type { ClaimAccount } from '../../bench/wording/rulings.js';

export const slug = (ruling: Ruling | undefined): string => ruling?.replace(' ', '-') ?? 'none';

export function Badge({ ruling, status }: Pick<ClaimAccount, 'ruling' | 'status'>) {
  return <span class={`badge ${slug(ruling)}`}>{status}</span>;
}

/** A block for each claim, in order, and the totals in words. */
export function Tally({ rulings }: { rulings: readonly (Ruling | undefined)[] }) {
  const count = (ruling: Ruling | undefined): number => rulings.filter((other) => other === ruling).length;
  const words = (ruling: Ruling | undefined): string => {
    if (!ruling) return 'not judged';
    return count(ruling) === 1 ? ruling : ruling.replace(/^(hold|fail)s$/, '$1');
  };
  const unsure = (['too noisy', undefined] as const).filter((ruling) => count(ruling) > 0);
  return (
    <div class="tally">
      <div class="blocks" aria-hidden="true">
        {rulings.map((ruling) => (
          <i class={slug(ruling)} />
        ))}
      </div>
      <p>
        {[...VERDICTS, ...unsure].map((ruling) => (
          <span class={slug(ruling)}>
            <b>{count(ruling)}</b> {words(ruling)}{' '}
          </span>
        ))}
      </p>
    </div>
  );
}
