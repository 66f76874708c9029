// The lab's C, driven as the benchmark drives it: every timed routine to its known answer, and every count.
import { describe, expect, test } from 'vitest';
import { cellsByPriority } from '../../bench/cells.js';
import { experiments } from '../../bench/experiments/index.js';
import { runsHere } from '../../ts/runtime/features.js';

// A lazily loaded experiment times other libraries.
describe.each(experiments.filter(({ tables }) => tables))('$id', (experiment) => {
  const cells = (kind) =>
    cellsByPriority(experiment).filter(({ cell }) => cell.kind === kind && runsHere(cell.needs ?? 'scalar'));

  test.each(cells('time'))('$key gives its known answer', async ({ cell }) => {
    const workload = await cell.prepare();
    await workload.run(3);
    await workload.check();
  });

  test.each(cells('count'))('$key is counted', async ({ cell }) => {
    expect(await cell.count()).toBeGreaterThanOrEqual(0);
  });
});
