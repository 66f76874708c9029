// Reads a saved run from anywhere, so it trusts nothing and copies out only the fields that it knows.

import { FieldcurveError } from '../../ts/runtime/error.js';
import { placeKey } from '../cells.js';
import type { Estimate } from '../statistics.js';
import { CAUSES, FORMAT, MODES, UNITS, VERDICTS } from './run.js';
import type { ClaimResult, Device, ExperimentRecord, Omission, Outcome, Place } from './run.js';
import type { RaceResult, Result, Run, Standing } from './run.js';

const MAX_RUN_BYTES = 5 * 2 ** 20;
const MAX_TABLES = 300;
const MAX_LINES = 100;

function refuse(message: string): never {
  throw new FieldcurveError('INVALID_RUN', message);
}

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

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** An object's members, each checked as it is taken. */
class Members {
  private readonly source: Record<string, unknown>;
  private readonly path: string;

  constructor(source: unknown, path: string) {
    if (!isObject(source)) refuse(`This run is damaged: ${path} must be an object.`);
    this.source = source;
    this.path = path;
  }

  refuse(name: string, expected: string): never {
    return refuse(`This run is damaged: ${this.pathTo(name)} must be ${expected}.`);
  }

  readonly text = (name: string): string => {
    const value = this.source[name];
    return typeof value === 'string' ? value : this.refuse(name, 'text');
  };

  readonly number = (name: string): number => {
    const value = this.source[name];
    return typeof value === 'number' && Number.isFinite(value) ? value : this.refuse(name, 'a number');
  };

  readonly flag = (name: string): boolean => {
    const value = this.source[name];
    return typeof value === 'boolean' ? value : this.refuse(name, 'true or false');
  };

  choice<T extends string>(name: string, choices: readonly T[]): T {
    return choices.find((choice) => choice === this.source[name]) ?? this.refuse(name, `one of ${choices.join(', ')}`);
  }

  object(name: string): Members {
    return new Members(this.source[name], this.pathTo(name));
  }

  texts(name: string): string[] {
    return this.array(name).map((item) => (typeof item === 'string' ? item : this.refuse(name, 'a list of text')));
  }

  list<T>(name: string, read: (item: Members) => T): T[] {
    return this.array(name).map((item, index) => read(new Members(item, `${this.pathTo(name)}[${index}]`)));
  }

  has(name: string): boolean {
    return this.source[name] !== undefined && this.source[name] !== null;
  }

  /** To be spread into an object: the member if it is there, and nothing otherwise. */
  optional<Name extends string, T>(name: Name, read: (name: Name) => T): { [Key in Name]?: T } {
    return this.has(name) ? ({ [name]: read(name) } as { [Key in Name]: T }) : {};
  }

  private array(name: string): unknown[] {
    const value = this.source[name];
    return Array.isArray(value) ? value : this.refuse(name, 'a list');
  }

  private pathTo(name: string): string {
    return this.path ? `${this.path}.${name}` : name;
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
  return withinTableLimits({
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
    omitted: run.has('omitted') ? run.list('omitted', readOmission) : [],
  });
}

/** A few thousand results, each in a row and a column of its own, would make a table too large to draw. */
function withinTableLimits(run: Run): Run {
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

function readRecord(record: Members): ExperimentRecord {
  return {
    id: record.text('id'),
    seconds: record.number('seconds'),
    rounds: record.number('rounds'),
    discarded: record.number('discarded'),
    warnings: record.texts('warnings'),
    ...record.optional('error', record.text),
  };
}

function readPlace(item: Members): Place {
  const [experiment, table, row, column] = ['experiment', 'table', 'row', 'column'].map((name) => item.text(name));
  return { experiment, table, row, column };
}

function readEstimate(item: Members): Estimate {
  const [value, low, high] = ['value', 'low', 'high'].map((name) => item.number(name));
  if (low > value || value > high) item.refuse('value', 'between low and high');
  return { value, low, high };
}

function readResult(item: Members): Result {
  const estimate = readEstimate(item);
  const unit = item.choice('unit', UNITS);
  if (unit === 'ns' && estimate.value <= 0) item.refuse('value', 'a time above zero');
  return { ...readPlace(item), ...estimate, unit, ...item.optional('remark', item.text) };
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

function readOutcome(item: Members): Outcome {
  return {
    verdict: item.choice('verdict', VERDICTS),
    evidence: item.text('evidence'),
    ...item.optional('then', item.number),
    ...item.optional('now', (name) => readEstimate(item.object(name))),
  };
}

function readClaim(claim: Members): ClaimResult {
  return {
    id: claim.text('id'),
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
  };
}

function readRace(race: Members): RaceResult {
  const standings = race.list('standings', readStanding);
  if (standings.length < 2 || standings.length > MAX_LINES) race.refuse('standings', `2 to ${MAX_LINES} entrants`);
  return {
    experiment: race.text('experiment'),
    id: race.text('id'),
    standings,
    ...race.optional('winner', (name) => race.choice(name, [standings[0].name])),
  };
}
