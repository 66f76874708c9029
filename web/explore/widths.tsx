import { exactly } from '../../bench/statistics.js';
import { formatValue, listed, plural } from '../../bench/units.js';
import { Chart } from '../charts/chart.js';
import { Alert, Waiting } from '../parts/basics.js';
import { Chips } from '../parts/controls.js';
import { setQuery } from '../state/route.js';
import { explained } from '../teach/terms.js';
import { useAnswer, type Output } from '../worker/answer.js';

const TABLES = {
  variable: 'The table is built for this one point, so its cost is included.',
  fixed: 'The table is built once for the base point, so its cost is left out.',
};

// Additions are not shown, because the kernels count those that build a table only if the table is not made affine.
function ByWidth({ offered, title, base, costs, asked }: Output<'countByWidth'> & { asked: string }) {
  const points = costs.map(({ width, counts, tableBytes }) => ({
    x: width,
    estimate: exactly(counts.M + counts.S),
    note: `${plural(counts.I, 'inversion')}, a table of ${plural(tableBytes, 'byte')}`,
  }));
  const fewest = Math.min(...points.map(({ estimate }) => estimate.value));
  const best = costs.filter(({ counts }) => counts.M + counts.S === fewest);
  const named = `${best.length > 1 ? 'widths' : 'width'} ${listed(best.map(({ width }) => `${width}`))}`;
  const widths = best.length === costs.length ? 'every width' : named;
  const least = Math.min(...best.map(({ tableBytes }) => tableBytes));
  const ticks = points.map(({ x }) => x);
  return (
    <>
      <Chips
        label="Method"
        options={offered}
        value={offered.includes(asked) ? asked : title}
        onChange={(method) => setQuery({ method })}
      />
      <Chart
        title="Field multiplications and squarings"
        hint={TABLES[base]}
        model={{
          kind: 'lines',
          unit: 'count',
          across: 'Width of the window, in bits',
          ticks,
          scale: 'linear',
          series: [{ name: title, points }],
        }}
      />
      <p>
        {explained(`For this k, ${title} makes the fewest, ${formatValue(fewest, 'count')}, at ${widths}.`)}{' '}
        {least > 0 ? `That needs a table of ${plural(least, 'byte')}.` : 'That needs no table.'}
      </p>
    </>
  );
}

export function Widths({ k, curve, method }: { k: string; curve: string; method: string }) {
  const { output, error, busy } = useAnswer('countByWidth', { k, curve, method });
  return (
    <section class="card tool" id="widths" aria-busy={busy}>
      <h2>How wide a window?</h2>
      {error && <Alert>{error}</Alert>}
      {output ? <ByWidth {...output} asked={method} /> : busy && <Waiting>Counting…</Waiting>}
    </section>
  );
}
