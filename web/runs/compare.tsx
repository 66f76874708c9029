import outlines from 'virtual:outlines';
import { claimBehind } from '../../bench/results/earlier.js';
import type { Outline } from '../../bench/results/layout.js';
import { formatValue, plural } from '../../bench/units.js';
import { BarChart } from '../charts/bar-chart.js';
import { LETTERS, MAX_SERIES, facetsOf } from '../charts/model.js';
import { Heading, Waiting } from '../parts/basics.js';
import { Chips, Select } from '../parts/controls.js';
import { Badge } from '../parts/verdicts.js';
import { runFacts, runName } from '../parts/words.js';
import { useRecorded } from '../state/recorded.js';
import { setQuery } from '../state/route.js';
import { kept } from '../state/runs.js';
import { hasFigures, shortName } from '../state/shown.js';
import { claimIn } from '../teach/findings.js';
import { explainer } from '../teach/terms.js';
import { byPopularity, jointBars, jointTables, overall, type Rival } from './comparison.js';

interface Props {
  rivals: readonly Rival[];
  query: URLSearchParams;
}

function Overall({ rivals }: Pick<Props, 'rivals'>) {
  const found = overall(rivals);
  if (!found) return <p class="note">No time is in all of these runs, so there is no overall comparison.</p>;
  const hint = `The geometric mean of the ${plural(found.count, 'time')} that all these runs have. Shorter is faster.`;
  return (
    <section class="card" id="overall">
      <BarChart title="Overall" hint={hint} bars={found.bars} named />
    </section>
  );
}

function Measurements({ rivals, query }: Props) {
  const holders = ({ id }: Outline): number => rivals.filter(({ run }) => hasFigures(run, id)).length;
  const offered = byPopularity(outlines, holders);
  const outline = offered.find(({ id }) => id === query.get('experiment')) ?? offered.at(0);
  if (!outline) return null;
  const tables = jointTables(outline, rivals);
  const table = tables.find(({ id }) => id === query.get('table')) ?? tables[0];
  const facets = facetsOf(table).filter((one) => jointBars(table, one, rivals).length > 0);
  const facet =
    facets.find((one) => one === query.get('chart')) ?? facets.find((one) => /^mul/i.test(one)) ?? facets[0];
  const terms = explainer().rest([table.title, ...table.rows, ...table.columns]);
  const textOf = (one: Outline): string =>
    holders(one) === rivals.length ? one.title : `${one.title} (in ${holders(one)} of ${rivals.length} runs)`;

  return (
    <>
      <h2>Measurements</h2>
      <section class="card" id="measurements">
        <div class="controls">
          <Select
            label="Experiment"
            options={offered.map((one) => ({ value: one.id, text: textOf(one) }))}
            value={outline.id}
            onChange={(experiment) => setQuery({ experiment, table: [], chart: [] })}
          />
          <Select
            label="Table"
            options={tables.map(({ id, title }) => ({ value: id, text: title }))}
            value={table.id}
            onChange={(id) => setQuery({ table: id, chart: [] })}
          />
        </div>
        {terms.length > 0 && <p class="small terms">Terms: {terms}</p>}
        {facets.length > 1 && (
          <Chips
            label="What to chart"
            options={facets}
            textOf={table.label}
            value={facet}
            onChange={(chart) => setQuery({ chart })}
          />
        )}
        {jointBars(table, facet, rivals).map((bars) => (
          <BarChart title={table.label(facet)} bars={bars} named />
        ))}
      </section>
    </>
  );
}

function Verdicts({ rivals }: Pick<Props, 'rivals'>) {
  const explain = explainer();
  const sections = outlines.flatMap(({ id, claims }) => {
    const rows = claims
      .map((claim) => ({ claim, results: rivals.map(({ run }) => claimIn(run, claim.id)) }))
      .filter(({ results }) => results.some(Boolean));
    return rows.length > 0 ? { id, rows } : [];
  });
  if (sections.length === 0) return null;
  return (
    <>
      <h2>Verdicts</h2>
      <div class="card">
        {sections.map(({ id, rows }) => (
          <section class="scorecard">
            <h3>{shortName(id)}</h3>
            <ul class="verdicts">
              {rows.map(({ claim, results }) => (
                <li>
                  <p>
                    {explain(
                      [...new Set(results.flatMap((result) => (result ? claimBehind(claim, result).says : [])))].join(
                        ' / ',
                      ),
                    )}
                  </p>
                  <div class="sides">
                    {results.map((result, place) => (
                      <p title={rivals[place].name}>
                        <Badge verdict={result?.verdict} otherwise="no verdict" />
                        <span class="small under">
                          <b>{LETTERS[place]}</b> {result?.now && formatValue(result.now.value, 'ratio')}
                        </span>
                      </p>
                    ))}
                  </div>
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </>
  );
}

export function Compare({ ids, query }: { ids: readonly string[]; query: URLSearchParams }) {
  const [own, recorded] = [kept.value, useRecorded()];
  if (!own || !recorded) return <Waiting>Opening the runs…</Waiting>;
  const rivals = ids
    .flatMap((id) => [...own, ...recorded].filter((entry) => entry.id === id))
    .slice(0, MAX_SERIES)
    .map(({ run }, place): Rival => ({ name: `${LETTERS[place]} · ${runName(run)}`, run }));
  if (rivals.length < 2) {
    return (
      <Heading title="Side by side">
        This needs two runs that are on this device. <a href="#/runs">Choose them from the list.</a>
      </Heading>
    );
  }

  return (
    <>
      <Heading title="Side by side" />
      <ol class="lettered rivals">
        {rivals.map(({ run }) => (
          <li>
            <p>
              <b>{runName(run)}</b>
              <span class="small under">{runFacts(run)}</span>
            </p>
          </li>
        ))}
      </ol>
      {rivals.length < ids.length && (
        <p class="note caution">
          This address names {ids.length} runs. The rest are not on this device, or are past the limit of {MAX_SERIES}.
        </p>
      )}
      <Overall rivals={rivals} />
      <Measurements rivals={rivals} query={query} />
      <Verdicts rivals={rivals} />
    </>
  );
}
