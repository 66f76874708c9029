import outlines from 'virtual:outlines';
import { withExponents } from '../../bench/notation/exponents.js';
import type { Outline } from '../../bench/results/layout.js';
import { hasFigures, includes, isAbridged, recordIn } from '../../bench/results/states.js';
import { formatValue, listed, plural } from '../../bench/units.js';
import { Chart } from '../charts/chart.js';
import { facetsOf } from '../charts/of-tables.js';
import { Heading, Waiting } from '../parts/basics.js';
import { Chips, Select } from '../parts/controls.js';
import { Disclose, folding } from '../parts/fold.js';
import { Badge } from '../parts/verdicts.js';
import { runFacts, runName } from '../parts/words.js';
import { useRecorded } from '../state/recorded.js';
import { setQuery } from '../state/route.js';
import { kept } from '../state/runs.js';
import { explainer } from '../teach/terms.js';
import { agreementOn } from './agreement.js';
import { LETTERS, MAX_RIVALS, byPopularity, jointBars, jointTables, overall, type Rival } from './comparison.js';

interface Props {
  rivals: readonly Rival[];
  query: URLSearchParams;
}

function Revisions({ rivals }: Pick<Props, 'rivals'>) {
  const revised = outlines.filter(
    ({ id }) =>
      new Set(rivals.flatMap(({ run }) => (hasFigures(run, id) ? [recordIn(run, id)?.revision] : []))).size > 1,
  );
  if (revised.length === 0) return null;
  return (
    <p class="note caution">
      These runs measured {listed(revised.map(({ title }) => `“${title}”`))} with different kernels and methods, so a
      difference there is not the devices’ alone.
    </p>
  );
}

/** Lists the experiments that only one of the runs measured. */
function Unmatched({ rivals }: Pick<Props, 'rivals'>) {
  const sentences = rivals.flatMap((rival, side) => {
    const own = outlines.filter(({ id }) => rivals.every((other) => includes(other.run, id) === (other === rival)));
    return own.length > 0 ? `Only ${LETTERS[side]} measured ${listed(own.map(({ title }) => `“${title}”`))}.` : [];
  });
  return sentences.length > 0 ? <p class="note">{sentences.join(' ')}</p> : null;
}

function Overall({ rivals }: Pick<Props, 'rivals'>) {
  const found = overall(rivals);
  if (!found) return <p class="note">No time is in all of these runs, so there is no overall comparison.</p>;
  const hint = `The geometric mean of the ${plural(found.count, 'time')} that all these runs have. Shorter is faster.`;
  return (
    <section class="card" id="overall">
      <Chart title="Overall" hint={hint} model={found.bars} />
    </section>
  );
}

function Measurements({ rivals, query }: Props) {
  const holders = ({ id }: Outline): number => rivals.filter(({ run }) => hasFigures(run, id)).length;
  const offered = byPopularity(outlines, holders)
    .map((outline) => ({ outline, tables: jointTables(outline, rivals) }))
    .filter(({ tables }) => tables.length > 0);
  const chosen = offered.find(({ outline }) => outline.id === query.get('experiment')) ?? offered.at(0);
  if (!chosen) return null;
  const { outline, tables } = chosen;
  const table = tables.find(({ id }) => id === query.get('table')) ?? tables[0];
  const facets = facetsOf(table).filter((one) => jointBars(table, one).length > 0);
  const facet =
    facets.find((one) => one === query.get('chart')) ?? facets.find((one) => /^mul/i.test(one)) ?? facets[0];
  const terms = explainer(outline.id).rest([table.title, ...[...table.rows, ...table.columns].map(table.label)]);
  const textOf = (one: Outline): string =>
    holders(one) === rivals.length ? one.title : `${one.title} (in ${holders(one)} of ${rivals.length} runs)`;

  return (
    <>
      <h2>Measurements</h2>
      <section class="card" id="measurements">
        <div class="controls">
          <Select
            label="Experiment"
            options={offered.map(({ outline: one }) => ({ value: one.id, text: textOf(one) }))}
            value={outline.id}
            onChange={(experiment) => setQuery({ experiment, table: [], chart: [] })}
          />
          <Select
            label="Table"
            options={tables.map(({ id, title }) => ({ value: id, text: withExponents(title) }))}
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
        {jointBars(table, facet).map((bars) => (
          <Chart
            title={table.label(facet)}
            hint={rivals.map(({ name }) => (
              <span class="under">{name}</span>
            ))}
            model={bars}
          />
        ))}
      </section>
    </>
  );
}

function Verdicts({ rivals }: Pick<Props, 'rivals'>) {
  const sections = outlines.flatMap((outline) => {
    const { id, title } = outline;
    const agreement = agreementOn(outline, rivals);
    return agreement ? { title, ...agreement, explain: explainer(id), fold: folding(id) } : [];
  });
  if (sections.length === 0) return null;
  return (
    <>
      <h2>Verdicts</h2>
      <div class="card sheets">
        {sections.map(({ title, summary, rows, explain, fold }) => (
          <section class="sheet">
            <h3>
              <Disclose {...fold}>
                {title}: {summary}
              </Disclose>
            </h3>
            <ul class="verdicts">
              {fold.isOpen &&
                rows.map((row) => (
                  <li>
                    <p>
                      {explain(
                        [...new Set(row.flatMap(({ claim, ruling }) => (ruling ? claim.says : [])))].join(' / '),
                      )}
                    </p>
                    <div class="sides">
                      {row.map(({ result, ruling, status }, place) => (
                        <p title={rivals[place].name}>
                          <Badge ruling={ruling} status={status} />
                          <span class="small under">
                            <b>{LETTERS[place]}</b>{' '}
                            {result?.now && ruling !== 'too noisy' && formatValue(result.now.value, 'ratio')}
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

export function Comparison({ rivals, query }: Props) {
  return (
    <>
      <Unmatched rivals={rivals} />
      <Revisions rivals={rivals} />
      <Overall rivals={rivals} />
      <Measurements rivals={rivals} query={query} />
      <Verdicts rivals={rivals} />
    </>
  );
}

export function Compare({ ids, query }: { ids: readonly string[]; query: URLSearchParams }) {
  const [own, recorded] = [kept.value, useRecorded()];
  if (!own || !recorded) return <Waiting>Opening the runs…</Waiting>;
  const rivals = ids
    .flatMap((id) => [...own, ...recorded].filter((entry) => entry.id === id))
    .slice(0, MAX_RIVALS)
    .map(({ run }, place): Rival => ({
      name: `${LETTERS[place]} · ${runName(run)}${isAbridged(run) ? ' (short link)' : ''}`,
      run,
    }));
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
          This address names {ids.length} runs. The rest are not on this device, or are past the limit of {MAX_RIVALS}.
        </p>
      )}
      <Comparison rivals={rivals} query={query} />
    </>
  );
}
