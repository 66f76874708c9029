import type { Claim } from '../../bench/experiment.js';
import { sheetsOf, type Outline, type Sheet } from '../../bench/results/layout.js';
import type { Run } from '../../bench/results/run.js';
import { plural } from '../../bench/units.js';
import { growthText } from '../../bench/wording/growth.js';
import { EffectKey } from '../charts/effect.js';
import { Heading, focusOn } from '../parts/basics.js';
import { byline } from '../parts/words.js';
import { startRun } from '../state/measuring.js';
import { setQuery } from '../state/route.js';
import { runnable, type Shown } from '../state/shown.js';
import { claimIn } from '../teach/findings.js';
import { decidingCells, facetOf, focusOf } from '../teach/focus.js';
import { explainer } from '../teach/terms.js';
import { Answer } from './answer.js';
import { Claims } from './claims.js';
import { Caveats, Errors, ResultsNav, RunButtons, Source } from './frame.js';
import { RaceView, racedIn } from './races.js';
import { SheetView, anchorOf } from './sheet.js';

function ChartLink({ claim, run, sheets }: { claim: Claim; run: Run | undefined; sheets: readonly Sheet[] }) {
  const cell = decidingCells(claim.tests, claimIn(run, claim.id)).at(0);
  const sheet = sheets.find(({ id, measured }) => measured && id === cell?.[0]);
  if (!cell || !sheet) return null;
  const show = (): void => {
    setQuery({ [sheet.id]: facetOf(sheet, cell) });
    focusOn(anchorOf(sheet.id));
  };
  return (
    <button class="inline" onClick={show}>
      See the chart
    </button>
  );
}

function Method({ id, run, isAwaited }: { id: string; run: Run; isAwaited: boolean }) {
  const { rounds, discarded } = run.experiments.find((record) => record.id === id) ?? {};
  const hasRatios = run.results.some(({ experiment, unit }) => experiment === id && unit === 'ratio');
  return (
    <p class="small prose">
      {isAwaited && <b>Still measuring. </b>}
      Times are medians{rounds ? ` of ${plural(rounds, 'round')}` : ''}; whiskers and ± show the 95% interval.
      {discarded ? ` ${plural(discarded, 'disturbed round')} did not count.` : ''}
      {hasRatios &&
        ' A ratio is taken within each round, so that changes in the device’s speed cancel. It can therefore differ from the quotient of the two medians.'}
    </p>
  );
}

export function ExperimentView({ outline, shown, query }: { outline: Outline; shown: Shown; query: URLSearchParams }) {
  const { id, paper, claims } = outline;
  const [run, isAwaited] = [shown.runOf(id), shown.awaits(id)];
  const sheets = sheetsOf(outline, run).filter(
    ({ id: table, measured, printed }) =>
      measured || printed?.length || run?.omitted.some((gap) => gap.experiment === id && gap.table === table),
  );
  const races = racedIn(outline, run);
  const device = shown.opened?.run.device.engine ?? 'This device';
  const start = (quick: boolean) => (): void => {
    startRun([id], quick);
    if (shown.opened) location.hash = `/${id}`;
  };
  const explain = explainer();

  return (
    <>
      <ResultsNav current={id} shown={shown} />
      <Heading kicker={paper ? `${byline(outline)} · ${paper.title}` : byline(outline)} title={outline.title}>
        {explain(outline.question)}
      </Heading>
      <Answer outline={outline} shown={shown} explain={explain} />
      {run && <Source run={run} />}
      {runnable.includes(outline) && (
        <RunButtons>
          <button class="primary" onClick={start(true)}>
            Quick run
          </button>
          <button onClick={start(false)}>Thorough run</button>
          <span class="small">On this device, quick takes about 15 seconds, and thorough a minute or two.</span>
        </RunButtons>
      )}
      <Errors id={id} run={run} />
      {!isAwaited && <Caveats id={id} run={run} />}

      {races.length > 0 && <h2>{races.length > 1 ? 'The races' : 'The race'}</h2>}
      <div class="charts three">
        {races.map((race) => (
          <section class="card">
            <RaceView {...race} />
          </section>
        ))}
      </div>

      {claims.length > 0 && (
        <>
          <h2>Claim by claim</h2>
          <div class="card">
            {claims.some((claim) => claimIn(run, claim.id)?.now) && <EffectKey />}
            <Claims
              outline={outline}
              shown={shown}
              explain={explainer()}
              linkTo={(claim) => <ChartLink claim={claim} run={run} sheets={sheets} />}
            />
          </div>
        </>
      )}

      {sheets.length > 0 && <h2>{run ? 'Measurements' : 'What the paper measured'}</h2>}
      {run && sheets.length > 0 && <Method id={id} run={run} isAwaited={isAwaited} />}
      {sheets.map((sheet) => (
        <SheetView
          key={sheet.id}
          sheet={sheet}
          device={device}
          growth={run && growthText(outline, sheet.id, run)}
          focus={focusOf(sheet, claims, run)}
          query={query}
        />
      ))}
    </>
  );
}
