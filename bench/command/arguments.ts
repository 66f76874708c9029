import { accessSync, constants, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parseArgs } from 'node:util';

export interface Request {
  readonly action: 'bench' | 'race' | 'help' | 'version';
  /** In the order given: a race's entrants, or else experiments, each once. No experiment means all. */
  readonly names: readonly string[];
  readonly quick: boolean;
  readonly json?: string;
  readonly csv?: string;
}

export function usage(offered: readonly { id: string; lesson?: { about: string } }[]): string {
  return `Usage: fieldcurve bench [EXPERIMENT ...] [--quick] [--json FILE] [--csv FILE]
       fieldcurve race CURVE_OR_FIELD ... [--quick] [--json FILE] [--csv FILE]

bench reruns classic comparisons of elliptic-curve arithmetic on this machine, and
prints each table beside the paper's figures, with a verdict on each of its claims.

Experiments (all of them, if none is named):
${offered.map(({ id, lesson }) => `  ${id.padEnd(13)}${lesson?.about ?? ''}`).join('\n')}

race puts up to eight named curves or fields through Smart's tables. Quote each field:
  fieldcurve race P-256 '2^255 - 19' 'GF(2^233)' '(2^31 - 19)^6' --quick

Options:
  --quick        Work to a time budget: under 20 s for one experiment, 60 s for all
  --json FILE    Save the run, in the form that the page imports
  --csv FILE     Save the results for a spreadsheet
  -v, --version  Show the version
  -h, --help     Show this

Tables go to standard output and progress to standard error. Ctrl-C stops and keeps
what has been measured. Exit status: 0, or 1 if a routine failed, 2 for bad usage or a
file that cannot be written, 130 if stopped.
`;
}

const OPTIONS = {
  quick: { type: 'boolean', default: false },
  json: { type: 'string' },
  csv: { type: 'string' },
  version: { type: 'boolean', short: 'v' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** Refuses a path before a minute is spent measuring. */
function checkOutput(option: string, path: string, knownIds: readonly string[]): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (path === '' || existing?.isDirectory() || knownIds.includes(path)) {
    throw new Error(`--${option} needs the name of a file to write, such as --${option} run.${option}.`);
  }
  // The trailing slash makes this fail if the parent is a file. In newer Nodes, `statSync` reports that as no entry.
  accessSync(existing ? path : `${dirname(path)}/`, constants.W_OK);
}

function experimentsIn(words: readonly string[], knownIds: readonly string[]): string[] {
  const ids = [...new Set(words.map((word) => word.toLowerCase()))];
  const unknown = ids.find((id) => !knownIds.includes(id));
  if (unknown !== undefined) throw new Error(`Unknown experiment "${unknown}". Choose from ${knownIds.join(', ')}.`);
  return ids;
}

/** Throws for bad usage, and for a file that may not be written. */
export function readRequest(args: readonly string[], knownIds: readonly string[]): Request {
  const { values, positionals } = parseArgs({ args: [...args], options: OPTIONS, allowPositionals: true });
  const { quick, json, csv } = values;
  const [command = 'help', ...words] = positionals;
  if (values.version) return { action: 'version', names: [], quick };
  if (values.help || command === 'help') return { action: 'help', names: [], quick };
  if (command !== 'bench' && command !== 'race')
    throw new Error(`Unknown command "${command}". Use "bench" or "race".`);

  if (command === 'race' && words.some((word) => /^[-+−–]|[-+−–,=]$/.test(word))) {
    throw new Error("The shell has split a field at its spaces. Quote it, as in '2^255 - 19'.");
  }
  const names = command === 'race' ? words : experimentsIn(words, knownIds);
  if (json !== undefined) checkOutput('json', json, knownIds);
  if (csv !== undefined) checkOutput('csv', csv, knownIds);
  if (json && csv && resolve(json) === resolve(csv)) throw new Error('--json and --csv name the same file.');
  return { action: command, names, quick, json, csv };
}
