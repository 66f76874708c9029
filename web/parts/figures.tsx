// One table of an experiment: its charts and its numbers.

import { useState } from 'preact/hooks';
import { printedAt, type Sheet } from '../../bench/results/layout.js';
import type { Omission, Result } from '../../bench/results/run.js';
import { spread } from '../../bench/statistics.js';
import { formatSpread, formatValue } from '../../bench/units.js';
import { BarChart } from '../charts/bar-chart.js';
import { facetsOf, measuredBars, thenAndNow, type Bars } from '../charts/model.js';
import { Chips, Scroller } from './basics.js';

/** An interval wider than this, each way, is marked. */
const UNSTEADY = 0.1;

export function Figure({ result, omission }: { result: Result | undefined; omission?: Omission }) {
  if (!result) return <span class="small">{omission?.cause}</span>;
  return (
    <>
      <span class="value">{formatValue(result.value, result.unit)}</span>{' '}
      <span class={spread(result) > UNSTEADY ? 'small unsteady' : 'small'}>{formatSpread(result)}</span>
      {result.remark && <span class="small under">{result.remark}</span>}
    </>
  );
}

export function hintFor({ unit }: Bars): string {
  return { ns: 'Shorter is faster.', count: 'Counted as the kernels ran.', ratio: '' }[unit];
}

function Numbers({ sheet }: { sheet: Sheet }) {
  const { rows, columns, printed = [] } = sheet;
  const label = (index: number): string => (printed.length > 1 ? `paper ${index + 1}` : 'paper');
  return (
    <>
      <Scroller label={`Figures: ${sheet.title}`}>
        <table>
          <thead>
            <tr>
              <td />
              {columns.map((column) => (
                <th scope="col">{column}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr>
                <th scope="row">{row}</th>
                {columns.map((column) => (
                  <td>
                    <Figure result={sheet.result(row, column)} omission={sheet.omission(row, column)} />
                    {printed.map((set, index) => {
                      const value = printedAt(set, row, column);
                      if (value === undefined) return null;
                      return (
                        <span class="printed under">{`${label(index)}: ${formatValue(value, sheet.unit(row, column))}`}</span>
                      );
                    })}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {printed.length > 0 && (
        <p class="printed">
          {printed.map(({ source, machine }, index) => `${label(index)}: ${source}, ${machine}`).join(' · ')}
        </p>
      )}
    </>
  );
}

export function Figures({ sheet, device, firstFacet }: { sheet: Sheet; device: string; firstFacet?: string }) {
  const barsFor = (facet: string) =>
    [measuredBars(sheet, [{ name: device, sheet }], facet), thenAndNow(sheet, facet, device)] as const;
  const facets = facetsOf(sheet).filter((facet) => barsFor(facet).some(Boolean));
  const [chosen, choose] = useState(firstFacet);
  const facet = facets.find((one) => one === chosen) ?? facets.at(0);
  const [measured, compared] = facet === undefined ? [] : barsFor(facet);

  return (
    <section class="card sheet" data-table={sheet.id}>
      <h3>{sheet.title}</h3>
      {sheet.note && <p class="small prose">{sheet.note}</p>}
      {facet !== undefined && facets.length > 1 && (
        <Chips label={`Chart of ${sheet.title}`} options={facets} value={facet} onChange={choose} />
      )}
      <div class="charts">
        {measured && <BarChart title={facet ?? ''} hint={hintFor(measured)} bars={measured} />}
        {compared && (
          <BarChart
            title={measured ? 'Then and now' : 'As printed'}
            hint={compared.baseline && `Each machine’s time for ${compared.baseline} is 1×.`}
            bars={compared}
          />
        )}
      </div>
      <Numbers sheet={sheet} />
    </section>
  );
}
