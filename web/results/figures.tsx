// Every figure of one table, beside the paper's.

import type { PrintedFigures } from '../../bench/experiment.js';
import { withExponents } from '../../bench/notation/exponents.js';
import { correctedAt, printedAt, type Sheet } from '../../bench/results/layout.js';
import { isUnsteady } from '../../bench/statistics.js';
import { formatValue } from '../../bench/units.js';
import { remarksOf } from '../../bench/wording/labels.js';
import { Scroller } from '../parts/basics.js';
import { intervalText } from '../parts/words.js';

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

export function Figures({ sheet }: { sheet: Sheet }) {
  const { rows, columns, printed = [], label } = sheet;
  return (
    <>
      <Scroller label={`Figures: ${withExponents(sheet.title)}`}>
        <table class="figures">
          <thead>
            <tr>
              <td />
              {columns.map((column) => (
                <th scope="col">{label(column)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr>
                <th scope="row">{label(row)}</th>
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
