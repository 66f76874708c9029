import { addressesIn } from '../../bench/cells.js';
import { sheetsOf, type Outline, type Sheet } from '../../bench/results/layout.js';
import { plural } from '../../bench/units.js';
import { Heading } from '../parts/basics.js';
import { Figures } from '../parts/figures.js';
import { Caveats, Errors, ResultsNav } from '../parts/results-frame.js';
import { Claims } from '../parts/verdicts.js';
import { byline, deviceName, runFacts } from '../parts/words.js';
import { startRun } from '../state/measuring.js';
import { useShown } from '../state/shown.js';

/** A table's chart opens on what the claims are most about, or else on multiplication. */
function firstFacet({ claims }: Outline, sheet: Sheet): string | undefined {
  const [part, facets] = sheet.compare === 'rows' ? [2, sheet.columns] : [1, sheet.rows];
  const named = claims.flatMap(({ tests }) => tests.flatMap(addressesIn)).map((address) => address[part]);
  const mentions = (facet: string): number =>
    named.filter((name) => name === facet).length + (/^mul/i.test(facet) ? 0.5 : 0);
  return facets.toSorted((a, b) => mentions(b) - mentions(a)).at(0);
}

export function ExperimentView({ outline }: { outline: Outline }) {
  const { id, paper } = outline;
  const shown = useShown();
  const [run, awaited] = [shown.runOf(id), shown.awaits(id)];
  const record = run?.experiments.find((candidate) => candidate.id === id);
  const sheets = sheetsOf(outline, run).filter(({ measured, printed }) => measured || printed?.length);
  const device = shown.opened?.run.device.engine ?? 'This device';

  return (
    <>
      <ResultsNav current={id} entry={shown.opened} />
      <Heading kicker={byline(outline)} title={outline.title}>
        {outline.question}
      </Heading>
      {paper && (
        <p class="small">
          The paper: <cite>{paper.title}</cite>
        </p>
      )}
      {!shown.live && (
        <div class="actions">
          <button class="primary" onClick={() => startRun([id], true)}>
            Quick run
          </button>
          <button onClick={() => startRun([id], false)}>Thorough run</button>
          <span class="small">Quick takes about 15 seconds, and thorough a minute or two.</span>
        </div>
      )}
      <Errors id={id} run={run} />
      {!awaited && <Caveats id={id} run={run} />}

      {outline.claims.length > 0 && (
        <>
          <h2>Claims</h2>
          <div class="card">
            <Claims outline={outline} run={run} awaited={awaited} withEvidence />
          </div>
        </>
      )}

      {sheets.length > 0 && <h2>{run ? 'Measurements' : 'What the paper measured'}</h2>}
      {run && sheets.length > 0 && (
        <p class="small prose">
          {deviceName(run.device)} · {runFacts(run)}. {awaited && <b>Still measuring. </b>}
          Times are medians{record?.rounds ? ` of ${plural(record.rounds, 'round')}` : ''}; whiskers and ± show the 95%
          interval.
          {record?.discarded ? ` ${plural(record.discarded, 'disturbed round')} did not count.` : ''}
        </p>
      )}
      {sheets.map((sheet) => (
        <Figures key={sheet.id} sheet={sheet} device={device} firstFacet={firstFacet(outline, sheet)} />
      ))}
    </>
  );
}
