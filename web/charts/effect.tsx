// How large a claim's effect was in its paper and is here. Every claim is drawn on the same logarithmic scale.

import type { Claim } from '../../bench/experiment.js';
import type { Outcome } from '../../bench/results/run.js';
import { formatValue } from '../../bench/units.js';

const TICKS = [0.5, 1, 2, 4, 8];
const [LEAST, MOST] = [0.35, 11];

const along = (ratio: number): number =>
  Math.min(100, Math.max(0, (100 * Math.log(ratio / LEAST)) / Math.log(MOST / LEAST)));

const at = (ratio: number) => ({ left: `${along(ratio)}%` });
const between = (...ends: number[]) => ({ ...at(Math.min(...ends)), right: `${100 - along(Math.max(...ends))}%` });

/** The ratios at which a claim holds, where all its comparisons ask for the same. */
function neededBy({ tests }: Claim): number[] | undefined {
  const ranges = tests.flatMap((test) => ('count' in test ? [] : [[test.factor ?? 1, test.atMost ?? Infinity]]));
  return new Set(ranges.map(String)).size === 1 ? ranges[0] : undefined;
}

export function Effect({ claim, outcome: { then, now } }: { claim: Claim; outcome: Outcome }) {
  if (!now) return null;
  const needed = neededBy(claim);
  return (
    <div class="effect">
      <span class="scale">
        {needed && <i class="needed" style={between(...needed)} />}
        {TICKS.map((tick) => (
          <i class={tick === 1 ? 'one' : 'tick'} style={at(tick)} />
        ))}
        {then && <i class="moved" style={between(then, now.value)} />}
        {then && <i class="then" style={at(then)} />}
        <i class="interval" style={between(now.low, now.high)} />
        <i class="now" style={at(now.value)} />
      </span>
      <span class="reading">
        {then && (
          <span class="printed">
            <span class="unseen">In the paper </span>
            {formatValue(then, 'ratio')} <span aria-hidden="true">→ </span>
          </span>
        )}
        <span class="unseen">here </span>
        <span class="value">{formatValue(now.value, 'ratio')}</span>
      </span>
    </div>
  );
}

export function EffectKey() {
  return (
    <ul class="legend effect-key">
      <li class="then">In the paper</li>
      <li class="now">Here, with its interval</li>
      <li class="needed">Where the claim holds</li>
    </ul>
  );
}

export function EffectAxis() {
  return (
    <div class="effect axis" aria-hidden="true">
      <span class="scale">
        {TICKS.map((tick) => (
          <span style={at(tick)}>{tick}×</span>
        ))}
      </span>
    </div>
  );
}
