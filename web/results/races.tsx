// A race as a chart, with its result in words.

import type { Family } from '../../bench/experiment.js';
import { racesOf } from '../../bench/results/earlier.js';
import { familyOf, type Outline } from '../../bench/results/layout.js';
import type { RaceResult, Run } from '../../bench/results/run.js';
import { spelledOut } from '../../bench/wording/definitions.js';
import { labelsOf } from '../../bench/wording/labels.js';
import { cautionsOf, raceSummary, securityOf } from '../../bench/wording/races.js';
import { Chart } from '../charts/chart.js';
import { oneBarEach } from '../charts/model.js';
import { Chips } from '../parts/controls.js';
import { route, setQuery } from '../state/route.js';
import { explainer } from '../teach/terms.js';

export interface Raced {
  readonly outline: Outline;
  readonly run: Run;
  readonly result: RaceResult;
}

export const racedIn = (outline: Outline, run: Run | undefined): Raced[] =>
  run ? racesOf(outline, run).map((result) => ({ outline, run, result })) : [];

const raceIn = ({ races }: Outline, { id }: RaceResult) => races?.find((race) => race.id === id);

export const raceTitle = (outline: Outline, result: RaceResult): string => raceIn(outline, result)?.title ?? result.id;

/** The entrants that the library neither signs nor agrees keys with. */
export const labOnlyIn = ({ outline, result }: Raced): string[] =>
  raceIn(outline, result)?.entrants.flatMap(({ name, isLabOnly }) => (isLabOnly ? name : [])) ?? [];

export const familyIn = ({ outline, run }: Raced, name: string): Family | undefined =>
  familyOf(outline, name) ??
  run.results.find(({ experiment, row }) => experiment === outline.id && row === name)?.family;

/** `isBrief` leaves the security of each entrant to a touch, and the small print to the experiment's page. */
export function RaceView({ raced, isBrief }: { raced: Raced; isBrief?: boolean }) {
  const { outline, result } = raced;
  const [race, label, labOnly] = [raceIn(outline, result), labelsOf(outline), labOnlyIn(raced)];
  const bars = result.standings.map((standing) => {
    const { name, time, bits } = standing;
    const family = familyIn(raced, name);
    const details = [
      name.toLowerCase() !== family && family,
      labOnly.includes(name) && 'study only',
      !isBrief && `security ${securityOf(standing)}`,
    ];
    const note = `a group of ${bits} bits, with ${securityOf(standing)} bits of security`;
    return { label: label(name), detail: details.filter(Boolean).join(', '), estimate: time, family, note };
  });
  const explain = explainer(outline.id);
  const hint = explain(`${race?.note ?? ''} Shorter is faster.`);
  const summary = explain(raceSummary(result, label));
  const cautions = isBrief ? '' : cautionsOf(result, label).join(' ');
  const terms = isBrief ? [] : explain.rest(bars.map((bar) => bar.label));
  return (
    <div class="race" data-race={result.id}>
      <Chart title={raceTitle(outline, result)} hint={hint} model={oneBarEach('ns', bars)} />
      <p class="race-summary">{summary}</p>
      {cautions && <p class="small">{explain(cautions)}</p>}
      {terms.length > 0 && <p class="small terms">Terms: {terms}</p>}
    </div>
  );
}

/** One race of several, chosen in the address. */
export function Races({ races }: { races: readonly Raced[] }) {
  const chosen = races.find(({ result }) => result.id === route.value.query.get('race')) ?? races.at(0);
  if (!chosen) return null;
  const titles = new Map(races.map(({ outline, result }) => [result.id, raceTitle(outline, result)]));
  return (
    <section class="card">
      {races.length > 1 && (
        <Chips
          label="Race"
          options={[...titles.keys()]}
          textOf={(id) => titles.get(id) ?? id}
          value={chosen.result.id}
          onChange={(race) => setQuery({ race }, 'edit')}
        />
      )}
      <RaceView raced={chosen} />
    </section>
  );
}

/** For a race that is opened without its list. */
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
