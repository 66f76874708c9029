// A passage is Markdown that quotes measurements. Where runs differ, it quotes the figure that flatters us least.
import { known } from '../../bench/known.js';
import { formatNumber } from '../../bench/units.js';
import type { Source } from './sources.js';

/** What measured.json holds. */
export interface Measured {
  readonly machine: string;
  /** By track. */
  readonly engines: Partial<Record<string, { readonly engine: string; readonly kernel: string }>>;
  /** By source and then by name, one value for each run. */
  readonly figures: Partial<Record<string, Record<string, number[]>>>;
}

export interface Passage {
  readonly sources: readonly Source[];
  readonly text: (measured: Measured) => string;
}

export type Part = string | Passage;

export const joined = (parts: readonly Part[], separator = ''): Passage => ({
  sources: parts.flatMap((part) => (typeof part === 'string' ? [] : part.sources)),
  text: (measured) => parts.map((part) => (typeof part === 'string' ? part : part.text(measured))).join(separator),
});

export function table(header: readonly string[], rows: readonly (readonly Part[])[]): Passage {
  const lines = [header, header.map(() => '-'), ...rows].map((cells) => joined(['|', joined(cells, ' | '), '|'], ' '));
  return joined(lines, '\n');
}

export function figuresOf({ figures }: Measured, { id }: Source): Record<string, number[]> {
  if (!figures[id]) throw new Error(`"${id}" has not been measured. Run npm run bench:manual.`);
  return figures[id];
}

/** Two significant digits. The nudge keeps a value such as 1.1 from falling to 1.0 by an error of rounding. */
function roundedBy(round: (value: number) => number, value: number): string {
  const step = 10 ** (Math.floor(Math.log10(value)) - 1);
  return formatNumber(round(Number((value / step).toFixed(6))) * step, 2);
}

const quoting =
  (words: (values: readonly number[]) => string) =>
  (source: Source, name: string): Passage => ({
    sources: [source],
    text: (measured) => words(known(figuresOf(measured, source)[name])),
  });

/** The lowest ratio, rounded down. A loss is in bold. */
export const lowest = quoting((values) => {
  const text = roundedBy(Math.floor, Math.min(...values));
  return Math.min(...values) < 1 ? `**${text}**` : text;
});

/** The highest cost, rounded up to a whole number. */
export const highest = quoting((values) => String(Math.ceil(Math.max(...values))));

/** The longest of some times in nanoseconds, as microseconds. */
export const microseconds = quoting((values) => {
  const longest = Math.max(...values) / 1000;
  return longest < 10 ? roundedBy(Math.ceil, longest) : String(Math.ceil(longest));
});

/** For a ratio between two of our own, where neither end is the cautious one. */
export const range = quoting((values) =>
  [...new Set([Math.min(...values), Math.max(...values)].map((value) => value.toFixed(2)))].join('–'),
);
