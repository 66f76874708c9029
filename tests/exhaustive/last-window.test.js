// The constant-time methods use an incomplete addition in all but their last windows. At full size, only a few scalars
// make a last window add a point to itself, and no random test meets one. These are those scalars.
import { expect, test } from 'vitest';
import { TUNED_CURVES } from '../../tools/modules/index.js';
import { NAMED, onEachKernel } from '../support/kernels.js';
import { bitsOf } from '../support/draws.js';
import { upTo } from '../support/small-curves.js';
import { expectNone } from './checks.js';

/** Twice each odd digit of a window. */
const doubledDigits = (width) => upTo(1n << BigInt(width - 1)).map((i) => 4n * i + 2n);

test.each(onEachKernel(NAMED.filter(({ name }) => TUNED_CURVES.has(name))))('%s', (_, { Point, params: { n } }) => {
  /** k·unit for each k, and their negatives, by `multiply` and by repeated addition. */
  function expectMultiples(start, unit, ks) {
    const sums = [Point.ZERO, start.multiplyUnsafe(unit)];
    while (sums.length <= ks.at(-1)) sums.push(sums.at(-1).add(sums[1]));
    expect(sums[1].is0()).toBe(false);
    expectNone(
      ks,
      (k) =>
        !start.multiply(k * unit).equals(sums[k]) ||
        !start
          .multiply(-k * unit)
          .add(sums[k])
          .is0(),
    );
  }

  // A variable base is multiplied from the top, so its last window is the lowest.
  expectMultiples(Point.BASE.double(), 1n, doubledDigits(5));
  // A fixed base is multiplied from the bottom, in windows of 5 to 7 bits.
  for (const width of [5, 6, 7]) {
    const top = Math.floor((bitsOf(n) - 1) / width) * width;
    expectMultiples(Point.BASE, 1n << BigInt(top), doubledDigits(bitsOf(n) - top));
  }
});
