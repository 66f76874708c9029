import type { ComponentChildren } from 'preact';
import { known } from '../../bench/known.js';
import { sheetsOf, type Outline } from '../../bench/results/layout.js';
import { leadsBySize } from '../../bench/wording/growth.js';
import { peerConclusions } from '../../bench/wording/peers.js';
import { useTitle } from '../parts/basics.js';
import { Disclose, folding } from '../parts/fold.js';
import { Tally } from '../parts/verdicts.js';
import { startRun } from '../state/measuring.js';
import { outlineFor, runnable, type Shown } from '../state/shown.js';
import { failedOrMoved, findingsOf } from '../teach/findings.js';
import { explained } from '../teach/terms.js';
import { Claims } from './claims.js';
import { Errors, MissingFeatures, ResultsNav, RunButtons, deviceIn, pageOf } from './frame.js';
import { Headline } from './headline.js';
import { PeerRace } from './peer-race.js';
import { chartOf } from './pictures.js';
import { RaceView, racedIn, type Raced } from './races.js';

export function runEverything(): void {
  startRun(
    runnable.map(({ id }) => id),
    true,
  );
}

const SIZES = known(outlineFor('sizes'));

/** Each experiment's first race, the most secure first. No one size speaks for the others. */
function headlineRaces(shown: Shown): Raced[] {
  const security = ({ result }: Raced): number => result.standings[0].security;
  return shown.outlines
    .filter((outline) => outline !== SIZES)
    .flatMap((outline) => racedIn(outline, shown.runOf(outline.id)).slice(0, 1))
    .sort((a, b) => security(b) - security(a));
}

function PictureCard({ outline, shown, children }: { outline: Outline; shown: Shown; children: ComponentChildren }) {
  return (
    <section class="card">
      <p class="kicker">
        <a href={pageOf(shown, outline.id)}>{outline.title}</a>
      </p>
      {children}
    </section>
  );
}

/** Two pictures. A run without sizes gives its second race. */
function Pictures({ races, shown }: { races: readonly Raced[]; shown: Shown }) {
  const run = shown.runOf(SIZES.id);
  const bySize = chartOf(known(SIZES.lesson?.pictures)[0], sheetsOf(SIZES, run), deviceIn(shown));
  return (
    <div class="charts pictures">
      {races.slice(0, bySize ? 1 : 2).map((raced) => (
        <PictureCard key={raced.outline.id} outline={raced.outline} shown={shown}>
          <RaceView raced={raced} isBrief />
        </PictureCard>
      ))}
      {run && bySize && (
        <PictureCard key={SIZES.id} outline={SIZES} shown={shown}>
          {bySize}
          <p>{explained(leadsBySize(SIZES, run).join(' '))}</p>
          <p class="small">Equal size is not equal security.</p>
        </PictureCard>
      )}
    </div>
  );
}

function Peers({ shown }: { shown: Shown }) {
  const run = shown.runOf('peers');
  if (!run || shown.awaits('peers') || peerConclusions(run).length === 0) return null;
  return (
    <>
      <h2>How fast is the library?</h2>
      <section class="card">
        <PeerRace run={run} />
        <p class="links">
          <a href={pageOf(shown, 'peers')}>See every comparison</a> <a href="#/library">Get the library</a>
        </p>
      </section>
    </>
  );
}

function Scoreboard({ shown }: { shown: Shown }) {
  const findings = runnable.flatMap((outline) => findingsOf(outline, shown.runOf(outline.id)));
  const notable = findings.filter(failedOrMoved);
  const others = findings.filter((finding) => !notable.includes(finding) && shown.outlines.includes(finding.outline));
  const haveAllFailed = notable.every(({ result }) => result?.verdict === 'fails');
  const fold = folding('claims');
  return (
    <>
      <h2>Which claims still hold?</h2>
      <Tally verdicts={findings.map(({ result }) => result?.verdict)} />
      <div class="card scoreboard">
        {notable.length > 0 && (
          <h3>{haveAllFailed ? 'Those that failed' : 'Those that failed, or moved far from the paper'}</h3>
        )}
        {notable.length > 0 && <Claims findings={notable} shown={shown} isAway />}
        {others.length > 0 && (
          <Disclose {...fold}>
            {notable.length > 0 ? 'The other' : 'All'} {others.length} claims
          </Disclose>
        )}
        {fold.isOpen && <Claims findings={others} shown={shown} isAway />}
      </div>
    </>
  );
}

export function Summary({ shown }: { shown: Shown }) {
  useTitle('Summary');
  const races = headlineRaces(shown);
  return (
    <>
      <ResultsNav current="" shown={shown} />
      <Headline raced={races.at(0)} shown={shown} />
      {shown.outlines.map(({ id }) => (
        <Errors id={id} run={shown.runOf(id)} />
      ))}
      <Pictures races={races} shown={shown} />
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
      <Peers shown={shown} />
      <Scoreboard shown={shown} />
      {!shown.opened && <MissingFeatures />}
    </>
  );
}
