import type { Run } from './run.js';

/** One result a line, which keeps a file small and easy to search or diff. */
export function toJson(run: Run): string {
  const members = Object.entries(run)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]: [string, unknown]) => {
      const lines = Array.isArray(value) ? value.map((item) => `    ${JSON.stringify(item)}`) : [];
      return `  "${name}": ${lines.length > 0 ? `[\n${lines.join(',\n')}\n  ]` : JSON.stringify(value)}`;
    });
  return `{\n${members.join(',\n')}\n}\n`;
}

const COLUMNS = ['experiment', 'table', 'row', 'column', 'value', 'low', 'high', 'unit', 'remark'] as const;

function csvField(value: string | number | undefined): string {
  if (typeof value !== 'string') return String(value ?? '');
  // A spreadsheet runs a cell that starts with one of these as a formula, quoted or not.
  const text = /^\s*[=+\-@]|^[\t\r]/.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** RFC 4180, one result a row. The byte order mark makes Excel read names such as GF(2¹⁹¹) as UTF-8. */
export function toCsv({ results, device }: Run): string {
  const rows = results.map((result) => [...COLUMNS.map((column) => result[column]), device.engine, device.machine]);
  return `\uFEFF${[[...COLUMNS, 'engine', 'machine'], ...rows].map((row) => `${row.map(csvField).join(',')}\r\n`).join('')}`;
}
