import { useEffect, useRef } from 'preact/hooks';
import { formatValue } from '../../bench/units.js';
import { reportProblem } from '../state/notice.js';
import { Store, useStore } from '../state/store.js';
import { colourOf, heightOf } from './look.js';
import type { Bars } from './model.js';

const darkness = matchMedia('(prefers-color-scheme: dark)');
const dark = new Store(darkness.matches);
darkness.addEventListener('change', () => dark.set(darkness.matches));

function inWords({ labels, series, unit }: Bars): string {
  const lines = series.map(({ name, values }) => {
    const figures = values.flatMap((estimate, index) =>
      estimate ? `${labels[index]} ${formatValue(estimate.value, unit)}` : [],
    );
    return `${name}: ${figures.join(', ')}.`;
  });
  return `Bar chart. ${lines.join(' ')}`;
}

export function BarChart({ title, hint, bars }: { title: string; hint?: string; bars: Bars }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let undraw: (() => void) | undefined;
    let wanted = true;
    Promise.all([import('./draw.js'), document.fonts.ready])
      .then(([{ draw }]) => {
        if (wanted && canvas.current) undraw = draw(canvas.current, bars);
      })
      .catch((error: unknown) => reportProblem('The charts could not be drawn.', error));
    return () => {
      wanted = false;
      undraw?.();
    };
  }, [JSON.stringify(bars), useStore(dark)]);

  return (
    <figure class="chart">
      <figcaption>
        <strong>{title}</strong> {hint && <span>{hint}</span>}
      </figcaption>
      {(bars.series.length > 1 || bars.series[0].tone === 'then') && (
        <ul class="legend">
          {bars.series.map(({ name }, index) => (
            <li style={{ '--swatch': `var(${colourOf(bars.series, index)})` }}>{name}</li>
          ))}
        </ul>
      )}
      <div class="plot" style={{ height: `${heightOf(bars)}px` }}>
        <canvas ref={canvas} role="img" aria-label={inWords(bars)} />
      </div>
    </figure>
  );
}
