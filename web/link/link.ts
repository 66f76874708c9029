// A run as the text of a link: "2." and then its JSON, deflated and in base64url. Nothing is rounded or judged again.

import { base64urlnopad } from '@scure/base';
import type { Outline } from '../../bench/results/layout.js';
import { checkRun, checkRunSize } from '../../bench/results/read.js';
import type { Run } from '../../bench/results/run.js';
import { readFirstFormat } from './first-format.js';

const VERSION = 2;

/** In characters. Safari cannot open a longer address. */
const MAX_LINK = 80_000;

/** The results as one list per member. That deflates to two thirds of the size of a list of result objects. */
type Columns = Record<string, readonly unknown[]>;

function columnsOf(rows: readonly object[]): Columns {
  const names = new Set(rows.flatMap((row) => Object.keys(row)));
  return Object.fromEntries([...names].map((name) => [name, rows.map((row) => Reflect.get(row, name) as unknown)]));
}

function rowsOf(columns: Columns): object[] {
  const lists = Object.entries(columns);
  return (lists.at(0)?.[1] ?? []).map((_, row) => Object.fromEntries(lists.map(([name, list]) => [name, list[row]])));
}

async function through(input: BlobPart, stream: GenericTransformStream): Promise<Uint8Array> {
  return new Uint8Array(await new Response(new Blob([input]).stream().pipeThrough(stream)).arrayBuffer());
}

/** The link ends in a slash, because Markdown and chat apps drop a final _ or - from an address. */
export async function linkTo(run: Run, base: string): Promise<string> {
  // `words` is left out, because upgrade.ts restores it when the link is read.
  const experiments = run.experiments.map((record) => ({ ...record, words: undefined }));
  const json = JSON.stringify({ ...run, experiments, results: columnsOf(run.results) });
  const packed = await through(json, new CompressionStream('deflate'));
  return `${base}${VERSION}.${base64urlnopad.encode(packed)}/`;
}

export async function wholeLink(run: Run, base: string): Promise<string> {
  const link = await linkTo(run, base);
  if (link.length >= MAX_LINK) throw new Error('This run is too large for such a link. Export it as JSON instead.');
  return link;
}

async function inflate(data: string): Promise<Uint8Array> {
  return through(Uint8Array.from(base64urlnopad.decode(data)), new DecompressionStream('deflate'));
}

export async function runFromLink(text: string, outlines: readonly Outline[]): Promise<Run> {
  // A link pasted into a sentence often gains a bracket or a comma, and in Markdown a backslash before each _.
  const [, version, data = ''] = /^(\d+)\.([\w-]*)/.exec(text.replace(/\\|%5C/gi, '')) ?? [];
  if (Number(version) > VERSION) throw new Error('It was made by a newer fieldcurve. Reload this page to update it.');
  try {
    if (data.length > MAX_LINK) throw new Error('Too long for a link.');
    // Earlier releases' links had no final slash, so they may have lost a final _. If inflating fails, try with one.
    const bytes = await inflate(data).catch(() => inflate(`${data}_`));
    checkRunSize(bytes.length);
    if (version === '1') return readFirstFormat(bytes, outlines);
    const run = JSON.parse(new TextDecoder().decode(bytes)) as { results: Columns };
    return checkRun({ ...run, results: rowsOf(run.results) });
  } catch (cause) {
    throw new Error('It is damaged or was cut short. Ask for a short link, or for the run as a JSON file.', { cause });
  }
}
