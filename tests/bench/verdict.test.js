import { expect, test } from 'vitest';
import { estimate, exactly } from '../../bench/statistics.js';
import { formatSpread, formatValue } from '../../bench/units.js';
import { judge } from '../../bench/verdict.js';
import { evidenceOf } from '../../bench/wording/claims.js';
import { at } from './simulation.js';

const time = (value) => ({ value, low: value * 0.98, high: value * 1.02, unit: 'ns' });
const CELLS = { A: time(40), B: time(60), C: time(61), M: { value: 490, low: 490, high: 490, unit: 'count' } };
const beats = (lower, higher, factor) => ({ lower: at(lower), higher: at(higher), factor });
const judged = (tests, retest) => judge({ id: 'claim', says: '', tests, retest }, ([, row]) => CELLS[row]);

test.each([
  ['holds', [beats('A', 'B')]],
  ['fails', [beats('B', 'A')]],
  ['too close', [beats('B', 'C')]],
  ['too close', [beats('C', 'B')]],
  ['holds', [beats('A', 'B', 1.4)]],
  ['too close', [beats('A', 'B', 1.5)]],
  ['fails', [beats('A', 'B', 1.65)]],
  ['too close', [beats('A', 'B'), beats('B', 'C')]],
  ['fails', [beats('B', 'C'), beats('B', 'A')]],
  ['too close', [beats('M', 'M')]],
  ['holds', [{ ...beats('A', 'B', 1.2), atMost: 1.7 }]],
  ['too close', [{ ...beats('A', 'B', 1.2), atMost: 1.55 }]],
  ['fails', [{ ...beats('A', 'B', 1.2), atMost: 1.3 }]],
  ['holds', [{ count: at('M'), near: 472 }]],
  ['fails', [{ count: at('M'), near: 471 }]],
  ['fails', [{ count: at('M'), near: 511 }]],
  ['fails', [beats('B', 'A'), beats('A', 'absent')]],
  [undefined, [beats('A', 'B'), beats('A', 'absent')]],
])('%s: %j', (verdict, tests) => {
  expect(judged(tests)?.verdict).toBe(verdict);
});

test('a verdict is saved as the cells that decided, with no words', () => {
  const cell = (row, value) => ({ table: 'times', row, column: 'Multiply', value });
  expect(judged([beats('A', 'C'), beats('B', 'A'), beats('C', 'A', 1.2)])).toEqual({
    id: 'claim',
    verdict: 'fails',
    now: expect.objectContaining({ value: 0.6557 }),
    deciding: { cells: [cell('C', 61), cell('A', 40)], unit: 'ns', factor: 1.2, comparisons: 3, alike: 2 },
  });
});

test('a saved verdict is worded in today’s labels', () => {
  const label = (name) => ({ A: 'Comb', Multiply: 'Product' })[name] ?? name;
  expect(evidenceOf(judged([beats('A', 'B')]), label)).toMatch(/^40.0 ns for Comb, against 60.0 ns for B \(Product\)/);
});

test('the evidence gives the figures that decided', () => {
  expect(evidenceOf(judged([beats('A', 'C'), beats('A', 'B', 1.2)]))).toBe(
    'True in all 2 comparisons. The narrowest: 40.0 ns for A, against 60.0 ns for B (Multiply): ' +
      '1.50× (1.41 to 1.60) as fast, where the claim needs 1.20×.',
  );
  expect(evidenceOf(judged([{ count: at('M'), near: 479 }]))).toBe('M (Multiply) is 490, 2.3% from the printed 479.');
});

test('a count in the evidence has its noun', () => {
  const cells = { A: { ...exactly(2688), unit: 'count' }, B: { ...exactly(2880), unit: 'count' } };
  expect(evidenceOf(judgedOn(cells, { ...beats('A', 'B'), noun: 'bytes' }))).toMatch(
    /^2688 bytes for A, against 2880 bytes for B/,
  );
});

const judgedOn = (cells, test = beats('A', 'B')) => judge({ id: '', says: '', tests: [test] }, ([, row]) => cells[row]);
const inRounds = (times) => ({ ...estimate(times), unit: 'ns', samples: new Map(times.entries()) });

test('times whose own intervals overlap are told apart round by round', () => {
  const speeds = [10, 30, 15, 22, 12, 28, 19, 25];
  const [A, B] = [inRounds(speeds), inRounds(speeds.map((time) => 1.2 * time))];
  expect(A.high).toBeGreaterThan(B.low);
  expect(judgedOn({ A, B })).toMatchObject({ verdict: 'holds', now: { value: 1.2 } });
});

test.each([
  [1.04, 'too close'],
  [1 / 1.04, 'too close'],
  [1.06, 'holds'],
  [1 / 1.06, 'fails'],
])('a steady ratio of %f is %s, and its interval says the same', (ratio, verdict) => {
  const claim = judgedOn({ A: inRounds(Array(60).fill(40)), B: inRounds(Array(60).fill(40 * ratio)) });
  expect(claim.verdict).toBe(verdict);
  expect(claim.now.low <= 1 && claim.now.high >= 1).toBe(verdict === 'too close');
});

test('five rounds give no verdict, and six do', () => {
  const after = (rounds) => judgedOn({ A: inRounds(Array(rounds).fill(40)), B: inRounds(Array(rounds).fill(400)) });
  expect([after(5), after(6).verdict]).toEqual([undefined, 'holds']);
});

test('the paper’s ratio comes from figures of one machine', () => {
  const printed = (figures) => new Map(Object.entries(figures));
  const A = { ...time(40), printed: printed({ pager: 900, Pentium: 17.07, Sparc: 5.55 }) };
  const B = { ...time(60), printed: printed({ Alpha: 1, Pentium: 31.27, Sparc: 10.97 }) };
  expect(judgedOn({ A, B }).then).toBe(1.83);
  expect(evidenceOf(judgedOn({ A, B }))).toMatch(/has 1\.83 to 1\.98×\.$/);
  expect(judgedOn({ A, B }, { ...beats('A', 'B'), then: 5 }).then).toBe(5);
  expect(judgedOn({ A, B: time(60) })).not.toHaveProperty('then');
});

test('a retest is reported and leaves the verdict alone', () => {
  const claim = judged([beats('A', 'B')], { label: 'best kernels', tests: [beats('B', 'A')] });
  expect(claim).toMatchObject({ verdict: 'holds', retest: { label: 'best kernels', verdict: 'fails' } });
});

test.each([
  [3.14159, 'ns', '3.14 ns'],
  [99.96, 'ns', '100 ns'],
  [999.7, 'ns', '1.00 µs'],
  [2.5e7, 'ns', '25.0 ms'],
  [2098, 'count', '2098'],
  [100, 'count', '100'],
  [5.5, 'count', '5.5'],
  [0, 'count', '0'],
  [123456.7, 'ratio', '123,457×'],
  [0.0512, 'ratio', '0.0512×'],
])('%f %s reads %s', (value, unit, text) => {
  expect(formatValue(value, unit)).toBe(text);
});

test('a spread reads as a percentage, and an exact value has none', () => {
  expect([time(40), CELLS.M].map(formatSpread)).toEqual(['±2%', '']);
  expect(formatSpread({ value: 10, low: 8, high: 46 })).toBe('(×0.80 to ×4.6)');
});
