// One table of an experiment: its charts and its numbers.

import type { PrintedFigures } from '../../bench/experiment.js';
import { correctedAt, printedAt, type Sheet } from '../../bench/results/layout.js';
import { isUnsteady } from '../../bench/statistics.js';
import { formatValue } from '../../bench/units.js';
import { remarksOf } from '../../bench/wording/labels.js';
import { BarChart } from '../charts/bar-chart.js';
import { facetsOf, measuredBars, thenAndNow } from '../charts/model.js';
import { Scroller } from '../parts/basics.js';
import { Chips } from '../parts/controls.js';
import { withExponents } from '../../bench/notation/exponents.js';
import { intervalText } from '../parts/words.js';
import { setQuery } from '../state/route.js';
import type { Focus } from '../teach/focus.js';
import { explainer } from '../teach/terms.js';

const HINTS = { ns: 'Shorter is faster.', count: 'Counted as the kernels ran.', ratio: '' };

function Cell({ sheet, at }: { sheet: Sheet; at: [row: string, column: string] }) {
  const { printed = [] } = sheet;
  const [result, omission] = [sheet.result(...at), sheet.omission(...at)];
  const remark = result && remarksOf(result).join(', ');
  const inPrint = (set: PrintedFigures) => {
    const [figure, meant] = [printedAt, correctedAt].map((find) => find(set, ...at));
    if (figure === undefined) return null;
    const text = (value: number): string => formatValue(value, sheet.unit(...at));
    return (
      <span class="printed under">
        {printed.length > 1 ? set.machine.split(',')[0] : 'paper'}: <b>{text(figure)}</b>
        {meant !== undefined && ` (we read ${text(meant)})`}
      </span>
    );
  };
  return (
    <td data-column={sheet.label(at[1])}>
      {result && (
        <>
          <span class="value">{formatValue(result.value, result.unit)}</span>{' '}
          <span class={isUnsteady(result) ? 'small unsteady under' : 'small'}>{intervalText(result)}</span>
          {remark && <span class="small under">{remark}</span>}
        </>
      )}
      {omission && <span class="small">{omission.cause}</span>}
      {printed.map(inPrint)}
    </td>
  );
}

function Numbers({ sheet }: { sheet: Sheet }) {
  const { rows, columns, printed = [], label } = sheet;
  return (
    <>
      <Scroller label={`Figures: ${sheet.title}`}>
        <table class="figures">
          <thead>
            <tr>
              <td />
              {columns.map((column) => (
                <th scope="col">{withExponents(label(column))}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr>
                <th scope="row">{withExponents(label(row))}</th>
                {columns.map((column) => (
                  <Cell sheet={sheet} at={[row, column]} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {printed.length > 0 && (
        <p class="printed">
          Figures in blue are the paper’s. {printed.map(({ source, machine }) => `${source}: ${machine}.`).join(' ')}
        </p>
      )}
    </>
  );
}

export const anchorOf = (table: string): string => `table-${table}`;

/** The address names each table's chart under the table's id, and lists under "figures" those shown in full. */
export function SheetView({
  sheet,
  device,
  growth,
  focus,
  query,
}: {
  sheet: Sheet;
  device: string;
  growth: string | undefined;
  focus: Focus;
  query: URLSearchParams;
}) {
  const barsFor = (facet: string) =>
    [measuredBars(sheet, facet, focus.namesIn(facet)), thenAndNow(sheet, facet, device)] as const;
  const facets = facetsOf(sheet).filter((facet) => barsFor(facet).some(Boolean));
  const wanted = [query.get(sheet.id), focus.facet, facets.find((one) => /^mul/i.test(one))];
  const facet = wanted.find((one) => one && facets.includes(one)) ?? facets.at(0);
  const [measured, compared] = facet === undefined ? [] : barsFor(facet);
  const hasAsides = measured?.groups.some(({ bars }) => bars[0].isAside);

  const opened = query.getAll('figures');
  const isOpen = opened.includes(sheet.id) || facet === undefined;
  const toggle = (): void =>
    setQuery({ figures: isOpen ? opened.filter((id) => id !== sheet.id) : [...opened, sheet.id] }, 'edit');
  const explain = explainer();
  const note = sheet.note && explain(sheet.note);
  const terms = explain.rest([sheet.title, ...sheet.rows, ...sheet.columns]);

  return (
    <section class="card sheet" data-table={sheet.id}>
      <h3 id={anchorOf(sheet.id)} tabIndex={-1}>
        {withExponents(sheet.title)}
      </h3>
      {note && <p class="small prose">{note}</p>}
      {growth && <p class="small prose">{growth}</p>}
      {terms.length > 0 && <p class="small terms">Terms: {terms}</p>}
      {facet !== undefined && facets.length > 1 && (
        <Chips
          label={`Chart of ${sheet.title}`}
          options={facets}
          textOf={sheet.label}
          value={facet}
          onChange={(one) => setQuery({ [sheet.id]: one }, 'edit')}
        />
      )}
      <div class="charts">
        {measured && (
          <BarChart
            title={sheet.label(facet ?? '')}
            hint={`${HINTS[measured.unit]}${hasAsides ? ' No claim is about the grey bars.' : ''}`}
            bars={measured}
          />
        )}
        {compared && (
          <BarChart
            title={measured ? 'Then and now' : 'As printed'}
            hint={compared.baseline && `Each machine against its own time for ${compared.baseline}.`}
            bars={compared}
          />
        )}
      </div>
      {facet !== undefined && (
        <button class="disclose" aria-expanded={isOpen} onClick={toggle}>
          Every figure
        </button>
      )}
      {isOpen && <Numbers sheet={sheet} />}
    </section>
  );
}
