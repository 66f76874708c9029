// An experiment's tables, each folded until it is asked for.

import { addressesIn } from '../../bench/cells.js';
import { withExponents } from '../../bench/notation/exponents.js';
import type { Outline, Sheet } from '../../bench/results/layout.js';
import type { Run } from '../../bench/results/run.js';
import { ABSENCES, recordIn } from '../../bench/results/states.js';
import { plural } from '../../bench/units.js';
import type { Account } from '../../bench/wording/account.js';
import { growthText } from '../../bench/wording/growth.js';
import { Chart } from '../charts/chart.js';
import { facetsOf, measuredBars, thenAndNow } from '../charts/of-tables.js';
import { Chips } from '../parts/controls.js';
import { Disclose, folding } from '../parts/fold.js';
import { route, setQuery } from '../state/route.js';
import { explainer } from '../teach/terms.js';
import { Figures } from './figures.js';
import { thenAndNowChart } from './pictures.js';

interface Props {
  account: Account;
  device: string;
}

/** The facets to chart by default: multiplication first, and then those that the table's claims are about. */
function likelyFacets({ claims }: Outline, sheet: Sheet): string[] {
  const cells = claims.flatMap(({ tests }) => tests.flatMap(addressesIn)).filter(([table]) => table === sheet.id);
  const claimed = cells.map(([, row, column]) => (sheet.compare === 'rows' ? column : row));
  return [...facetsOf(sheet).filter((facet) => /^mul/i.test(facet)), ...claimed];
}

function SheetBody({ sheet, account, device }: Props & { sheet: Sheet }) {
  const { outline, run, stage } = account;
  const isMeasuring = stage === 'measuring';
  const facets = facetsOf(sheet).filter((facet) => measuredBars(sheet, facet) ?? thenAndNow(sheet, facet, device));
  const wanted = [route.value.query.get(sheet.id), ...likelyFacets(outline, sheet)];
  const facet = wanted.find((one) => one && facets.includes(one)) ?? facets.at(0);
  const measured = facet === undefined ? undefined : measuredBars(sheet, facet);
  const figures = folding(sheet.id, 'figures');
  const explain = explainer(outline.id);
  const notes = [sheet.note, run && growthText(outline, sheet.id, run)].map((note) => note && explain(note));
  const terms = explain.rest([sheet.title, ...[...sheet.rows, ...sheet.columns].map(sheet.label)]);
  return (
    <>
      {notes.map((note) => note && <p class="small prose">{note}</p>)}
      {!sheet.measured && stage !== 'not run' && <p class="small">This table is {ABSENCES[stage]}.</p>}
      {terms.length > 0 && <p class="small terms">Terms: {terms}</p>}
      {facet !== undefined && (
        <>
          {facets.length > 1 && (
            <Chips
              label={`Chart of ${withExponents(sheet.title)}`}
              options={facets}
              textOf={sheet.label}
              value={facet}
              onChange={(one) => setQuery({ [sheet.id]: one }, 'edit')}
            />
          )}
          <div class="charts">
            {measured && (
              <Chart
                title={sheet.label(facet)}
                hint={measured.unit === 'ns' && 'Shorter is faster.'}
                model={measured}
                isMeasuring={isMeasuring}
              />
            )}
            {thenAndNowChart(measured ? 'Then and now' : 'As printed', sheet, facet, device, isMeasuring)}
          </div>
          <Disclose {...figures}>Every figure</Disclose>
        </>
      )}
      {(figures.isOpen || facet === undefined) && <Figures sheet={sheet} />}
    </>
  );
}

/** A table is open if the address names its chart under its id, or lists it under "figures". */
function SheetView(props: Props & { sheet: Sheet }) {
  const { id, title } = props.sheet;
  const { query } = route.value;
  const isOpen = query.has(id) || query.getAll('figures').includes(id);
  const figures = query.getAll('figures').filter((other) => other !== id);
  const toggle = (): void => setQuery({ [id]: isOpen ? [] : '', figures }, 'edit');
  // The tables are the point of a visitor's own race, so they are never folded.
  const isFoldable = props.account.outline.id !== 'race';
  return (
    <section class="sheet" data-table={id}>
      <h3>
        {isFoldable ? (
          <Disclose isOpen={isOpen} toggle={toggle}>
            {withExponents(title)}
          </Disclose>
        ) : (
          title
        )}
      </h3>
      {(isOpen || !isFoldable) && <SheetBody {...props} />}
    </section>
  );
}

function Method({ id, run }: { id: string; run: Run }) {
  const { rounds, discarded } = recordIn(run, id) ?? {};
  return (
    <p class="small prose">
      Times are medians{rounds ? ` of ${plural(rounds, 'round')}` : ''}. Whiskers and ± show the 95% interval, which
      widens when the device is busy.
      {discarded ? ` ${plural(discarded, 'disturbed round')} did not count.` : ''} A ratio is taken within each round,
      so it can differ from the quotient of two medians.
    </p>
  );
}

export function Measurements(props: Props) {
  const { outline, run } = props.account;
  const sheets = props.account.sheets.filter(
    ({ id, measured, printed }) =>
      measured || printed?.length || run?.omitted.some((gap) => gap.experiment === outline.id && gap.table === id),
  );
  if (sheets.length === 0) return null;
  return (
    <>
      <h2>{run ? 'Measurements' : 'What the paper measured'}</h2>
      {run && <Method id={outline.id} run={run} />}
      <div class="card sheets">
        {sheets.map((sheet) => (
          <SheetView key={sheet.id} sheet={sheet} {...props} />
        ))}
      </div>
    </>
  );
}
