import { BarChart } from '../charts/bar-chart.js';
import { ranked, type Bars } from '../charts/model.js';
import { Alert, Waiting } from '../parts/basics.js';
import { live } from '../state/measuring.js';
import { explained } from '../teach/terms.js';
import { useAnswer, type Output } from '../worker/answer.js';

type Times = Output<'timeFields'>['times'];

const distinct = (names: readonly string[]): string[] => [...new Set(names)];

/** A field stands or falls by its fastest kernel. */
function barsOf(labels: readonly string[], times: Times): Bars {
  const ways = distinct(times.map(({ way }) => way));
  const timesOf = (place: number): Times => times.filter(({ field }) => field === place);
  const bests = labels.map((_, place) =>
    timesOf(place)
      .sort((a, b) => a.value - b.value)
      .at(0),
  );
  const ranks = ranked(bests);
  const groups = labels.map((label, place) => ({
    label,
    bars: timesOf(place).map((time) => ({
      estimate: time,
      series: ways.indexOf(time.way),
      ...(time === bests[place] && ranks[place]),
    })),
  }));
  return { unit: 'ns', series: ways.map((name) => ({ name, tone: 'now' })), groups };
}

export function FieldTimes({ fields }: { fields: readonly { text: string; label: string }[] }) {
  const running = live.value !== undefined;
  const { output, error, busy } = useAnswer('timeFields', running ? null : fields.map(({ text }) => text));
  if (running) return <p class="note">Timing waits for the run in progress, since each would spoil the other.</p>;
  if (error) return <Alert>{error}</Alert>;
  if (busy || !output) return <Waiting>Timing on this device…</Waiting>;
  const labels = fields.map(({ label }) => label);
  return (
    <div class="timing">
      <p class="small prose" role="status">
        {explained(
          `Time for each element of a vector of ${output.length}, by scalar code, by SIMD and by JavaScript’s own BigInt. Shorter is faster. The common named curves do not run on these kernels, but on tuned ones of their own.`,
        )}
      </p>
      <div class="charts three">
        {distinct(output.times.map(({ operation }) => operation)).map((title) => (
          <BarChart
            title={title}
            bars={barsOf(
              labels,
              output.times.filter(({ operation }) => operation === title),
            )}
          />
        ))}
      </div>
    </div>
  );
}
