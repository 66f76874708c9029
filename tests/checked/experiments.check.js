// The lab's C, driven as the benchmark drives it: every timed routine to its known answer, and every count.
import { expect, inject, test } from 'vitest';
import { countedCells, timedCells } from './cells.js';

test.each(timedCells)('$key gives its known answer', async ({ cell }) => {
  const workload = await cell.prepare();
  await workload.run(3);
  // It throws for a wrong answer.
  await workload.check();
});

test.each(countedCells)('$key counts what the shipped build does', ({ key, cell }) => {
  const [count, shipped] = [cell.count(), inject('shippedCounts')[key]];
  // These are the sizes of tables in memory, where this build tags each element with its magnitude.
  const growth = key.startsWith('today ["storage"') ? 1.25 : 1;
  expect(count).toBeGreaterThanOrEqual(shipped);
  expect(count).toBeLessThanOrEqual(growth * shipped);
});
