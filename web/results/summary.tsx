import type { ComponentChildren } from 'preact';
import { known } from '../../bench/known.js';
import type { Outline } from '../../bench/results/layout.js';
import { ABSENCES } from '../../bench/results/states.js';
import { leadsBySize } from '../../bench/wording/growth.js';
import { peerConclusions } from '../../bench/wording/peers.js';
import type { RaceAccount } from '../../bench/wording/races.js';
import { notableAmong } from '../../bench/wording/rulings.js';
import { useTitle } from '../parts/basics.js';
import { Disclose, folding } from '../parts/fold.js';
import { Tally } from '../parts/verdicts.js';
import { startRun } from '../state/measuring.js';
import { outlineFor, runnable, type Shown } from '../state/shown.js';
import { explained } from '../teach/terms.js';
import { Claims } from './claims.js';
import { Errors, MissingFeatures, ResultsNav, RunButtons, deviceIn, pageOf } from './frame.js';
import { Headline } from './headline.js';
import { PeerRace } from './peer-race.js';
import { chartOf } from './pictures.js';
import { RaceView } from './races.js';

export function runEverything(): void {
  startRun(
    runnable.map(({ id }) => id),
    true,
  );
}

const SIZES = known(outlineFor('sizes'));

interface Raced {
  readonly outline: Outline;
  readonly race: RaceAccount;
}

/** Each experiment's first race, the most secure first. `sizes` is left out, since no single size represents it. */
function headlineRaces(shown: Shown): Raced[] {
  return shown.outlines
    .filter((outline) => outline !== SIZES)
    .flatMap((outline) =>
      shown
        .accountOf(outline)
        .races.slice(0, 1)
        .map((race) => ({ outline, race })),
    )
    .sort((a, b) => b.race.security - a.race.security);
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

/** Two pictures: the first race and the chart of `sizes`, or the first two races if the run lacks `sizes`. */
function Pictures({ races, shown }: { races: readonly Raced[]; shown: Shown }) {
  const sizes = shown.accountOf(SIZES);
  const [bySize, leads] = [chartOf(known(SIZES.lesson?.pictures)[0], sizes, deviceIn(shown)), leadsBySize(sizes)];
  const hasSizes = Boolean(bySize ?? leads);
  return (
    <div class="charts pictures">
      {races.slice(0, hasSizes ? 1 : 2).map(({ outline, race }) => (
        <PictureCard key={outline.id} outline={outline} shown={shown}>
          <RaceView id={outline.id} race={race} isBrief />
        </PictureCard>
      ))}
      {hasSizes && (
        <PictureCard key={SIZES.id} outline={SIZES} shown={shown}>
          {bySize ?? <p class="small">Its picture is {ABSENCES[sizes.stage]}.</p>}
          {leads && <p>{explained(leads)}</p>}
          <p class="small">
            These bits are a field’s size, and not its security. Unlike FourQ, no curve here uses an endomorphism.
          </p>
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
  const claims = runnable.flatMap((outline) => shown.accountOf(outline).claims);
  const { title, notable } = notableAmong(claims);
  const isOffered = (id: string): boolean => shown.outlines.some((outline) => outline.id === id);
  const others = claims.filter((claim) => !notable.includes(claim) && isOffered(claim.outline.id));
  const fold = folding('claims');
  return (
    <>
      <h2>Which claims still hold?</h2>
      <Tally rulings={claims.map(({ ruling }) => ruling)} />
      <div class="card scoreboard">
        {notable.length > 0 && <h3>{title}</h3>}
        {notable.length > 0 && <Claims claims={notable} shown={shown} isAway />}
        {others.length > 0 && (
          <Disclose {...fold}>
            {notable.length > 0 ? 'The other' : 'All'} {others.length} claims
          </Disclose>
        )}
        {fold.isOpen && <Claims claims={others} shown={shown} isAway />}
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
      <Headline race={races.at(0)?.race} shown={shown} />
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
