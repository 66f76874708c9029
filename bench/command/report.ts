// A run as plain text.

import { known } from '../known.js';
import { correctedAt, printedAt, type Outline, type Sheet } from '../results/layout.js';
import type { Device, Run } from '../results/run.js';
import { recordIn } from '../results/states.js';
import { formatRatio, formatSpread, formatValue, plural } from '../units.js';
import { accountOf } from '../wording/account.js';
import { caveatsOf, errorsOf } from '../wording/caveats.js';
import { answersOf } from '../wording/conclusions.js';
import { spelledOut } from '../wording/definitions.js';
import { growthText } from '../wording/growth.js';
import { remarksOf } from '../wording/labels.js';
import { securityOf, type RaceAccount } from '../wording/races.js';
import { detailsOf, type ClaimAccount } from '../wording/rulings.js';

const WIDTH = 100;
const VERDICT_WIDTH = 14;

function wrap(text: string, indent = '', first = indent): string {
  const lines = [first];
  for (const word of text.split(' ')) {
    const line = known(lines.at(-1));
    if (line.length <= indent.length) lines[lines.length - 1] += word;
    else if (line.length + word.length < WIDTH) lines[lines.length - 1] += ` ${word}`;
    else lines.push(indent + word);
  }
  return lines.join('\n');
}

/** The first column is aligned left, and the others right. A row with a single text spans all the columns. */
function grid(rows: readonly (readonly string[])[]): string {
  const full = rows.filter(({ length }) => length > 1);
  const widths = rows[0].map((_, column) => Math.max(...full.map((row) => row[column].length)));
  const line = (row: readonly string[]): string =>
    row.map((text, column) => (column === 0 ? text.padEnd(widths[0]) : text.padStart(widths[column]))).join('  ');
  return [rows[0], widths.map((width) => '-'.repeat(width)), ...rows.slice(1)]
    .map((row) => `  ${line(row)}`.trimEnd())
    .join('\n');
}

function sheetText(sheet: Sheet, growth: string | undefined): string {
  const { columns, printed = [], label } = sheet;
  const spreadWidth = (column: string): number =>
    Math.max(...sheet.rows.map((row) => sheet.result(row, column)).map((r) => (r ? formatSpread(r).length : 0)));
  const figure = (column: string, text: string, spread = ''): string =>
    spreadWidth(column) === 0 ? text : `${text} ${spread.padEnd(spreadWidth(column))}`;
  const paperLabel = (index: number): string => (printed.length > 1 ? `paper ${index + 1}` : 'paper');

  const lines = [['', ...columns.map(label)]];
  const addLine = (heading: string, texts: readonly string[]): void => {
    if (texts.some((text) => text.trim())) lines.push([heading, ...texts]);
  };
  for (const row of sheet.rows) {
    const results = columns.map((column) => sheet.result(row, column));
    const measured = columns.map((column, index) => {
      const result = results[index];
      if (result) return figure(column, formatValue(result.value, result.unit), formatSpread(result));
      return sheet.omission(row, column)?.cause ?? '';
    });
    lines.push([label(row), ...measured]);
    const remarks = results.map((result) => (result ? remarksOf(result) : []));
    const shared = remarks[0].filter((remark) => remarks.every((own) => own.includes(remark)));
    addLine(
      '',
      remarks.map((own) => own.filter((remark) => !shared.includes(remark)).join(', ')),
    );
    if (shared.length > 0) lines.push([`  ${shared.join(', ')}`]);
    printed.forEach((set, index) => {
      const figures = (at: typeof printedAt): string[] =>
        columns.map((column) => {
          const value = at(set, row, column);
          return value === undefined ? '' : figure(column, formatValue(value, sheet.unit(row, column)));
        });
      addLine(`  ${paperLabel(index)}`, figures(printedAt));
      addLine('    corrected', figures(correctedAt));
    });
  }

  const sources = printed.map(({ source, machine }, index) => `${paperLabel(index)}: ${source}, ${machine}`);
  const notes = [...sources, growth, sheet.note].flatMap((note) => (note ? wrap(note, '  ') : []));
  return [sheet.title, grid(lines), ...notes].join('\n');
}

function claimText(account: ClaimAccount): string {
  const { claim, status, gap } = account;
  const { evidence, others } = detailsOf(account);
  const indent = ' '.repeat(VERDICT_WIDTH + 2);
  return [
    wrap(`${claim.id}: ${claim.says}`, indent, `  ${status.padEnd(VERDICT_WIDTH)}`),
    ...[evidence, gap, ...others].flatMap((text) => (text ? wrap(text, indent) : [])),
  ].join('\n');
}

function raceText({ title, note, summary, placings, cautions }: RaceAccount): string {
  const lines = placings.map((placing) => [
    placing.label,
    `${formatValue(placing.time.value, 'ns')} ${formatSpread(placing.time)}`,
    formatRatio(placing.behind),
    String(placing.bits),
    securityOf(placing),
  ]);
  return [
    wrap(`${title}: ${summary}`),
    grid([['', 'Time', 'Over the first', 'Bits of order', 'Bits of security'], ...lines]),
    ...[note, ...cautions].map((text) => wrap(text, '  ')),
  ].join('\n');
}

export function deviceText({ engine, simd, machine, system, cores }: Device): string {
  const parts = [engine, machine, system, cores && plural(cores, 'core'), simd ? 'SIMD' : 'no SIMD'];
  return `${parts.filter(Boolean).join(', ')}\nTimes are medians for one operation; ± is half the 95% interval.\n`;
}

export function experimentText(outline: Outline, run: Run): string {
  const { id, title, paper, question } = outline;
  const [record, account] = [recordIn(run, id), accountOf(outline, run)];
  const { sheets, races, claims } = account;
  const effort = record?.rounds && `${plural(record.rounds, 'round')} kept, ${record.discarded} discarded`;
  const blocks = [
    `${id}: ${title}\n${'='.repeat(Math.min(WIDTH, id.length + title.length + 2))}`,
    paper && wrap(`${paper.authors}, ${paper.title}${paper.year ? ` (${paper.year})` : ''}`),
    question && wrap(question),
    ...sheets.map((sheet) => sheet.measured && sheetText(sheet, growthText(outline, sheet.id, run))),
    ...races.map(raceText),
    ...spelledOut(run, id).map(({ name, text }) => `${name} is\n${text}`),
    ...answersOf(account).map((sentence) => wrap(sentence)),
    claims.length > 0 && `Claims\n${claims.map(claimText).join('\n')}`,
    ...caveatsOf(id, run).map((caveat) => wrap(`Note: ${caveat}`)),
    ...errorsOf(id, run).map((error) => wrap(`Error: ${error}`)),
    effort && `${effort}, in ${record.seconds.toFixed(1)} s.`,
  ];
  return `\n${blocks.filter(Boolean).join('\n\n')}\n`;
}
