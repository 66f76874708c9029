import { exactly } from '../../bench/statistics.js';
import { plural } from '../../bench/units.js';
import { Chart } from '../charts/chart.js';
import { oneBarEach } from '../charts/model.js';
import { Alert, Values, Waiting } from '../parts/basics.js';
import { Examples, TextField } from '../parts/controls.js';
import { setQuery } from '../state/route.js';
import { explainer } from '../teach/terms.js';
import { useAnswer, type Output } from '../worker/answer.js';
import { CurveSelect } from './curve-select.js';
import { Widths } from './widths.js';

const EXAMPLES = {
  'Miyaji’s example': '186807',
  'A run of ones': '2^32 - 1',
  'Alternating bits': '0xaaaaaaaa',
  'Full size': '3^400',
};

type Recoded = Output<'recodeScalar'>;

const signed = (value: number | bigint): string => `${value}`.replace('-', '−');

function Digits({ name, rows }: Recoded['recodings'][number]) {
  const columns = Array.from({ length: Math.max(...rows.map((row) => row.length)) }, (_, at) =>
    rows.map((row) => row.at(at) ?? 0),
  ).reverse();
  return (
    <div class="digits" role="img" aria-label={`${name}: ${columns.map((column) => column.join(' over ')).join(', ')}`}>
      {columns.map((column) => (
        <span>
          {column.map((digit) => (
            <i class={digit > 0 ? 'plus' : digit < 0 ? 'minus' : undefined}>{signed(digit)}</i>
          ))}
        </span>
      ))}
    </div>
  );
}

function numbersOf({ typed, k, n, bits, curve, split }: Recoded): Record<string, string> {
  return {
    [typed === k ? `k as read, ${plural(bits, 'bit')}` : 'k as read']: signed(typed),
    [`n, the order of ${curve}`]: `${n}`,
    ...(typed !== k && { [`k modulo n, which gives the same point: ${plural(bits, 'bit')}`]: `${k}` }),
    ...(split && {
      'λ, by which this curve can multiply a point almost for free': `${split.lambda}`,
      'k₁ and k₂, with k₁ + k₂·λ = k modulo n': split.halves.map(signed).join(' and '),
    }),
  };
}

function Costs({ recodings }: Recoded) {
  const costs = recodings.map(({ name, counts }) => ({ label: name, estimate: exactly(counts.M + counts.S) }));
  return (
    <section class="card tool">
      <h2>What each recoding costs</h2>
      <Chart
        title="Field multiplications and squarings"
        hint="Counted while the kernels multiply a point by k. A table of multiples is included, and pays for itself only on a long scalar."
        model={oneBarEach('count', costs)}
      />
      <p class="small terms">Terms: {explainer().rest(costs.map(({ label }) => label))}</p>
    </section>
  );
}

function Recodings({ recodings }: Recoded) {
  const explain = explainer();
  return (
    <section class="card tool">
      <h2>The digits</h2>
      <p class="small prose">
        Highest digit first. In a cost, M is a field multiplication, S a squaring and I an inversion.
      </p>
      {recodings.map((recoding) => {
        const { name, about, counts } = recoding;
        return (
          <div class="recoding" data-recoding={name}>
            <div class="row">
              <h3>{explain(name)}</h3>
              <p class="small">
                {plural(counts.doublings, 'doubling')}, <b>{plural(counts.additions, 'addition')}</b> ·{' '}
                <code>{`${counts.M}M + ${counts.S}S + ${counts.I}I`}</code>
              </p>
            </div>
            <p class="small prose">{explain(about)}</p>
            <Digits {...recoding} />
          </div>
        );
      })}
    </section>
  );
}

export function Scalars({ query }: { query: URLSearchParams }) {
  const [k, curve] = [query.get('k') ?? EXAMPLES['Miyaji’s example'], query.get('curve') ?? 'glv174'];
  const { output, error, busy } = useAnswer('recodeScalar', { k, curve });
  return (
    <>
      <section class="card tool">
        <div class="controls">
          <TextField label="Scalar k" value={k} onChange={(text) => setQuery({ k: text }, 'edit')} wide />
          <CurveSelect value={curve} />
        </div>
        <Examples examples={EXAMPLES} onPick={(text) => setQuery({ k: text })} />
        {error && <Alert>{error}</Alert>}
        {busy && !output && <Waiting>Counting…</Waiting>}
        <div aria-busy={busy}>{output && <Values values={numbersOf(output)} />}</div>
      </section>
      <div aria-busy={busy}>
        <div class="charts">
          {output && <Costs {...output} />}
          {output && <Widths k={k} curve={curve} method={query.get('method') ?? ''} />}
        </div>
        {output && <Recodings {...output} />}
      </div>
    </>
  );
}
