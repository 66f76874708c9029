import { exactly } from '../../bench/statistics.js';
import { plural } from '../../bench/units.js';
import { BarChart } from '../charts/bar-chart.js';
import { oneSeries } from '../charts/model.js';
import { Alert, Waiting } from '../parts/basics.js';
import { Chips } from '../parts/controls.js';
import { setQuery } from '../state/route.js';
import { explained } from '../teach/terms.js';
import { useAnswer, type Output } from '../worker/answer.js';

const TABLES = {
  variable: 'The table is built for this one point and its cost is included, so past some width it no longer pays.',
  fixed: 'The table is built once for the base point and its cost is left out, so the price of width is memory.',
};

function Chart({ offered, title, base, costs, asked }: Output<'countByWidth'> & { asked: string }) {
  const products = costs.map(({ counts }) => counts.M + counts.S);
  const bars = costs.map(({ width, counts, tableBytes }, place) => ({
    label: `Width ${width}`,
    detail: `${plural(counts.additions, 'addition')}, ${plural(counts.I, 'inversion')}, table of ${plural(tableBytes, 'byte')}`,
    estimate: exactly(products[place]),
    ...(products[place] === Math.min(...products) && { note: 'fewest', isBest: true }),
  }));
  return (
    <>
      <Chips
        label="Method"
        options={offered}
        value={offered.includes(asked) ? asked : title}
        onChange={(method) => setQuery({ method })}
      />
      <p class="small">{explained(`${title} with a wider window makes fewer additions. ${TABLES[base]}`)}</p>
      <BarChart title="Field multiplications and squarings" bars={oneSeries('count', bars)} />
    </>
  );
}

export function Widths({ k, curve, method }: { k: string; curve: string; method: string }) {
  const { output, error, busy } = useAnswer('countByWidth', { k, curve, method });
  return (
    <section class="card tool" id="widths" aria-busy={busy}>
      <h2>How wide a window?</h2>
      {error && <Alert>{error}</Alert>}
      {output ? <Chart {...output} asked={method} /> : busy && <Waiting>Counting…</Waiting>}
    </section>
  );
}
