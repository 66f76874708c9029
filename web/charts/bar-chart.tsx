// Bars as a list of text, so that a chart wraps, follows the reader's text size and can be read aloud.

import { formatValue } from '../../bench/units.js';
import { withExponents } from '../../bench/notation/exponents.js';
import type { Bar, Bars } from './model.js';

const COLOURS = {
  now: ['--accent', '--series-2', '--series-3', '--series-4', '--series-5', '--series-6'],
  then: ['--then-1', '--then-2', '--then-3', '--series-6'],
};

function colourOf({ series }: Bars, index: number): string {
  const tone = series.at(index)?.tone ?? 'now';
  const earlier = series.slice(0, index).filter((other) => other.tone === tone).length;
  return `var(${COLOURS[tone][earlier % COLOURS[tone].length]})`;
}

/** The value at the right edge. One wild interval must not squash every bar. */
function reachOf({ groups, unit }: Bars): number {
  const estimates = groups.flatMap(({ bars }) => bars.flatMap(({ estimate }) => estimate ?? []));
  const ends = estimates.map(({ value, high }) => Math.min(high, 1.25 * value));
  return Math.max(...ends, unit === 'ratio' ? 1.1 : Number.MIN_VALUE);
}

interface Props {
  title: string;
  hint?: string;
  bars: Bars;
  /** Writes its series' name on each bar, in place of a legend. */
  named?: boolean;
}

export function BarChart({ title, hint, bars: chart, named }: Props) {
  const { unit, series, groups } = chart;
  const reach = reachOf(chart);
  const share = (value: number): string => `${100 * Math.min(1, Math.max(0, value / reach))}%`;

  const line = ({ series: which = 0, estimate, note, isBest, isAside }: Bar) => (
    <div class="bar" style={{ '--colour': isAside ? 'var(--bar)' : colourOf(chart, which) }}>
      <span class={named ? 'name' : 'unseen'}>{series.at(which)?.name} </span>
      <span class="track">
        {estimate && <i class="fill" style={{ width: share(estimate.value) }} />}
        {estimate && estimate.low < estimate.high && (
          <i class="whisker" style={{ left: share(estimate.low), right: share(reach - estimate.high) }} />
        )}
        {unit === 'ratio' && <i class="one" style={{ left: share(1) }} />}
      </span>
      <span class="reading">
        <span class="value">{estimate && formatValue(estimate.value, unit)}</span>{' '}
        {note && <span class={isBest ? 'best' : 'small'}>{note}</span>}
      </span>
    </div>
  );

  return (
    <figure class={named ? 'chart named' : 'chart'}>
      <figcaption>
        <strong>{withExponents(title)}</strong>{' '}
        <span>
          {[hint && withExponents(hint), unit === 'ratio' && 'The upright line is 1×.'].filter(Boolean).join(' ')}
        </span>
      </figcaption>
      {!named && series.length > 0 && (
        <ul class="legend" aria-hidden="true">
          {series.map(({ name }, index) => (
            <li style={{ '--colour': colourOf(chart, index) }}>{name}</li>
          ))}
        </ul>
      )}
      <ul class="bars">
        {groups.map(({ label, detail, bars }) => (
          <li>
            <p class="label">
              {withExponents(label)} {detail && <span class="small">· {detail}</span>}
            </p>
            {bars.filter(({ estimate, note }) => estimate ?? note).map(line)}
          </li>
        ))}
      </ul>
    </figure>
  );
}
