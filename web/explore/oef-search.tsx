import { useEffect, useState } from 'preact/hooks';
import { plural } from '../../bench/units.js';
import { MAX_DEGREE, MIN_DEGREE } from '../../ts/field/extension-binomial.js';
import { Alert, Waiting, focusOn } from '../parts/basics.js';
import { Examples, Form, TextField } from '../parts/controls.js';
import { setQuery } from '../state/route.js';
import { explainer } from '../teach/terms.js';
import { useAnswer } from '../worker/answer.js';
import { MAX_FOUND, SEARCH_LABELS, type Search } from './limits.js';

const FIRST_FEW = 12;
const WORDS = { 'A double': 'double', '32 bits': '32', '64 bits': '64' };

export function OefSearch({ query, onPick }: { query: URLSearchParams; onPick: (field: string) => void }) {
  const search: Search = {
    word: query.get('word') ?? '32',
    from: query.get('from') ?? '160',
    to: query.get('to') ?? '200',
  };
  const [draft, setDraft] = useState(search);
  useEffect(() => setDraft(search), Object.values(search));
  const { output, error, busy } = useAnswer('findOefs', search);
  const found = busy ? undefined : output;
  const shown = found?.fields.slice(0, query.get('list') === 'all' ? undefined : FIRST_FEW) ?? [];
  const explain = explainer();
  const showAll = (): void => {
    setQuery({ list: 'all' }, 'edit');
    focusOn(`found-${FIRST_FEW}`);
  };

  return (
    <section class="card tool" id="oef-search">
      <h2>Find optimal extension fields</h2>
      <p class="small prose">
        {explain(
          `An OEF takes a prime just below a power of two, so that it fits a machine word, and extends it by xᵐ − ω. The search covers degrees m from ${MIN_DEGREE} to ${MAX_DEGREE}, and lists up to ${MAX_FOUND} fields, those with the largest primes first. Type I and Type II are the cheapest kinds. Most browsers multiply fastest in floating point, where the word is a double: it holds a whole column of products if the prime has at most 23 or 24 bits.`,
        )}
      </p>
      <Form onSubmit={() => setQuery({ ...draft, list: [] })}>
        {(['word', 'from', 'to'] as const).map((name) => (
          <TextField
            label={`${SEARCH_LABELS[name]}, in bits`}
            value={draft[name]}
            onChange={(text) => setDraft({ ...draft, [name]: text })}
            numeric
          />
        ))}
        <button class="primary">Find</button>
      </Form>
      <Examples examples={WORDS} onPick={(word) => setQuery({ ...draft, word, list: [] })} />
      {error && <Alert>{error}</Alert>}
      {busy && <Waiting>Searching…</Waiting>}
      {found && (
        <p class="small" role="status">
          {plural(found.fields.length, 'field')} of {search.from} to {search.to} bits.
          {!found.complete && ' The search stopped at its limit, so there may be more.'}
          {found.fields.length === 0 && ' Widen the range, or change the word size.'}
        </p>
      )}
      <ul class="found">
        {shown.map(({ name, bits, types }, place) => (
          <li>
            <p>
              <b>{name}</b>
              <span class="small under">{[`${bits} bits`, ...types].join(' · ')}</span>
            </p>
            <button id={`found-${place}`} aria-label={`Add ${name}`} onClick={() => onPick(name)}>
              Add
            </button>
          </li>
        ))}
      </ul>
      {found && found.fields.length > shown.length && <button onClick={showAll}>Show all {found.fields.length}</button>}
    </section>
  );
}
