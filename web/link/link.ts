// A run as the text of a link: "2." and then its JSON, deflated and in base64url. Nothing is rounded or judged again.

import { addressesIn, keyOf } from '../../bench/cells.js';
import { gapBehind } from '../../bench/lacks.js';
import { racesOf } from '../../bench/results/earlier.js';
import type { Outline } from '../../bench/results/layout.js';
import { checkRun, checkRunSize } from '../../bench/results/read.js';
import type { Omission, Place, RaceResult, Run } from '../../bench/results/run.js';
import { leadersOf } from '../../bench/standings.js';
import { peerRatios } from '../../bench/wording/peers.js';
import { encodeBase64url } from '../../ts/keys/text.js';
import { fromBase64 } from '../../ts/runtime/bytes.js';
import { readFirstFormat } from './first-format.js';

const VERSION = 2;

/** Characters. Safari opens no longer address, and programs that pass links through a server cut them at 8 kB. */
const [MAX_LINK, MAX_SHORT_LINK] = [80_000, 8000];

/** A list for each member of the results, which deflates to two thirds of a list of results. */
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

async function textOf(run: Run): Promise<string> {
  const json = JSON.stringify({ ...run, results: columnsOf(run.results) });
  const packed = await through(json, new CompressionStream('deflate'));
  return `${VERSION}.${encodeBase64url(packed)}`;
}

export async function wholeLink(run: Run, base: string): Promise<string> {
  const link = base + (await textOf(run));
  if (link.length >= MAX_LINK) throw new Error('This run is too large for such a link. Export it as JSON instead.');
  return link;
}

const tableOf = ({ experiment, table }: Place): string => keyOf([experiment, table]);

/** Failures stay whatever their table, and so does the left-out cell from which a claim with no verdict takes its reason. */
function explanations(run: Run, outlines: readonly Outline[]): Set<Omission | undefined> {
  const reasons = outlines.flatMap(({ id, claims }) => claims.map((claim) => gapBehind(id, claim, run)));
  return new Set([...reasons, ...run.omitted.filter(({ cause }) => cause === 'failed')]);
}

function withTables(run: Run, staying: ReadonlySet<string>, explaining: ReadonlySet<Omission | undefined>): Run {
  const stays = (place: Place): boolean => staying.has(tableOf(place));
  const cut = new Set(run.results.filter((result) => !stays(result)).map(({ experiment }) => experiment));
  return {
    ...run,
    experiments: run.experiments.map((record) => (cut.has(record.id) ? { ...record, abridged: true } : record)),
    results: run.results.filter(stays),
    omitted: run.omitted.filter((gap) => stays(gap) || explaining.has(gap)),
  };
}

/** Of a race at one size among several, only the entrants that its result names. */
function briefRaces(run: Run, outlines: readonly Outline[]): RaceResult[] {
  const sized = outlines.flatMap(({ races = [] }) => races.filter(({ size }) => size).map(({ id }) => id));
  return (run.races ?? outlines.flatMap((outline) => racesOf(outline, run))).map((race) => {
    const named = race.standings.filter((standing, place, all) => place < 2 || leadersOf(all).includes(standing));
    return sized.includes(race.id) ? { ...race, standings: named } : race;
  });
}

/** Every verdict, winner and conclusion, whatever their length. Then the tables that fit, those behind claims first. */
export async function shortLink(run: Run, outlines: readonly Outline[], base: string): Promise<string> {
  const whole = await wholeLink(run, base).catch(() => undefined);
  if (whole && whole.length < MAX_SHORT_LINK) return whole;
  const ranked = { ...run, races: briefRaces(run, outlines) };
  const claimed = outlines.flatMap(({ id, claims }) =>
    claims.flatMap(({ tests }) => tests.flatMap(addressesIn)).map(([table]) => keyOf([id, table])),
  );
  const staying = new Set(peerRatios(run).map(tableOf));
  const explaining = explanations(run, outlines);
  let link = await wholeLink(withTables(ranked, staying, explaining), base);
  for (const table of new Set([...claimed, ...run.results.map(tableOf)])) {
    const longer = base + (await textOf(withTables(ranked, staying.add(table), explaining)));
    if (longer.length >= MAX_SHORT_LINK) break;
    link = longer;
  }
  return link;
}

export async function runFromLink(text: string, outlines: readonly Outline[]): Promise<Run> {
  // A link pasted into a sentence often gains a bracket or a comma.
  const [, version, data = ''] = /^(\d+)\.([\w-]*)/.exec(text) ?? [];
  if (Number(version) > VERSION) throw new Error('It was made by a newer fieldcurve. Reload this page to update it.');
  try {
    if (data.length > MAX_LINK) throw new Error('Too long for a link.');
    const packed = fromBase64(data.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = await through(packed, new DecompressionStream('deflate'));
    checkRunSize(bytes.length);
    if (version === '1') return readFirstFormat(bytes, outlines);
    const run = JSON.parse(new TextDecoder().decode(bytes)) as { results: Columns };
    return checkRun({ ...run, results: rowsOf(run.results) });
  } catch (cause) {
    throw new Error('It is damaged or was cut short. Ask for a short link, or for the run as a JSON file.', { cause });
  }
}
