import { useEffect, useState } from 'preact/hooks';
import { exactly } from '../../bench/statistics.js';
import { plural } from '../../bench/units.js';
import { BarChart } from '../charts/bar-chart.js';
import { Alert, Examples, TextField } from '../parts/basics.js';
import { call, type Output } from '../worker/client.js';
import { parseInteger } from './notation.js';
import { useTask } from './task.js';

const EXAMPLES = {
  'Miyaji’s example': '186807',
  'A run of ones': '2^32 - 1',
  'Alternating bits': '0xaaaaaaaa',
  'Full size': '3^107',
};

type Recoding = Output<'recodeScalar'>['recodings'][number];

function Digits({ name, rows }: Recoding) {
  const columns = Array.from({ length: Math.max(...rows.map((row) => row.length)) }, (_, at) =>
    rows.map((row) => row.at(at) ?? 0),
  ).reverse();
  return (
    <div class="digits" role="img" aria-label={`${name}: ${columns.map((column) => column.join(' over ')).join(', ')}`}>
      {columns.map((column) => (
        <span>
          {column.map((digit) => (
            <i class={digit > 0 ? 'plus' : digit < 0 ? 'minus' : undefined}>{digit < 0 ? `−${-digit}` : digit}</i>
          ))}
        </span>
      ))}
    </div>
  );
}

export function Scalars() {
  const [text, setText] = useState<string>(EXAMPLES['Miyaji’s example']);
  const { output, error, start } = useTask<Output<'recodeScalar'>>();
  useEffect(() => start(() => call('recodeScalar', parseInteger(text))), [text]);
  const recodings = output?.recodings ?? [];
  const costs = recodings.map(({ counts }) => exactly(counts.M + counts.S));

  return (
    <>
      <section class="card tool">
        <TextField label="Scalar k" value={text} onChange={setText} />
        <Examples examples={EXAMPLES} onPick={setText} />
        {error && <Alert>{error}</Alert>}
        {output && (
          <p class="small prose">
            Costs are counted while the kernels multiply a point of {output.curve} by k, and include building any table.
            M is a field multiplication, S a squaring and I an inversion.
          </p>
        )}
        {recodings.map((recoding) => {
          const { name, about, counts } = recoding;
          return (
            <div class="recoding" data-recoding={name}>
              <div class="row">
                <h2>{name}</h2>
                <p class="small">
                  {plural(counts.doublings, 'doubling')}, <b>{plural(counts.additions, 'addition')}</b> ·{' '}
                  <code>{`${counts.M}M + ${counts.S}S + ${counts.I}I`}</code>
                </p>
              </div>
              <p class="small prose">{about}</p>
              <Digits {...recoding} />
            </div>
          );
        })}
      </section>
      {output && (
        <section class="card">
          <BarChart
            title="Field multiplications and squarings"
            hint="A table of multiples pays for itself only on a long scalar."
            bars={{
              labels: recodings.map(({ name }) => name),
              unit: 'count',
              series: [{ name: 'Cost', tone: 'now', values: costs }],
            }}
          />
        </section>
      )}
    </>
  );
}
