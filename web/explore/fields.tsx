// The list of curves and fields that a visitor races.

import { useState } from 'preact/hooks';
import { MAX_ENTRANTS } from '../../bench/experiments/race/limits.js';
import { known } from '../../bench/known.js';
import { messageOf } from '../../bench/results/run.js';
import { labelsOf } from '../../bench/wording/labels.js';
import { MAX_FIELD_BITS } from '../../ts/field/definition.js';
import { FAMILY_NAMES, colourOf } from '../charts/keys.js';
import { Alert, Waiting, focusOn } from '../parts/basics.js';
import { Examples, Form, TextField } from '../parts/controls.js';
import { LIST_HEADING } from '../runs/run-card.js';
import { route, setQuery } from '../state/route.js';
import { outlineFor } from '../state/shown.js';
import { explained } from '../teach/terms.js';
import { ask, useAnswer, type Output } from '../worker/answer.js';
import { OefSearch } from './oef-search.js';
import { OwnRace, RaceButtons, latestRaceOf, type Entrant } from './own-race.js';

const EXAMPLES = {
  'P-256': 'P-256',
  secp256k1: 'secp256k1',
  'K-283': 'K-283',
  'Curve25519’s prime': '2^255 - 19',
  'Smart’s OEF': '(2^31 - 19)^6',
  SIKE: '2²¹⁶3¹³⁷ − 1',
};

const AT_FIRST = ['P-256', '2^255 - 19', 'GF(2^233)'];

const label = labelsOf(known(outlineFor('race')));

const textsIn = (query: URLSearchParams): string[] =>
  query.has('field') ? query.getAll('field').filter(Boolean).slice(0, MAX_ENTRANTS) : AT_FIRST;

const show = (texts: readonly string[]): void => setQuery({ field: texts.length > 0 ? texts : '' });

function AsRead({ text, reading }: { text: string; reading: Output<'readEach'>[number] | undefined }) {
  if (!reading) return <p>{text}</p>;
  if ('refusal' in reading) return <Alert>{reading.refusal}</Alert>;
  const { name, isCurve, prime, family, bits, kernel, tuned, sizeClass } = reading;
  return (
    <p style={{ '--colour': `var(${colourOf(family)})` }}>
      <b>{label(name)}</b>
      {prime && <code class="under number">p = {prime}</code>}
      <span class="small under">
        {FAMILY_NAMES[family]} {isCurve ? 'curve' : 'field'} of {bits} bits, on{' '}
        {tuned ? `a tuned ${kernel} kernel` : `the general ${kernel} kernel for up to ${sizeClass} bits`}
      </span>
    </p>
  );
}

/** Additions are queued, so that each sees the list as the previous one left it, however quickly they are typed. */
let adding: Promise<unknown> = Promise.resolve();

async function addToList(text: string): Promise<void> {
  const { path } = route.value;
  const { name, whole } = await ask('readEntrant', text);
  const listed = await ask('readEach', textsIn(route.value.query));
  if (listed.some((other) => 'name' in other && other.whole === whole))
    throw new Error(`${label(name)} is already in the list.`);
  if (listed.length === MAX_ENTRANTS) throw new Error(`The list holds ${MAX_ENTRANTS}. Remove one first.`);
  if (route.value.path.join() === path.join()) show([...textsIn(route.value.query), text]);
}

export function Fields({ query }: { query: URLSearchParams }) {
  const texts = textsIn(query);
  const listed = useAnswer('readEach', texts);
  const readings = listed.busy ? undefined : listed.output;
  const named = readings?.flatMap((reading, place): Entrant[] =>
    'name' in reading ? [{ text: texts[place], whole: reading.whole }] : [],
  );
  const entrants = named?.filter(({ whole }, place) => named.findIndex((other) => other.whole === whole) === place);
  const raced = entrants && latestRaceOf(entrants);

  const [draft, setDraft] = useState('');
  // An error is shown only while the list is the same as when it occurred.
  const [refusals, setRefusals] = useState<readonly { message: string; list: string }[]>([]);
  const standing = refusals.flatMap(({ message, list }) => (list === JSON.stringify(texts) ? message : []));
  const type = (text: string): void => {
    setDraft(text);
    setRefusals([]);
  };
  const add = (text: string, isTyped = false): void => {
    // The first tap of a double tap empties the box, so the second has nothing to add.
    if (text.trim() === '') return;
    setRefusals([]);
    if (isTyped) setDraft('');
    adding = adding
      .then(() => addToList(text))
      .catch((error: unknown) => {
        const refusal = { message: messageOf(error), list: JSON.stringify(textsIn(route.value.query)) };
        setRefusals((earlier) => [...earlier.filter(({ message }) => message !== refusal.message), refusal]);
        // Put refused text back in the box, so that it can be corrected.
        if (isTyped) setDraft((since) => since || text);
      });
  };
  const remove = (place: number): void => {
    focusOn(LIST_HEADING);
    show(texts.toSpliced(place, 1));
  };

  return (
    <>
      <section class="card tool" id="typed-field">
        <h2 id={LIST_HEADING} tabIndex={-1}>
          Curves and fields
        </h2>
        <p class="small prose">
          {explained(
            `Name a curve, or type a prime, a binary polynomial of three or five terms, or a prime’s power such as GF(2²³³), of up to ${MAX_FIELD_BITS} bits. Paste it just as a paper prints it.`,
          )}
        </p>
        <Form onSubmit={() => add(draft, true)}>
          <TextField label="Curve, prime, polynomial or field" value={draft} onChange={type} wide />
          <button class="primary">Add</button>
        </Form>
        <Examples examples={EXAMPLES} onPick={add} />
        {[...standing, listed.error].map((trouble) => trouble && <Alert>{trouble}</Alert>)}
        <ol class="entrants">
          {texts.map((text, place) => (
            <li>
              <AsRead text={text} reading={readings?.at(place)} />
              <button class="quiet" aria-label={`Remove ${text}`} onClick={() => remove(place)}>
                Remove
              </button>
            </li>
          ))}
        </ol>
        {listed.busy && <Waiting>Reading…</Waiting>}
        {entrants && entrants.length > 0 && <RaceButtons entrants={entrants} hasRaced={raced !== undefined} />}
      </section>
      {raced && <OwnRace entry={raced} />}
      <OefSearch
        query={query}
        onPick={(text) => {
          add(text);
          focusOn(LIST_HEADING);
        }}
      />
    </>
  );
}
