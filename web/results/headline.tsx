// The summary's headline, with any caveats.

import { recordIn } from '../../bench/results/states.js';
import { listed } from '../../bench/units.js';
import { adviceOn, type RaceAccount } from '../../bench/wording/races.js';
import { runnable, type Shown } from '../state/shown.js';
import { definitionOf, termsIn } from '../teach/glossary.js';
import { explained } from '../teach/terms.js';
import { Source } from './frame.js';

function Verdict({ race, shown }: { race: RaceAccount | undefined; shown: Shown }) {
  const where = `on ${shown.opened ? 'that' : 'this'} device`;
  if (!race) return <h1>{runnable.some(({ id }) => shown.awaits(id)) ? 'Racing the fields…' : `Results ${where}`}</h1>;
  const names = race.leaders.map(({ label }) => label);
  if (names.length === 0) {
    return (
      <>
        <h1>
          <em>Too noisy to call</em> {where}
        </h1>
        <p class="lede">The times varied too much to name a winner. Close other programs, and run it again.</p>
      </>
    );
  }
  const term = names.length === 1 ? termsIn(names[0]).at(0)?.term : undefined;
  const advice = adviceOn(race) ?? (term && definitionOf(term));
  return (
    <>
      <h1>
        <em>{listed(names)}</em> {names.length === 1 ? 'wins' : 'tie'} {where}
      </h1>
      {advice && <p class="lede">{explained(advice)}</p>}
    </>
  );
}

/** Names the runs that the figures come from. If there are several, each is listed with its experiments. */
function Sources({ shown }: { shown: Shown }) {
  const parts = shown.outlines.flatMap(({ id, title }) => {
    const run = shown.runOf(id);
    return run ? { title, run } : [];
  });
  const runs = [...new Map(parts.map(({ run }) => [run.date, run])).values()];
  if (runs.length === 0) return shown.opened ? <Source run={shown.opened.run} /> : null;
  const titlesOf = (date: string | undefined): string =>
    listed(parts.filter(({ run }) => run.date === date).map(({ title }) => title));
  return (
    <div>
      {runs.map((run) => (
        <Source run={run} of={runs.length > 1 ? titlesOf(run.date) : undefined} />
      ))}
    </div>
  );
}

function limitsOf(shown: Shown): string[] {
  const titles = (isOne: (id: string) => boolean): string[] =>
    runnable.filter(({ id }) => isOne(id)).map(({ title }) => title);
  const missing = titles((id) => !shown.runOf(id) && !shown.isMeasuring(id));
  const noisy = titles((id) => {
    const run = shown.runOf(id);
    return run !== undefined && !shown.awaits(id) && recordIn(run, id)?.disturbed === true;
  });
  const awaited = titles(shown.awaits);
  const when = noisy.length > 3 ? 'for much of the run' : `during ${listed(noisy)}`;
  return [
    ...(awaited.length > 0 ? [`Still to be measured: ${listed(awaited)}.`] : []),
    ...(missing.length > 0 ? [`Not run: ${listed(missing)}.`] : []),
    ...(noisy.length > 0 ? [`The device was busy or changed speed ${when}, so some results are less sure.`] : []),
  ];
}

export function Headline({ race, shown }: { race: RaceAccount | undefined; shown: Shown }) {
  const limits = limitsOf(shown);
  const isStarting = !shown.opened && !shown.outlines.some(({ id }) => shown.runOf(id));
  return (
    <div class="heading">
      <Verdict race={race} shown={shown} />
      {isStarting && <p class="lede">Keep this tab in front. Results appear as they arrive.</p>}
      {limits.length > 0 && <p class="note caution limits">{limits.join(' ')}</p>}
      <Sources shown={shown} />
    </div>
  );
}
