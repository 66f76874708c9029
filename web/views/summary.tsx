import outlines from 'virtual:outlines';
import { caveatsOf, type Outline } from '../../bench/results/layout.js';
import { formatNumber, plural } from '../../bench/units.js';
import { BarChart } from '../charts/bar-chart.js';
import { useTitle } from '../parts/basics.js';
import { Errors, MissingFeatures, ResultsNav } from '../parts/results-frame.js';
import { Claims, Tally, claimIn } from '../parts/verdicts.js';
import { byline, deviceName, runFacts } from '../parts/words.js';
import { startRun } from '../state/measuring.js';
import { outlineFor, type Shown } from '../state/shown.js';
import { WINNER_CLAIM, standings, type Standings } from './winner.js';

export function runEverything(): void {
  startRun(
    outlines.map(({ id }) => id),
    true,
  );
}

function Race({ title, race: { ranking, clear } }: { title: string; race: Standings }) {
  const [first, second] = ranking;
  const hint = clear
    ? `${first.name} is ${formatNumber(second.time.value / first.time.value)}× as fast as ${second.name}.`
    : `${first.name} and ${second.name} are too close to call.`;
  const series = [{ name: title, tone: 'now' as const, values: ranking.map(({ time }) => time) }];
  return <BarChart title={title} hint={hint} bars={{ labels: ranking.map(({ name }) => name), unit: 'ns', series }} />;
}

function Winner({ shown }: { shown: Shown }) {
  const [outline, run] = [outlineFor('smart'), shown.runOf('smart')];
  const claim = outline?.claims.find(({ id }) => id === WINNER_CLAIM);
  const [printed, best] = [claim?.tests, claim?.retest?.tests].map(
    (tests) => tests && outline && run && standings(tests, outline, run),
  );
  const lead = best ?? printed;
  const names = lead?.ranking.slice(0, lead.clear ? 1 : 2).map(({ name }) => name);
  const settled = names && !shown.awaits('smart');
  const { latest } = shown;

  return (
    <section class="winner">
      <p class="kicker">{latest ? deviceName(latest.device) : 'This device'}</p>
      <h1>
        {settled ? (
          <>
            <em>{names.join(' and ')}</em> {lead?.clear ? 'wins' : 'tie'} on {shown.opened ? 'that' : 'this'} device
          </>
        ) : shown.awaits('smart') ? (
          'Racing four fields…'
        ) : (
          'Results so far'
        )}
      </h1>
      <p class="small">{latest ? runFacts(latest) : 'Keep this tab in front. Results appear as they arrive.'}</p>
      {lead ? (
        <div class="card">
          <div class="charts">
            {best && <Race title="With our best kernels" race={best} />}
            {printed && <Race title="With the paper’s algorithms" race={printed} />}
          </div>
          <p class="small">
            Geometric mean of {lead.protocols.join(', ')}, on curves of about 190 bits.{' '}
            <a href="#/smart">See every table</a>
          </p>
        </div>
      ) : (
        !shown.awaits('smart') && (
          <p class="lede">
            The winning field comes from <a href="#/smart">Smart’s comparison</a>, which has no protocol times yet.
          </p>
        )
      )}
    </section>
  );
}

function Scorecard({ outline, shown }: { outline: Outline; shown: Shown }) {
  const { id } = outline;
  const [run, awaited] = [shown.runOf(id), shown.awaits(id)];
  const figures = run?.results.filter(({ experiment }) => experiment === id).length ?? 0;
  const caveats = run && !awaited ? caveatsOf(id, run).length : 0;
  return (
    <section class="card scorecard">
      <p class="kicker">{byline(outline)}</p>
      <h3>
        <a href={`#/${id}`}>{outline.title}</a>
      </h3>
      {outline.claims.length > 0 ? (
        <Claims outline={outline} run={run} awaited={awaited} />
      ) : (
        <p class="prose">{outline.question}</p>
      )}
      <Errors id={id} run={run} />
      <p class="small">
        {figures > 0 ? plural(figures, 'figure') : awaited ? 'Waiting its turn' : 'No figures yet'}
        {caveats > 0 && <span class="unsteady">, with {plural(caveats, 'caution')}</span>}
      </p>
    </section>
  );
}

export function Summary({ shown }: { shown: Shown }) {
  useTitle('Summary');
  const verdicts = outlines.flatMap(({ id, claims }) =>
    claims.map((claim) => claimIn(shown.runOf(id), claim.id)?.verdict),
  );
  return (
    <>
      <ResultsNav current="" entry={shown.opened} />
      <Winner shown={shown} />
      {!shown.live && (
        <div class="actions">
          <button class="primary" onClick={runEverything}>
            {shown.opened ? 'Run on this device' : 'Run again'}
          </button>
          <a class="button" href="#/runs">
            Share or compare
          </a>
        </div>
      )}
      <h2>Which claims still hold?</h2>
      <Tally verdicts={verdicts} />
      <div class="scoreboard">
        {outlines.map((outline) => (
          <Scorecard outline={outline} shown={shown} />
        ))}
      </div>
      {!shown.opened && <MissingFeatures />}
    </>
  );
}
