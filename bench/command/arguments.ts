import { FieldcurveError } from '../../ts/runtime/error.js';

export interface Request {
  readonly action: 'bench' | 'help' | 'version';
  /** In the order given, each once. Empty means all. */
  readonly ids: readonly string[];
  readonly quick: boolean;
  readonly json?: string;
  readonly csv?: string;
}

export function usage(offered: readonly { id: string; title: string }[]): string {
  return `Usage: fieldcurve bench [EXPERIMENT ...] [--quick] [--json FILE] [--csv FILE]

Reruns classic comparisons of elliptic-curve arithmetic on this machine, and prints
each table beside the paper's figures, with a verdict on each of its claims.

Experiments (all of them, if none is named):
${offered.map(({ id, title }) => `  ${id.padEnd(13)}${title}`).join('\n')}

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

export function misuse(message: string): FieldcurveError {
  return new FieldcurveError('INVALID_ARGUMENT', message);
}

export function parseArguments(words: readonly string[], knownIds: readonly string[]): Request {
  if (words.length === 0 || words[0] === 'help' || words.some((word) => word === '--help' || word === '-h')) {
    return { action: 'help', ids: [], quick: false };
  }
  if (words.some((word) => word === '--version' || word === '-v')) return { action: 'version', ids: [], quick: false };
  const [command, ...rest] = words;
  if (command !== 'bench') throw misuse(`Unknown command "${command}". The only command is "bench".`);

  const ids = new Set<string>();
  const files: { json?: string; csv?: string } = {};
  let quick = false;
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const file = /^--(json|csv)(?:=(.*))?$/s.exec(word);
    if (file) {
      const kind = file[1] as 'json' | 'csv';
      const joined = file.at(2);
      const path = joined ?? rest.shift();
      if (!path || (joined === undefined && (path.startsWith('-') || knownIds.includes(path)))) {
        throw misuse(`--${kind} needs the name of a file to write, such as --${kind} run.${kind}.`);
      }
      if (files[kind]) throw misuse(`--${kind} is given twice.`);
      files[kind] = path;
    } else if (word === '--quick') quick = true;
    else if (word.startsWith('-')) throw misuse(`Unknown option "${word}". The options are --quick, --json and --csv.`);
    else if (knownIds.includes(word.toLowerCase())) ids.add(word.toLowerCase());
    else throw misuse(`Unknown experiment "${word}". Choose from ${knownIds.join(', ')}.`);
  }
  return { action: 'bench', ids: [...ids], quick, ...files };
}
