import { useEffect, useState } from 'preact/hooks';
import { MAX_FIELD_BITS } from '../../ts/field/definition.js';
import { LETTERS, MAX_SERIES } from '../charts/model.js';
import { Alert, Waiting, focusOn } from '../parts/basics.js';
import { Examples, Form, TextField } from '../parts/controls.js';
import { setQuery } from '../state/route.js';
import { explained } from '../teach/terms.js';
import { useAnswer, type Output } from '../worker/answer.js';
import { FieldTimes } from './field-times.js';
import { OefSearch } from './oef-search.js';

const EXAMPLES = {
  Curve25519: '2^255 - 19',
  'P-256': '2^256 - 2^224 + 2^192 + 2^96 - 1',
  'B-233': 'GF(2^233)',
  'Smart’s OEF': '(2^31 - 19)^6',
  'FourQ’s prime': '2^127 - 1',
  SIKE: '2²¹⁶3¹³⁷ − 1',
};

const AT_FIRST = [EXAMPLES.Curve25519, EXAMPLES['B-233']];

function AsRead({ text, reading }: { text: string; reading: Output<'readFields'>[number] | undefined }) {
  if (!reading) return <p>{text}</p>;
  if ('refusal' in reading) return <Alert>{`${text.slice(0, 80)}: ${reading.refusal}`}</Alert>;
  return (
    <p>
      <b>{reading.name}</b>
      {reading.prime && <code class="under number">p = {reading.prime}</code>}
      <span class="small under">
        {reading.bits} bits. Runs on the general kernel for up to {reading.sizeClass} bits.
      </span>
    </p>
  );
}

export function Fields({ query }: { query: URLSearchParams }) {
  const texts = query.has('field') ? query.getAll('field').filter(Boolean).slice(0, MAX_SERIES) : AT_FIRST;
  const show = (fields: readonly string[]): void => setQuery({ field: fields.length > 0 ? fields : '' });
  const listed = useAnswer('readFields', texts);
  const readings = (listed.busy ? undefined : listed.output) ?? [];
  const names = readings.map((reading) => ('name' in reading ? reading.name : undefined));

  // A text joins the list only once it has been read, so a slip stays in the box to be mended.
  const [draft, setDraft] = useState('');
  const [offered, offer] = useState<string | null>(null);
  const [notice, setNotice] = useState('');
  const candidate = useAnswer('readField', offered);
  const add = (text: string): void => {
    setNotice('');
    offer(text);
  };
  const accepted = candidate.busy || listed.busy ? undefined : candidate.output;
  useEffect(() => {
    if (!accepted || offered === null) return;
    offer(null);
    if (texts.includes(offered)) setNotice(`${accepted.name} is already in the list.`);
    else if (texts.length === MAX_SERIES) setNotice(`The list holds ${MAX_SERIES} fields. Remove one first.`);
    else {
      show([...texts, offered]);
      if (offered === draft) setDraft('');
    }
  }, [accepted, offered]);

  const remove = (place: number): void => {
    focusOn('compared');
    setNotice('');
    show(texts.toSpliced(place, 1));
  };
  const timed = texts.flatMap((text, place) =>
    names[place] ? { text, label: `${LETTERS[place]} · ${names[place]}` } : [],
  );

  return (
    <>
      <section class="card tool" id="typed-field">
        <h2 id="compared" tabIndex={-1}>
          Fields side by side
        </h2>
        <p class="small prose">
          {explained(
            `Type a prime, a binary polynomial of three or five terms, or a prime’s power such as GF(2²³³), of up to ${MAX_FIELD_BITS} bits. Paste it just as a paper prints it.`,
          )}
        </p>
        <Form onSubmit={() => add(draft)}>
          <TextField label="Prime, polynomial or field" value={draft} onChange={setDraft} wide />
          <button class="primary">Add</button>
        </Form>
        <Examples examples={EXAMPLES} onPick={add} />
        {[candidate.error, listed.error, notice].map((trouble) => trouble && <Alert>{trouble}</Alert>)}
        <ol class="lettered">
          {texts.map((text, place) => (
            <li>
              <AsRead text={text} reading={readings.at(place)} />
              <button class="quiet" aria-label={`Remove ${LETTERS[place]}`} onClick={() => remove(place)}>
                Remove
              </button>
            </li>
          ))}
        </ol>
        {(listed.busy || candidate.busy) && <Waiting>Reading…</Waiting>}
        {timed.length > 0 && <FieldTimes fields={timed} />}
      </section>
      <OefSearch
        query={query}
        onPick={(text) => {
          add(text);
          focusOn('compared');
        }}
      />
    </>
  );
}
