import { wrongType } from '../../ts/runtime/error.js';
import { warningsOf } from '../wording/caveats.js';
import { evidenceOf } from '../wording/claims.js';
import { definitionsIn } from './layout.js';
import type { ClaimResult, ExperimentRecord, Outcome, Result, Run } from './run.js';

type Worded<Data> = Data & { readonly evidence: string };

/**
 * The result of `runExperiment` or `race`, as plain data that can be saved as JSON. It holds what was measured and what
 * was concluded, with sentences that explain the evidence and any warnings.
 */
export interface WordedRun extends Run {
  /** A record of each experiment: how many seconds and rounds it took, its warnings, and any error. */
  readonly experiments: readonly (ExperimentRecord & { readonly warnings: readonly string[] })[];
  /** The verdict on each claim that was tested, with its evidence. A claim that was not fully measured has no entry. */
  readonly claims: readonly Worded<
    Omit<ClaimResult, 'retest'> & { readonly retest?: Worded<NonNullable<ClaimResult['retest']>> }
  >[];
}

const worded = <Data extends Outcome>(outcome: Data): Worded<Data> => ({ ...outcome, evidence: evidenceOf(outcome) });

export const withWords = (run: Run): WordedRun => ({
  ...run,
  experiments: run.experiments.map((record) => ({ ...record, warnings: warningsOf(record) })),
  claims: run.claims.map(({ retest, ...claim }) => ({ ...worded(claim), ...(retest && { retest: worded(retest) }) })),
});

/** Writes one result on each line, which keeps a file small and easy to search or diff. */
export function toJson(run: Run): string {
  const members = Object.entries(withWords(run))
    .filter(([, value]) => value !== undefined)
    .map(([name, value]: [string, unknown]) => {
      const lines = Array.isArray(value) ? value.map((item) => `    ${JSON.stringify(item)}`) : [];
      return `  "${name}": ${lines.length > 0 ? `[\n${lines.join(',\n')}\n  ]` : JSON.stringify(value)}`;
    });
  return `{\n${members.join(',\n')}\n}\n`;
}

const COLUMNS = ['experiment', 'table', 'row', 'column', 'value', 'low', 'high', 'unit', 'remark'] as const;
const DEVICE_COLUMNS = ['engine', 'machine'] as const;
const SUBJECT_COLUMNS = ['bits', 'kernel', 'family', 'tuned', 'sizeClass'] as const;
const DEFINITION_COLUMNS = ['field', 'curve'] as const;

/** A spreadsheet runs a cell that starts with one of these as a formula, quoted or not. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;

const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?';

/** Text that a spreadsheet takes for a number, a date, a time or a truth, such as 007, 3E5, 1/2 or March 3. */
const RETYPED = new RegExp(`^((?=.*\\d)([\\d\\s.,:/$€£%()+-]|(?<=\\d)e|[ap]m|${MONTH})+|true|false)$`, 'i');

/** A short whole number reads the same as text, and programs look for keys such as 256. */
const WHOLE = /^(0|[1-9]\d{0,10})$/;

function csvField(value: string | number | boolean | undefined): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = FORMULA.test(value) || (RETYPED.test(value.trim()) && !WHOLE.test(value)) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/**
 * Gives a run's results as the text of a CSV file (RFC 4180), with a header and then one row for each result. It starts
 * with a byte order mark, so that Excel reads it as UTF-8. Text that a spreadsheet would take for a formula, a number
 * or a date gets an apostrophe before it.
 * @throws `INVALID_TYPE` if the argument is not a run.
 */
export function toCsv(run: Run): string {
  const { results, device, experiments = [] } = Object(run) as Partial<Run>;
  if (!results || !device) throw wrongType('run', 'what race or runExperiment resolves to', run);
  const definitionOf = ({ experiment, row }: Result) =>
    definitionsIn({ experiments }, experiment).find(({ name }) => name === row);
  const rows = results.map((result) => [
    ...COLUMNS.map((column) => result[column]),
    ...DEVICE_COLUMNS.map((column) => device[column]),
    ...SUBJECT_COLUMNS.map((column) => result[column]),
    ...DEFINITION_COLUMNS.map((column) => definitionOf(result)?.[column]),
  ]);
  const header = [...COLUMNS, ...DEVICE_COLUMNS, ...SUBJECT_COLUMNS, ...DEFINITION_COLUMNS];
  return `\uFEFF${[header, ...rows].map((row) => `${row.map(csvField).join(',')}\r\n`).join('')}`;
}
