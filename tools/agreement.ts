// How far the verdicts can be trusted on this machine, with real kernels and the real clock. Takes about six minutes.
// Arguments name the experiments for the five runs. `--races` stops before those.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { p192 } from '../ts/curves/p192.js';
import type { Experiment, Workload } from '../bench/experiment.js';
import { experiments } from '../bench/experiments/index.js';
import { PRINTED } from '../bench/experiments/smart/contenders.js';
import { curveWorkload, libraryReference, table, timed } from '../bench/experiments/workloads/index.js';
import { lackBehind } from '../bench/lacks.js';
import { readRun } from '../bench/results/read.js';
import type { Run, Verdict } from '../bench/results/run.js';
import { runExperiments } from '../bench/runner.js';
import { agreementOf } from './criteria.js';
import { ROOT } from './root.js';

const RACES = 10;
const RUNS = 5;
/** As many as `smart` makes. */
const INSTANCES = 30;

/** One kernel in the first and the last of many instances. The last does `extra` times the work that it is charged for. */
function firstAgainstLast(extra: number): Experiment {
  const workloads: Workload[] = [];
  function prepare(row: string): Workload {
    // Each copy of the reference gets an instance of its own.
    while (workloads.length < INSTANCES)
      workloads.push(curveWorkload(PRINTED.Solinas.mixed.kernel, { ...libraryReference(p192) }, 'point_double'));
    const [workload, times] = row === 'First' ? [workloads[0], 1] : [workloads[INSTANCES - 1], extra];
    return { ...workload, run: (count) => workload.run(Math.round(count * times)) };
  }
  const layout = { id: 'times', title: '', rows: ['First', 'Last'], columns: ['Double'], compare: 'rows' } as const;
  const test = { lower: ['times', 'First', 'Double'], higher: ['times', 'Last', 'Double'] } as const;
  return {
    id: 'self',
    title: '',
    question: '',
    tables: [table(layout, (row) => timed(() => prepare(row)))],
    claims: [{ id: 'first-is-faster', says: '', tests: [test] }],
  };
}

function report(line: string, met: boolean): void {
  console.log(`${met ? 'met   ' : 'MISSED'}  ${line}`);
  if (!met) process.exitCode = 1;
}

async function race(title: string, extra: number, expected: Verdict): Promise<void> {
  let right = 0;
  for (let i = 0; i < RACES; i++) {
    const { claims } = await runExperiments([firstAgainstLast(extra)], { quick: true });
    if (claims.at(0)?.verdict === expected) right++;
  }
  report(`${title}: "${expected}" in ${right} of ${RACES} runs`, right >= 0.9 * RACES);
}

/** In a process of its own, so that no run inherits another's compiled code. */
function quickRun(ids: readonly string[]): Run {
  const folder = mkdtempSync(join(tmpdir(), 'fieldcurve-'));
  const [command, file] = [join(ROOT, 'bench/command/main.ts'), join(folder, 'run.json')];
  try {
    const words = [...process.execArgv, command, 'bench', ...ids, '--quick', '--json', file];
    execFileSync(process.execPath, words, { stdio: 'pipe' });
    return readRun(readFileSync(file));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

await race(`A kernel in the first of ${INSTANCES} instances against itself in the last`, 1, 'too close');
await race('The same with 10% more work in the last', 1.1, 'holds');

const ids = process.argv.slice(2);
if (!ids.includes('--races')) {
  const runs = Array.from({ length: RUNS }, () => quickRun(ids));
  const claims = experiments
    .filter(({ id }) => ids.length === 0 || ids.includes(id))
    .flatMap(({ id, claims }) => claims.filter((claim) => !lackBehind(id, claim, runs[0])));
  const { criteria, unstable } = agreementOf(
    claims.map(({ id }) => id),
    runs,
  );
  for (const { line, met } of criteria) report(line, met);
  for (const line of unstable) console.log(`  ${line}`);
}
