import { writeFileSync } from 'node:fs';
import { availableParallelism, cpus, machine, type } from 'node:os';
import manifest from '../../package.json' with { type: 'json' };
import { describeDevice } from '../device.js';
import type { Experiment, LazyExperiment } from '../experiment.js';
import { readEntrants, requireCount } from '../experiments/race/entrants.js';
import { raceOf } from '../experiments/race/index.js';
import { known } from '../known.js';
import type { Lesson } from '../lesson.js';
import { parseEntrant } from '../notation/entrants.js';
import { outlineOf } from '../results/layout.js';
import { hasFailures, messageOf, type Device } from '../results/run.js';
import { toCsv, toJson } from '../results/write.js';
import { runExperiments, type Progress, type RunOptions } from '../runner.js';
import { readRequest, usage, type Request } from './arguments.js';
import { deviceText, experimentText } from './report.js';

export type Offered = Experiment | (LazyExperiment & { readonly lesson: Pick<Lesson, 'about'> });

export interface Terminal {
  readonly stdout: { write(text: string): unknown };
  readonly stderr: { write(text: string): unknown; readonly isTTY?: boolean };
}

const CLEAR_LINE = '\r\x1b[K';

export function thisMachine(): Partial<Device> {
  const processor = cpus()[0]?.model.trim().replace(/\s+/g, ' ');
  return { ...(processor && { machine: processor }), system: `${type()} ${machine()}`, cores: availableParallelism() };
}

/** A terminal gets one line that rewrites itself, and a log gets a line for each experiment and each ten seconds. */
function progressTo({ stderr }: Terminal): (progress: Progress) => void {
  let shown = '';
  return ({ experiment, done, secondsLeft }) => {
    const seconds = Math.ceil(secondsLeft);
    const step = `${experiment} ${stderr.isTTY ? seconds : Math.ceil(seconds / 10)}`;
    if (step === shown) return;
    shown = step;
    const line = `Measuring ${experiment}: ${Math.round(done * 100)}%, about ${seconds} s left`;
    stderr.write(stderr.isTTY ? CLEAR_LINE + line : `${line}\n`);
  };
}

function choose({ action, names }: Request, offered: readonly Offered[]): readonly Offered[] {
  if (action === 'race') return [raceOf(readEntrants(requireCount(names).map(parseEntrant)))];
  return names.length > 0 ? names.map((id) => known(offered.find((one) => one.id === id))) : offered;
}

/** Carries out a command line and returns its exit status. */
export async function bench(
  words: readonly string[],
  offered: readonly Offered[],
  terminal: Terminal,
  options: RunOptions = {},
): Promise<number> {
  const { stdout, stderr } = terminal;
  let request: Request;
  let chosen: readonly Offered[];
  try {
    request = readRequest(
      words,
      offered.map(({ id }) => id),
    );
    chosen = choose(request, offered);
  } catch (error) {
    stderr.write(`fieldcurve: ${messageOf(error)}\nSee fieldcurve --help.\n`);
    return 2;
  }
  if (request.action === 'help' || request.action === 'version') {
    stdout.write(request.action === 'help' ? usage(offered) : `${manifest.version}\n`);
    return 0;
  }

  const device = { ...describeDevice(), ...thisMachine() };
  stdout.write(deviceText(device));
  const run = await runExperiments(chosen, {
    ...options,
    quick: request.quick,
    device,
    onProgress: progressTo(terminal),
    onResults(soFar, finished) {
      if (!finished) return;
      if (stderr.isTTY) stderr.write(CLEAR_LINE);
      stdout.write(experimentText(outlineOf(finished), soFar));
    },
  });

  let failed = hasFailures(run);
  if (failed) stderr.write('fieldcurve: some routines failed and got no time. See the lines that start "Error:".\n');
  for (const [path, write] of [[request.json, toJson] as const, [request.csv, toCsv] as const]) {
    if (path === undefined) continue;
    try {
      writeFileSync(path, write(run));
      stderr.write(`Saved ${path}\n`);
    } catch (error) {
      stderr.write(`fieldcurve: ${messageOf(error)}\n`);
      failed = true;
    }
  }
  return run.stopped ? 130 : failed ? 1 : 0;
}
