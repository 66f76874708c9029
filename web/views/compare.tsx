import { useEffect, useState } from 'preact/hooks';
import outlines from 'virtual:outlines';
import { sheetsOf, type Outline, type Sheet } from '../../bench/results/layout.js';
import type { Run } from '../../bench/results/run.js';
import { BarChart } from '../charts/bar-chart.js';
import { facetsOf, measuredBars } from '../charts/model.js';
import { Chips, Heading, Scroller, Select } from '../parts/basics.js';
import { Figure, hintFor } from '../parts/figures.js';
import { Badge, claimIn } from '../parts/verdicts.js';
import { deviceName, runFacts, shortName } from '../parts/words.js';
import { kept, loadRecorded, recorded } from '../state/runs.js';
import { includes } from '../state/shown.js';
import { useStore } from '../state/store.js';

/** As many as there are colours that can be told apart. */
export const MAX_COMPARED = 6;

interface Rival {
  /** A letter and the engine, since two runs may come from one device. */
  readonly name: string;
  readonly run: Run;
}

function Names({ rivals }: { rivals: readonly Rival[] }) {
  return (
    <thead>
      <tr>
        <td />
        {rivals.map(({ name }) => (
          <th scope="col">{name}</th>
        ))}
      </tr>
    </thead>
  );
}

function Times({ outline, rivals }: { outline: Outline; rivals: readonly Rival[] }) {
  const [tableId, chooseTable] = useState('');
  const [wantedFacet, chooseFacet] = useState('');
  const sheets = rivals.map(({ run }) => sheetsOf(outline, run));
  const measured = sheets.flat().filter((sheet) => sheet.measured);
  const tables = new Map(
    sheets
      .flat()
      .filter(({ id }) => measured.some((sheet) => sheet.id === id))
      .map((sheet) => [sheet.id, sheet]),
  );
  const table = tables.get(tableId) ?? [...tables.values()].at(0);
  if (!table) return <p>None of these runs has figures for this experiment.</p>;

  // Runs may hold different rows, as when the command raced libraries that a browser does not have.
  const sides = rivals.flatMap((rival, index) =>
    sheets[index].filter(({ id }) => id === table.id).map((sheet) => ({ ...rival, sheet })),
  );
  const all = (pick: (sheet: Sheet) => readonly string[]): string[] => [
    ...new Set(sides.flatMap(({ sheet }) => pick(sheet))),
  ];
  const axes = { compare: table.compare, rows: all(({ rows }) => rows), columns: all(({ columns }) => columns) };
  const facets = facetsOf(axes).filter((one) => measuredBars(axes, sides, one));
  const facet = facets.includes(wantedFacet) ? wantedFacet : facets[0];
  const bars = measuredBars(axes, sides, facet);

  return (
    <>
      <div class="controls">
        <Select
          label="Table"
          options={[...tables].map(([id, { title }]) => [id, title])}
          value={table.id}
          onChange={chooseTable}
        />
      </div>
      {facets.length > 1 && <Chips label="What to chart" options={facets} value={facet} onChange={chooseFacet} />}
      {bars && <BarChart title={facet} hint={hintFor(bars)} bars={bars} />}
      <Scroller label="Figures by device">
        <table>
          <Names rivals={sides} />
          <tbody>
            {bars?.labels.map((label) => {
              const [row, column] = axes.compare === 'rows' ? [label, facet] : [facet, label];
              return (
                <tr>
                  <th scope="row">{label}</th>
                  {sides.map(({ sheet }) => (
                    <td>
                      <Figure result={sheet.result(row, column)} omission={sheet.omission(row, column)} />
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </Scroller>
    </>
  );
}

function Verdicts({ shared, rivals }: { shared: readonly Outline[]; rivals: readonly Rival[] }) {
  return (
    <Scroller label="Verdicts by device">
      <table class="verdicts">
        <Names rivals={rivals} />
        {shared.map(({ id, claims }) => (
          <tbody>
            {claims.map((claim, index) => (
              <tr>
                <th scope="row">
                  {index === 0 && <span class="kicker under">{shortName(id)}</span>}
                  {claim.says}
                </th>
                {rivals.map(({ run }) => (
                  <td>
                    <Badge verdict={claimIn(run, claim.id)?.verdict} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </Scroller>
  );
}

export function Compare({ ids }: { ids: readonly string[] }) {
  const entries = [...(useStore(kept) ?? []), ...useStore(recorded)];
  const [wanted, choose] = useState('');
  useEffect(() => void loadRecorded(), []);
  const rivals = ids
    .flatMap((id) => entries.filter((entry) => entry.id === id))
    .slice(0, MAX_COMPARED)
    .map(({ run }, index): Rival => ({ name: `${'ABCDEF'[index]} · ${run.device.engine}`, run }));
  if (rivals.length < 2) {
    return (
      <Heading title="Side by side">
        This needs two runs that are on this device. <a href="#/runs">Choose them from the list.</a>
      </Heading>
    );
  }

  const shared = outlines.filter(({ id }) => rivals.some(({ run }) => includes(run, id)));
  const outline = shared.find(({ id }) => id === wanted) ?? shared.at(0);
  return (
    <>
      <Heading title="Side by side" />
      <ol class="rivals">
        {rivals.map(({ run }) => (
          <li>
            <b>{deviceName(run.device)}</b>
            <span class="small under">{runFacts(run)}</span>
          </li>
        ))}
      </ol>
      <h2>Measurements</h2>
      {outline && (
        <div class="card">
          <div class="controls">
            <Select
              label="Experiment"
              options={shared.map(({ id, title }) => [id, title])}
              value={outline.id}
              onChange={choose}
            />
          </div>
          <Times key={outline.id} outline={outline} rivals={rivals} />
        </div>
      )}
      <h2>Verdicts</h2>
      <div class="card">
        <Verdicts shared={shared} rivals={rivals} />
      </div>
    </>
  );
}
