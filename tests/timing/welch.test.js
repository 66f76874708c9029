import { expect, test } from 'vitest';
import { draws } from '../support/draws.js';
import { strongestDifference, welch } from './welch.js';

test('t is the difference of the means over its standard error', () => {
  // Means 2 and 6, variances 1 and 20 / 3.
  expect(welch([1, 2, 3], [3, 5, 7, 9])).toEqual({ t: expect.closeTo(-4 / Math.sqrt(1 / 3 + 5 / 3)), difference: -4 });
});

test('a small difference shows through rare long pauses, and none is made up', () => {
  const random = draws('times');
  const times = (least) =>
    Array.from(
      { length: 5000 },
      (_, i) => least + Number(random.below(100n)) + (i % 50 ? 0 : Number(random.below(10n ** 6n))),
    );
  const [plain, same, slower] = [1000, 1000, 1010].map(times);
  expect(Math.abs(welch(slower, plain).t)).toBeLessThan(3);
  expect(strongestDifference(slower, plain).t).toBeGreaterThan(10);
  expect(Math.abs(strongestDifference(same, plain).t)).toBeLessThan(3);
});
