import { useEffect, useState } from 'preact/hooks';
import { plural } from '../../bench/units.js';
import { MAX_FIELD_BITS, orderOf, type ExtensionDefinition, type FieldDefinition } from '../../ts/field/definition.js';
import { MAX_SUBFIELD_BITS } from '../../ts/field/extension-binomial.js';
import { bitLength } from '../../ts/runtime/integers.js';
import { BarChart } from '../charts/bar-chart.js';
import { Alert, Examples, Form, TextField } from '../parts/basics.js';
import { live } from '../state/measuring.js';
import { call, type Output } from '../worker/client.js';
import { fieldName, parseField, raised } from './notation.js';
import { useTask, type Task } from './task.js';

const EXAMPLES = {
  Curve25519: '2^255 - 19',
  'P-256': '2^256 - 2^224 + 2^192 + 2^96 - 1',
  'Mersenne 127': '2^127 - 1',
  'B-163': 'x^163 + x^7 + x^6 + x^3 + 1',
  'B-233': 'x^233 + x^74 + 1',
};

const PAGE = 12;

type Timed = Output<'timeField'>;

function time(field: FieldDefinition): Promise<Timed> {
  if (live.value) throw new Error('A run is in progress, and two timings at once would spoil each other.');
  return call('timeField', field);
}

function Timing({ task: { output, error, busy }, only }: { task: Task<Timed>; only?: string }) {
  const operations = [...new Set(output?.results.map(({ column }) => column))].filter((one) => (only ?? one) === one);
  return (
    <div class="timing" aria-live="polite" aria-busy={busy}>
      {error && <Alert>{error}</Alert>}
      {output && !only && (
        <p>
          <b>{fieldName(output.field)}</b>{' '}
          <span class="small">Time for each element of a vector of {output.length}. Shorter is faster.</span>
        </p>
      )}
      <div class="charts three">
        {operations.map((operation) => {
          const results = output?.results.filter(({ column }) => column === operation) ?? [];
          const series = [{ name: operation, tone: 'now' as const, values: results }];
          return <BarChart title={operation} bars={{ labels: results.map(({ row }) => row), unit: 'ns', series }} />;
        })}
      </div>
    </div>
  );
}

function TypedField() {
  const [text, setText] = useState<string>(EXAMPLES.Curve25519);
  const task = useTask<Timed>();
  const start = (typed: string): void => {
    if (task.busy) return;
    setText(typed);
    task.start(() => time(parseField(typed)));
  };
  return (
    <section class="card tool" id="typed-field">
      <h2>Time any field</h2>
      <p class="small">An odd prime, or an irreducible trinomial or pentanomial, of up to 640 bits.</p>
      <Form onSubmit={() => start(text)}>
        <TextField label="Prime or binary polynomial" value={text} onChange={setText} wide />
        <button class="primary">{task.busy ? 'Timing…' : 'Time it'}</button>
      </Form>
      <Examples examples={EXAMPLES} onPick={start} />
      <Timing task={task} />
    </section>
  );
}

function Found({ field }: { field: ExtensionDefinition }) {
  const task = useTask<Timed>();
  const mersenne = (field.p & (field.p + 1n)) === 0n;
  const types = [mersenne && 'Type I', field.omega === 2n && 'Type II'].filter(Boolean);
  return (
    <li>
      <div class="row">
        <p>
          <b>{fieldName(field)}</b>
          <span class="small under">
            {[`${bitLength(orderOf(field))} bits`, `x${raised(field.m)} − ${field.omega}`, ...types].join(' · ')}
          </span>
        </p>
        <button aria-label={`Time ${fieldName(field)}`} onClick={() => task.busy || task.start(() => time(field))}>
          {task.busy ? 'Timing…' : 'Time'}
        </button>
      </div>
      {(task.output ?? task.error) && <Timing task={task} only="Multiply" />}
    </li>
  );
}

const QUERY = { word: 'Word size', least: 'From', most: 'To' };
type Query = Record<keyof typeof QUERY, string>;

function find(query: Query): Promise<Output<'findOefs'>> {
  const bits = (name: keyof Query, max: number): number => {
    const value = /^\s*\d+\s*$/.test(query[name]) ? Number(query[name]) : 0;
    if (value >= 2 && value <= max) return value;
    throw new Error(`“${QUERY[name]}” must be a whole number from 2 to ${max}.`);
  };
  const [wordBits, minBits, maxBits] = [
    bits('word', MAX_SUBFIELD_BITS),
    bits('least', MAX_FIELD_BITS),
    bits('most', MAX_FIELD_BITS),
  ];
  if (minBits > maxBits) throw new Error('“From” must not be above “To”.');
  return call('findOefs', { wordBits, minBits, maxBits });
}

function OefSearch() {
  const [query, setQuery] = useState<Query>({ word: '32', least: '160', most: '200' });
  const [shown, setShown] = useState(PAGE);
  const task = useTask<Output<'findOefs'>>();
  const search = (): void => {
    setShown(PAGE);
    task.start(() => find(query));
  };
  useEffect(search, []);
  const { fields = [], complete = true } = task.output ?? {};

  return (
    <section class="card tool" id="oef-search">
      <h2>Find optimal extension fields</h2>
      <p class="small prose">
        Bailey and Paar’s idea: take a prime just below a power of two, so that it fits a machine word, and extend it by
        x<sup>m</sup> − ω.
      </p>
      <Form onSubmit={search}>
        {(['word', 'least', 'most'] as const).map((name) => (
          <TextField
            label={`${QUERY[name]}, in bits`}
            value={query[name]}
            onChange={(text) => setQuery({ ...query, [name]: text })}
            numeric
          />
        ))}
        <button class="primary">Find</button>
      </Form>
      {task.error && <Alert>{task.error}</Alert>}
      <p class="small" role="status">
        {task.busy
          ? 'Searching…'
          : task.output &&
            `${plural(fields.length, 'field')} found.${complete ? '' : ' The search stopped at its limit, so there may be more.'}`}
      </p>
      <ul class="found">
        {fields.slice(0, shown).map((field) => (
          <Found key={fieldName(field)} field={field} />
        ))}
      </ul>
      {fields.length > shown && <button onClick={() => setShown(shown + 2 * PAGE)}>Show more</button>}
    </section>
  );
}

export function Fields() {
  return (
    <>
      <TypedField />
      <OefSearch />
    </>
  );
}
