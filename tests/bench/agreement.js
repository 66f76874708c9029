// How far the verdicts can be trusted on this machine, with real kernels and the real clock. Takes about five minutes.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { experiments } from '../../bench/experiments/index.js';
import { readRun } from '../../bench/results/read.js';
import { runExperiments } from '../../bench/runner.js';
import { A_BEATS_B, experimentOf } from './simulation.js';

const RACES = 20;
const RUNS = 5;

const kernel = experiments[0].tables[0].cells.find(
  ({ kind, row, column }) => kind === 'time' && /^mul/im.test(`${row}\n${column}`),
);

/** The same kernel, made to do `extra` times the work that it is charged for. */
function contestant(row, extra) {
  const prepare = async () => {
    const workload = await kernel.prepare();
    return { ...workload, run: (count) => workload.run(Math.round(count * extra)) };
  };
  return { kind: 'time', row, column: 'Multiply', prepare };
}

async function race(title, extra, expected) {
  let right = 0;
  for (let i = 0; i < RACES; i++) {
    const run = await runExperiments([experimentOf([contestant('A', 1), contestant('B', extra)], [A_BEATS_B])], {
      quick: true,
    });
    right += run.claims[0].verdict === expected;
  }
  console.log(`${title}: "${expected}" in ${right} of ${RACES} runs`);
  if (right < 0.9 * RACES) process.exitCode = 1;
}

/** In a process of its own, so that no run inherits another's compiled code. */
function quickRun(ids) {
  const folder = mkdtempSync(join(tmpdir(), 'fieldcurve-'));
  const [command, file] = [join(import.meta.dirname, '../../bench/command/main.ts'), join(folder, 'run.json')];
  try {
    execFileSync(process.execPath, ['--import', 'tsx', command, 'bench', ...ids, '--quick', '--json', file], {
      stdio: 'pipe',
    });
    return readRun(readFileSync(file));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

await race(`${kernel.row}, ${kernel.column}, against itself`, 1, 'too close');
await race('The same against itself with 10% more work', 1.1, 'holds');

const runs = Array.from({ length: RUNS }, () => quickRun(process.argv.slice(2)));
const ids = [...new Set(runs.flatMap(({ claims }) => claims.map(({ id }) => id)))];
const verdictsOf = (id) => runs.map(({ claims }) => claims.find((claim) => claim.id === id)?.verdict ?? 'not measured');
const unstable = ids.filter((id) => new Set(verdictsOf(id)).size > 1);
const reversed = unstable.filter((id) => ['holds', 'fails'].every((verdict) => verdictsOf(id).includes(verdict)));
console.log(
  `${ids.length - unstable.length} of ${ids.length} claims had one verdict in all ${RUNS} quick runs; ${reversed.length} both held and failed.`,
);
for (const id of unstable) console.log(`  ${id}: ${verdictsOf(id).join(', ')}`);
