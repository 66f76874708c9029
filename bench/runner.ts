import { FieldcurveError } from '../ts/runtime/error.js';
import { releaseInstances } from '../ts/runtime/instance.js';
import { planNext, totalBudget, type Size } from './budget.js';
import { cellsByPriority } from './cells.js';
import { describeDevice } from './device.js';
import type { Experiment, LazyExperiment } from './experiment.js';
import { findingsOf, type Findings } from './measure/findings.js';
import { MemoryLeveller } from './measure/memories.js';
import { Session, type SessionOptions } from './measure/session.js';
import { Trial } from './measure/trial.js';
import { FORMAT, messageOf, type Device, type Run } from './results/run.js';

export interface RunOptions extends SessionOptions {
  /**
   * Whether to keep to a time budget, leaving out the least important measurements if need be. The default is `false`,
   * which measures everything and takes longer.
   */
  readonly quick?: boolean;
  /**
   * The time budget in seconds, which needs `quick: true`. By default it is at most 14 seconds for each experiment, and
   * 52 seconds in all.
   */
  readonly seconds?: number;
  /** Adds to, or overrides, what the engine says of itself. `simd: false` leaves out the cells that need it. */
  readonly device?: Partial<Device>;
  /**
   * A callback that learns how far the run has got, as each experiment starts and then up to several times a second.
   */
  readonly onProgress?: (progress: Progress) => void;
  /**
   * Receives the run so far, now and then during an experiment. After its last check, `finished` is that experiment.
   */
  readonly onResults?: (run: Run, finished: Experiment | undefined) => void;
}

/** How far a run has got. */
export interface Progress {
  /** The id of the experiment that is being measured. */
  readonly experiment: string;
  /** The share of the whole run that is done, from 0 to 1. */
  readonly done: number;
  /** An estimate of the seconds until the run ends. */
  readonly secondsLeft: number;
  /** This is `true` while the experiment's code is being fetched, which is not charged to the time budget. */
  readonly isLoading?: boolean;
}

/** Milliseconds between reports of an unfinished experiment. Drawing them competes with the measuring. */
const REPORT_EVERY = 2500;

const UNDECIDED = { claims: [], races: [], growth: [], doubts: [] };
const NOTHING: Findings = { ...UNDECIDED, results: [], omitted: [], rounds: 0, discarded: 0 };

/** Measures the experiments in turn. A cell or an experiment that throws is reported in the run, and the rest go on. */
export async function runExperiments(
  experiments: readonly (Experiment | LazyExperiment)[],
  options: RunOptions = {},
): Promise<Run> {
  const { quick = false, seconds, onProgress, onResults } = options;
  if (seconds !== undefined && !(quick && seconds > 0 && Number.isFinite(seconds))) {
    throw new FieldcurveError('INVALID_OPTION', 'seconds must be a number above zero, and needs quick: true.');
  }
  const sizes = experiments.map(sizeOf);
  const end = seconds === undefined ? totalBudget(sizes, quick) : seconds * 1000;

  let current = { id: '', deadline: 0, later: 0 };
  const report = (isLoading = false): void => {
    const { elapsed } = session;
    const wanted = Math.max(0, current.deadline - elapsed) + current.later;
    const left = quick ? Math.min(wanted, Math.max(0, end - elapsed)) : wanted;
    onProgress?.({
      experiment: current.id,
      done: elapsed / (elapsed + left || 1),
      secondsLeft: left / 1000,
      ...(isLoading && { isLoading }),
    });
  };
  const session = new Session(options, report);
  const device = { ...describeDevice(), tick: Math.round(session.stopwatch.tick * 1e6), ...options.device };
  const header = { format: FORMAT, date: new Date().toISOString(), mode: quick ? 'quick' : 'thorough' } as const;
  let run: Run = { ...header, device, experiments: [], results: [], claims: [], races: [], growth: [], omitted: [] };

  const memories = new MemoryLeveller();

  for (const [index, source] of experiments.entries()) {
    if (session.stopped) break;
    const began = session.elapsed;
    const plan = { ...planNext(sizes.slice(index), quick, began, end), simd: device.simd };
    current = { id: source.id, deadline: plan.deadline, later: totalBudget(sizes.slice(index + 1), quick) };
    report('load' in source);
    let experiment: Experiment | undefined;
    const including = (findings: Findings, error?: string): Run =>
      extend(run, experiment ?? source, Math.round(session.elapsed - began) / 1000, findings, error);

    try {
      const loaded = (experiment = 'load' in source ? await session.uncharged(source.load) : source);
      const cells = cellsByPriority(loaded);
      await memories.level(!loaded.anyMemory);
      const trial = new Trial(session, plan);
      let reported = began;
      await trial.run(cells, () => {
        if (!onResults || trial.rounds.length === 0 || session.elapsed - reported < REPORT_EVERY) return;
        reported = session.elapsed;
        // Verdicts wait for the last round, so that none is shown and then taken back.
        onResults(including({ ...findingsOf(loaded, cells, trial), ...UNDECIDED }), undefined);
      });
      run = including(findingsOf(loaded, cells, trial));
    } catch (error) {
      run = including(NOTHING, messageOf(error));
    }
    releaseInstances();
    onResults?.(run, experiment ?? { id: source.id, title: source.id, question: '', tables: [], claims: [] });
  }
  await memories.level(false);
  return session.stopped ? { ...run, stopped: true } : run;
}

export function sizeOf(source: Experiment | LazyExperiment): Size {
  if ('load' in source) return { cells: source.timedCells, decisive: 0, reserved: 0 };
  try {
    const cells = cellsByPriority(source).filter(({ cell }) => cell.kind !== 'derived');
    const decisive = cells.filter((cell) => cell.decisive).length;
    return { cells: cells.length, decisive, reserved: 1000 * (source.reservedSeconds ?? 0) };
  } catch {
    // It throws again on its turn, where the error is recorded.
    return { cells: 0, decisive: 0, reserved: 0 };
  }
}

function extend(
  run: Run,
  { id, revision, definitions }: Pick<Experiment, 'id' | 'revision' | 'definitions'>,
  seconds: number,
  findings: Findings,
  error?: string,
): Run {
  const method = { ...(revision && { revision }), ...(definitions && { definitions }) };
  const { rounds, discarded, doubts } = findings;
  const disturbed = doubts.some(({ kind }) => kind !== 'few rounds');
  const record = { id, ...method, seconds, rounds, discarded, doubts, disturbed, ...(error && { error }) };
  return {
    ...run,
    experiments: [...run.experiments, record],
    results: [...run.results, ...findings.results],
    claims: [...run.claims, ...findings.claims],
    races: [...run.races, ...findings.races],
    growth: [...run.growth, ...findings.growth],
    omitted: [...run.omitted, ...findings.omitted],
  };
}
