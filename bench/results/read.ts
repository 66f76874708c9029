// Reads a saved run. The file may come from anywhere, so everything is checked, and only known members are copied. If a
// file has both data and sentences made from that data, the sentences are dropped, and written again for display.

import { FieldcurveError } from '../../ts/runtime/error.js';
import { KERNEL_NAMES } from '../../ts/runtime/features.js';
import { placeKey } from '../cells.js';
import type { Definition } from '../experiment.js';
import type { Estimate } from '../statistics.js';
import { Members, isObject, refuse } from './members.js';
import { CAUSES, DOUBTS, FAMILIES, FORMAT, MODES, UNITS, VERDICTS } from './run.js';
import type { ClaimResult, Deciding, Device, Doubt, Growth, Omission, Outcome } from './run.js';
import type { Place, Result, Run, Standing } from './run.js';
import { upgraded, type StoredRace, type StoredRecord, type StoredRun } from './upgrade.js';

const MAX_RUN_BYTES = 5 * 2 ** 20;
const MAX_TABLES = 300;
const MAX_LINES = 100;

/** Lets a caller refuse a file by its size, before reading it. */
export function checkRunSize(bytes: number): void {
  if (bytes <= MAX_RUN_BYTES) return;
  throw new FieldcurveError('LIMIT_EXCEEDED', 'This is too large to be a run: the limit is 5 MB.');
}

/** Takes JSON as text or bytes: UTF-8 or UTF-16, with or without a byte order mark. */
export function readRun(input: string | Uint8Array): Run {
  checkRunSize(input.length);
  const text = (typeof input === 'string' ? input : decode(input)).trim();
  if (text === '') refuse('This is empty, so it holds no run.');
  if (/^"?experiment"?[,;\t]/.test(text)) refuse('This is a CSV export, which has no verdicts. Use the JSON export.');
  if (!/^[{[]/.test(text)) refuse('This is not a fieldcurve run: it is not JSON.');
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    refuse('This run is damaged: its JSON is cut off or has been edited. Export it again.');
  }
  return checkRun(parsed);
}

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const little = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const big = (first === 0xfe && second === 0xff) || (first === 0 && second !== 0);
  try {
    return new TextDecoder(little ? 'utf-16le' : big ? 'utf-16be' : 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return refuse('This is not a fieldcurve run: it is not UTF-8 or UTF-16 text. If you edited it, save it as UTF-8.');
  }
}

export function checkRun(value: unknown): Run {
  const format = isObject(value) ? value.format : undefined;
  if (typeof format === 'number' && format > FORMAT) {
    refuse(`This run is in format ${format}, from a newer fieldcurve. This one reads format ${FORMAT}: update it.`);
  }
  if (!isObject(value) || format === undefined || !('device' in value || 'results' in value)) {
    refuse('This is JSON, but not a fieldcurve run.');
  }
  const run = new Members(value, '');
  if (format !== FORMAT) run.refuse('format', `the number ${FORMAT}`);
  const stored = withinTableLimits({
    format: FORMAT,
    ...run.optional('name', run.text),
    ...run.optional('date', (name) =>
      isNaN(Date.parse(run.text(name))) ? run.refuse(name, 'a date') : run.text(name),
    ),
    ...run.optional('mode', (name) => run.choice(name, MODES)),
    ...run.optional('stopped', run.flag),
    device: readDevice(run.object('device')),
    experiments: run.has('experiments') ? run.list('experiments', readRecord) : [],
    results: withoutRepeats(run.list('results', readResult)),
    claims: run.list('claims', readClaim),
    ...run.optional('races', (name) => run.list(name, readRace)),
    ...run.optional('growth', (name) => run.list(name, readGrowth)),
    omitted: run.has('omitted') ? run.list('omitted', readOmission) : [],
  });
  return upgraded(stored);
}

/** A few thousand results, each in a row and a column of its own, would make a table too large to draw. */
function withinTableLimits(run: StoredRun): StoredRun {
  const tables = new Map<string, { rows: Set<string>; columns: Set<string> }>();
  for (const { experiment, table, row, column } of run.results) {
    const key = JSON.stringify([experiment, table]);
    const { rows, columns } = tables.get(key) ?? { rows: new Set<string>(), columns: new Set<string>() };
    tables.set(key, { rows: rows.add(row), columns: columns.add(column) });
    if (tables.size > MAX_TABLES || Math.max(rows.size, columns.size) > MAX_LINES) {
      const limits = `${MAX_TABLES} tables, of ${MAX_LINES} rows or columns`;
      throw new FieldcurveError('LIMIT_EXCEEDED', `This run is too large to show: the limit is ${limits}.`);
    }
  }
  return run;
}

function readDevice(device: Members): Device {
  return {
    engine: device.text('engine'),
    simd: device.flag('simd'),
    ...device.optional('machine', device.text),
    ...device.optional('system', device.text),
    ...device.optional('cores', device.number),
    ...device.optional('tick', device.number),
  };
}

const readDoubt = (doubt: Members): Doubt => ({ kind: doubt.choice('kind', DOUBTS), size: doubt.number('size') });

const readDefinition = (item: Members): Definition => ({
  name: item.text('name'),
  ...item.optional('field', item.text),
  ...item.optional('curve', item.text),
});

function readRecord(record: Members): StoredRecord {
  return {
    id: record.text('id'),
    ...record.optional('revision', record.number),
    ...record.optional('definitions', (name) => record.list(name, readDefinition)),
    seconds: record.number('seconds'),
    rounds: record.number('rounds'),
    discarded: record.number('discarded'),
    ...(record.has('doubts') ? { doubts: record.list('doubts', readDoubt) } : { warnings: record.texts('warnings') }),
    ...record.optional('disturbed', record.flag),
    ...record.optional('abridged', record.flag),
    ...record.optional('stopped', record.flag),
    ...record.optional('error', record.text),
  };
}

function readPlace(item: Members): Place {
  const [experiment, table, row, column] = ['experiment', 'table', 'row', 'column'].map((name) => item.text(name));
  return { experiment, table, row, column };
}

function readInterval(item: Members): Estimate {
  const [value, low, high] = ['value', 'low', 'high'].map((name) => item.number(name));
  if (low > value || value > high) item.refuse('value', 'between low and high');
  return { value, low, high };
}

/** A time, a count or a ratio. */
function readEstimate(item: Members): Estimate {
  const estimate = readInterval(item);
  return estimate.low < 0 ? item.refuse('low', 'zero or more') : estimate;
}

function readResult(item: Members): Result {
  const estimate = readEstimate(item);
  const unit = item.choice('unit', UNITS);
  if (unit === 'ns' && estimate.value <= 0) item.refuse('value', 'a time above zero');
  return {
    ...readPlace(item),
    ...estimate,
    unit,
    ...item.optional('remark', item.text),
    ...item.optional('verdict', (name) => item.choice(name, VERDICTS)),
    ...item.optional('noisy', item.flag),
    ...item.optional('bits', item.number),
    ...item.optional('family', (name) => item.choice(name, FAMILIES)),
    ...item.optional('kernel', (name) => item.choice(name, KERNEL_NAMES)),
    ...item.optional('tuned', item.flag),
    ...item.optional('sizeClass', item.number),
  };
}

function withoutRepeats(results: Result[]): Result[] {
  const seen = new Set<string>();
  results.forEach((result, index) => {
    const place = placeKey(result);
    if (seen.has(place)) refuse(`This run is damaged: results[${index}] repeats an earlier cell.`);
    seen.add(place);
  });
  return results;
}

function readOmission(item: Members): Omission {
  return { ...readPlace(item), cause: item.choice('cause', CAUSES), ...item.optional('error', item.text) };
}

function readDeciding(item: Members): Deciding {
  const cells = item.list('cells', (cell) => ({
    table: cell.text('table'),
    row: cell.text('row'),
    column: cell.text('column'),
    value: cell.number('value'),
  }));
  if (cells.length !== (item.has('near') ? 1 : 2)) item.refuse('cells', 'one count, or two figures');
  return {
    cells,
    unit: item.choice('unit', UNITS),
    ...item.optional('noun', item.text),
    ...item.optional('factor', item.number),
    ...item.optional('atMost', item.number),
    ...item.optional('near', item.number),
    ...item.optional('printed', item.numbers),
    comparisons: item.number('comparisons'),
    alike: item.number('alike'),
  };
}

function readOutcome(item: Members): Outcome {
  const outcome = {
    verdict: item.choice('verdict', VERDICTS),
    ...item.optional('noisy', item.flag),
    ...item.optional('then', item.number),
  };
  const now = (): Estimate => readEstimate(item.object('now'));
  if (item.has('deciding')) return { ...outcome, now: now(), deciding: readDeciding(item.object('deciding')) };
  return { ...outcome, ...item.optional('now', now), ...item.optional('evidence', item.text) };
}

function readClaim(claim: Members): ClaimResult {
  return {
    id: claim.text('id'),
    ...claim.optional('says', claim.text),
    ...readOutcome(claim),
    ...claim.optional('retest', (name) => ({
      label: claim.object(name).text('label'),
      ...readOutcome(claim.object(name)),
    })),
  };
}

function readStanding(item: Members): Standing {
  return {
    name: item.text('name'),
    bits: item.number('bits'),
    security: item.number('security'),
    ...item.optional('caution', item.text),
    time: readEstimate(item.object('time')),
    behind: readEstimate(item.object('behind')),
    ...item.optional('tuned', item.flag),
  };
}

function readRace(race: Members): StoredRace {
  const standings = race.list('standings', readStanding);
  if (standings.length < 2 || standings.length > MAX_LINES) race.refuse('standings', `2 to ${MAX_LINES} entrants`);
  return {
    experiment: race.text('experiment'),
    id: race.text('id'),
    standings,
    ...race.optional('winner', (name) => race.choice(name, [standings[0].name])),
    ...race.optional('noisy', race.flag),
  };
}

function readGrowth(item: Members): Growth {
  const [experiment, table, row] = ['experiment', 'table', 'row'].map(item.text);
  return { experiment, table, row, exponent: readInterval(item.object('exponent')) };
}
