// A race as a chart, with its result in words.

import { definitionsIn } from '../../bench/results/layout.js';
import type { Run } from '../../bench/results/run.js';
import type { Account } from '../../bench/wording/account.js';
import { spelledOut, typedAs } from '../../bench/wording/definitions.js';
import type { RaceAccount } from '../../bench/wording/races.js';
import { Chart } from '../charts/chart.js';
import { raceBars } from '../charts/of-races.js';
import { Chips } from '../parts/controls.js';
import { route, setQuery } from '../state/route.js';
import { explainer } from '../teach/terms.js';

const AS_RATIOS = 'The times varied, so each bar is an entrant’s time divided by the fastest one’s.';

/** `isBrief` leaves the small print to the experiment's page. */
export function RaceView({ id, race, isBrief = false }: { id: string; race: RaceAccount; isBrief?: boolean }) {
  const model = raceBars(race, isBrief);
  const explain = explainer(id);
  const hint = explain(
    [race.note, model?.unit === 'ratio' && AS_RATIOS, 'Shorter is faster.'].filter(Boolean).join(' '),
  );
  const summary = explain(race.summary);
  const cautions = isBrief ? '' : race.cautions.join(' ');
  const terms = isBrief ? [] : explain.rest(race.placings.map(({ label }) => label));
  return (
    <div class="race" data-race={race.id}>
      {model ? <Chart title={race.title} hint={hint} model={model} /> : <strong>{race.title}</strong>}
      <p class="race-summary">{summary}</p>
      {cautions && <p class="small">{explain(cautions)}</p>}
      {terms.length > 0 && <p class="small terms">Terms: {terms}</p>}
    </div>
  );
}

/** One race of several, chosen in the address. */
export function Races({ account: { outline, races } }: { account: Account }) {
  const chosen = races.find(({ id }) => id === route.value.query.get('race')) ?? races.at(0);
  if (!chosen) return null;
  const titles = new Map(races.map(({ id, title }) => [id, title]));
  return (
    <section class="card">
      {races.length > 1 && (
        <Chips
          label="Race"
          options={[...titles.keys()]}
          textOf={(id) => titles.get(id) ?? id}
          value={chosen.id}
          onChange={(race) => setQuery({ race }, 'edit')}
        />
      )}
      <RaceView id={outline.id} race={chosen} />
    </section>
  );
}

/** Leads to Explore, with a kept race's entrants in its list. */
export function RaceAgain({ run }: { run: Run }) {
  const fields = definitionsIn(run, 'race').map((definition) => ['field', typedAs(definition)]);
  if (fields.length === 0) return null;
  return (
    <a class="button" href={`#/explore/fields?${new URLSearchParams(fields).toString()}`}>
      Race these here
    </a>
  );
}

/** Spells out the entrants, for a race that is opened away from the list in Explore. */
export function Definitions({ id, run }: { id: string; run: Run }) {
  const entrants = spelledOut(run, id);
  if (entrants.length === 0) return null;
  return (
    <>
      <h2>What was raced, in full</h2>
      <section class="card" id="definitions">
        {entrants.map(({ name, text }) => (
          <p>
            <b>{name}</b>
            <code class="under number">{text}</code>
          </p>
        ))}
      </section>
    </>
  );
}
