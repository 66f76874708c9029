import { withExponents } from '../../bench/notation/exponents.js';
import { inWordsOf } from '../../bench/results/first-words.js';
import { sheetsOf, type Outline } from '../../bench/results/layout.js';
import { Heading } from '../parts/basics.js';
import { byline } from '../parts/words.js';
import { startRun } from '../state/measuring.js';
import { runnable, type Shown } from '../state/shown.js';
import { findingsOf } from '../teach/findings.js';
import { explainer } from '../teach/terms.js';
import { Answer } from './answer.js';
import { Claims } from './claims.js';
import { Caveats, Errors, ResultsNav, RunButtons, Source, deviceIn } from './frame.js';
import { chartOf } from './pictures.js';
import { Definitions, Races, racedIn } from './races.js';
import { Measurements } from './sheets.js';

export function ExperimentView({ outline: current, shown }: { outline: Outline; shown: Shown }) {
  const { id, paper, claims, lesson } = current;
  const [run, isAwaited, device] = [shown.runOf(id), shown.awaits(id), deviceIn(shown)];
  const outline = inWordsOf(run, current);
  const sheets = sheetsOf(outline, run);
  const pictures = (lesson?.pictures ?? []).map((picture) => chartOf(picture, sheets, device)).filter(Boolean);
  const cards = pictures.map((chart) => <section class="card">{chart}</section>);
  const races = <Races races={racedIn(outline, run)} />;
  const start = (quick: boolean) => (): void => {
    startRun([id], quick);
    if (shown.opened) location.hash = `/${id}`;
  };
  const explain = explainer(id);

  return (
    <>
      <ResultsNav current={id} shown={shown} />
      <Heading
        kicker={paper ? `${byline(outline)} · ${withExponents(paper.title)}` : byline(outline)}
        title={outline.title}
      >
        {explain(outline.question)}
      </Heading>
      <Answer outline={outline} shown={shown} explain={explain} />
      {run && <Source run={run} />}
      {shown.isMeasuring(id) && run && (
        <p class="note">{isAwaited ? 'Still measuring.' : 'Measuring again. These are the last finished results.'}</p>
      )}
      <Errors id={id} run={run} />
      {!isAwaited && <Caveats id={id} run={run} />}
      {runnable.includes(current) && (
        <RunButtons>
          <button class="primary" onClick={start(true)}>
            Quick run
          </button>
          <button onClick={start(false)}>Thorough run</button>
          <span class="small">On this device, quick takes about 15 seconds, and thorough a minute or two.</span>
        </RunButtons>
      )}
      {/* No one size speaks for the others, so there the lines come first. */}
      <div class="charts">{outline.races?.some(({ size }) => size) ? [cards, races] : [races, cards]}</div>
      {run && <Definitions id={id} run={run} />}
      {claims.length > 0 && (
        <>
          <h2>Claim by claim</h2>
          <div class="card">
            <Claims findings={findingsOf(outline, run)} shown={shown} />
          </div>
        </>
      )}
      <Measurements outline={outline} run={run} device={device} />
    </>
  );
}
