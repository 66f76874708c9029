import { withExponents } from '../../bench/notation/exponents.js';
import type { Outline } from '../../bench/results/layout.js';
import { Heading } from '../parts/basics.js';
import { byline } from '../parts/words.js';
import { startRun } from '../state/measuring.js';
import { runnable, type Shown } from '../state/shown.js';
import { explainer } from '../teach/terms.js';
import { Answer } from './answer.js';
import { Claims } from './claims.js';
import { Caveats, Errors, ResultsNav, RunButtons, Source, deviceIn } from './frame.js';
import { chartOf } from './pictures.js';
import { Definitions, RaceAgain, Races } from './races.js';
import { Measurements } from './sheets.js';

export function ExperimentView({ outline: current, shown }: { outline: Outline; shown: Shown }) {
  const [account, device] = [shown.accountOf(current), deviceIn(shown)];
  const { outline, run, claims, stage } = account;
  const { id, paper, lesson } = outline;
  const isAwaited = stage === 'measuring';
  const pictures = (lesson?.pictures ?? []).map((picture) => chartOf(picture, account, device)).filter(Boolean);
  const cards = pictures.map((chart) => <section class="card">{chart}</section>);
  const races = <Races account={account} />;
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
      <Answer account={account} device={device} explain={explain} />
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
      {id === 'race' && run && (
        <div class="actions">
          <RaceAgain run={run} />
        </div>
      )}
      {/* With a race at each size, no single race is the answer, so the charts of all sizes come first. */}
      <div class="charts">{outline.races?.some(({ size }) => size) ? [cards, races] : [races, cards]}</div>
      {run && <Definitions id={id} run={run} />}
      {claims.length > 0 && (
        <>
          <h2>Claim by claim</h2>
          <div class="card">
            <Claims claims={claims} shown={shown} />
          </div>
        </>
      )}
      <Measurements account={account} device={device} />
    </>
  );
}
