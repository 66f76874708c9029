import { wasDisturbed } from '../../bench/results/earlier.js';
import type { Outline } from '../../bench/results/layout.js';
import type { Run } from '../../bench/results/run.js';
import { leadersOf } from '../../bench/standings.js';
import { listed } from '../../bench/units.js';
import { EffectKey } from '../charts/effect.js';
import { useTitle } from '../parts/basics.js';
import { Tally } from '../parts/verdicts.js';
import { byline } from '../parts/words.js';
import { startRun } from '../state/measuring.js';
import { hasFigures, runnable, shortName, type Shown } from '../state/shown.js';
import { claimIn } from '../teach/findings.js';
import { definitionOf, termsIn } from '../teach/glossary.js';
import { explainer } from '../teach/terms.js';
import { Claims } from './claims.js';
import { Errors, MissingFeatures, ResultsNav, RunButtons, Source, pageOf } from './frame.js';
import { PeerRace } from './peer-race.js';
import { RaceView, racedIn, type Raced } from './races.js';

export function runEverything(): void {
  startRun(
    runnable.map(({ id }) => id),
    true,
  );
}

/** Each experiment's first race, the most secure first, or two if it stands alone. No one size speaks for the others. */
function headlineRaces(shown: Shown): Raced[] {
  const each = shown.outlines
    .filter(({ races }) => !races?.some(({ size }) => size))
    .map((outline) => racedIn(outline, shown.runOf(outline.id)))
    .filter(({ length }) => length);
  const security = ({ result }: Raced): number => result.standings[0].security;
  return each.length === 1
    ? each[0].slice(0, 2)
    : each.map(([first]) => first).sort((a, b) => security(b) - security(a));
}

function Headline({ race, shown }: { race: Raced | undefined; shown: Shown }) {
  const where = `on ${shown.opened ? 'that' : 'this'} device`;
  if (!race) return <h1>{runnable.some(({ id }) => shown.awaits(id)) ? 'Racing the fields…' : `Results ${where}`}</h1>;
  const { winner, standings } = race.result;
  const term = winner && termsIn(winner).at(0)?.term;
  return (
    <>
      <h1>
        <em>{listed(leadersOf(standings).map(({ name }) => name))}</em> {winner ? 'wins' : 'tie'} {where}
      </h1>
      {term && <p class="lede">{explainer()(definitionOf(term))}</p>}
    </>
  );
}

function Noise({ shown }: { shown: Shown }) {
  const noisy = shown.outlines.filter(({ id }) => {
    const run = shown.runOf(id);
    return run && !shown.awaits(id) && wasDisturbed(run, id);
  });
  if (noisy.length === 0) return null;
  const when =
    noisy.length > 3 ? 'for much of the run' : `during ${listed(noisy.map(({ id }) => `“${shortName(id)}”`))}`;
  return (
    <p class="note caution">
      <b>The device was busy or changed speed</b> {when}. Intervals are then wider, so more verdicts are too close, and
      a ratio, which is taken round by round, can differ from the quotient of the times. Close other programs for a
      sharper run.
    </p>
  );
}

function Section({ outline, shown, only }: { outline: Outline; shown: Shown; only: Run | undefined }) {
  const { id } = outline;
  const run = shown.runOf(id);
  return (
    <section class="scorecard">
      <h3>
        <a href={pageOf(shown, id)}>{outline.title}</a>
      </h3>
      <p class="small">{byline(outline)}</p>
      {run && !only && <Source run={run} />}
      <Claims outline={outline} shown={shown} explain={explainer()} />
      <Errors id={id} run={run} />
    </section>
  );
}

function Scoreboard({ shown, only }: { shown: Shown; only: Run | undefined }) {
  const judged = shown.outlines.filter(({ claims }) => claims.length > 0);
  const results = judged.flatMap(({ id, claims }) => claims.map((claim) => claimIn(shown.runOf(id), claim.id)));
  if (judged.length === 0) return null;
  return (
    <>
      <h2>Which claims still hold?</h2>
      <Tally verdicts={results.map((result) => result?.verdict)} />
      <div class="card scoreboard">
        {results.some((result) => result?.now) && (
          <div>
            <p class="small prose">
              Each claim says that one thing beats another. The dots show by how many times, then and now: at 1× the two
              are level, and further right the claim is stronger.
            </p>
            <EffectKey />
          </div>
        )}
        {judged.map((outline) => (
          <Section outline={outline} shown={shown} only={only} />
        ))}
      </div>
    </>
  );
}

function Peers({ shown, only }: { shown: Shown; only: Run | undefined }) {
  const run = shown.runOf('peers');
  if (!run || shown.awaits('peers')) return null;
  return (
    <>
      <h2>How fast is the library?</h2>
      <section class="card">
        {hasFigures(run, 'peers') && <PeerRace run={run} />}
        <Errors id="peers" run={run} />
        {!only && <Source run={run} />}
        <p class="links">
          <a href={pageOf(shown, 'peers')}>See every comparison</a> <a href="#/library">Get the library</a>
        </p>
      </section>
    </>
  );
}

export function Summary({ shown }: { shown: Shown }) {
  useTitle('Summary');
  const runs = shown.outlines.flatMap(({ id }) => shown.runOf(id) ?? []);
  // With one run behind every figure it is named once. Otherwise each part names its own.
  const only = runs.every(({ date }) => date === runs[0].date) ? (runs.at(0) ?? shown.opened?.run) : undefined;
  const races = headlineRaces(shown);
  return (
    <>
      <ResultsNav current="" shown={shown} />
      <div class="heading">
        <Headline race={races.at(0)} shown={shown} />
        {only && <Source run={only} />}
        {runs.length === 0 && !shown.opened && (
          <p class="lede">Keep this tab in front. Results appear as they arrive.</p>
        )}
      </div>
      <div class="charts winners">
        {races.map((race) => (
          <section class="card">
            <p class="kicker">
              {shortName(race.outline.id)} · {byline(race.outline)}
            </p>
            <RaceView {...race} />
            {!only && <Source run={race.run} />}
            <p class="links">
              <a href={pageOf(shown, race.outline.id)}>Why, and every table</a>
            </p>
          </section>
        ))}
      </div>
      <Noise shown={shown} />
      <RunButtons>
        {shown.opened ? (
          <a class="button primary" href="#/" onClick={runEverything}>
            Run on this device
          </a>
        ) : (
          <button class="primary" onClick={runEverything}>
            Run again
          </button>
        )}
        <a class="button" href="#/runs">
          Share or compare
        </a>
      </RunButtons>
      <Scoreboard shown={shown} only={only} />
      <Peers shown={shown} only={only} />
      {!shown.opened && <MissingFeatures />}
    </>
  );
}
