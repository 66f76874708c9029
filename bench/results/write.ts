import { wrongType } from '../../ts/runtime/error.js';
import { warningsOf } from '../wording/caveats.js';
import { evidenceOf } from '../wording/claims.js';
import { definitionsIn } from './layout.js';
import type { ClaimResult, ExperimentRecord, Outcome, Result, Run } from './run.js';

type Worded<Data> = Data & { readonly evidence: string };

/** A run as it leaves for another program, which cannot word the data for itself. */
export interface WordedRun extends Run {
  readonly experiments: readonly (ExperimentRecord & { readonly warnings: readonly string[] })[];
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

/** One result a line, which keeps a file small and easy to search or diff. */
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

/** RFC 4180, one result a row. The byte order mark makes Excel read names such as GF(2¹⁹¹) as UTF-8. */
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
