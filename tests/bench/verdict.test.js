import { expect, test } from 'vitest';
import { formatSpread, formatValue } from '../../bench/units.js';
import { judge } from '../../bench/verdict.js';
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
  ['fails', [beats('A', 'B', 1.6)]],
  ['too close', [beats('A', 'B'), beats('B', 'C')]],
  ['fails', [beats('B', 'C'), beats('B', 'A')]],
  ['too close', [beats('M', 'M')]],
  ['holds', [{ count: at('M'), near: 472 }]],
  ['fails', [{ count: at('M'), near: 471 }]],
  ['fails', [{ count: at('M'), near: 511 }]],
  ['fails', [beats('B', 'A'), beats('A', 'absent')]],
  [undefined, [beats('A', 'B'), beats('A', 'absent')]],
])('%s: %j', (verdict, tests) => {
  expect(judged(tests)?.verdict).toBe(verdict);
});

test('the evidence gives the figures that decided', () => {
  expect(judged([beats('A', 'C'), beats('A', 'B', 1.2)]).evidence).toBe(
    'True in all 2 comparisons. The narrowest: A takes 40.0 ns against 60.0 ns for B (Multiply), ' +
      'so it is 1.50× as fast where the claim needs 1.20×.',
  );
  expect(judged([beats('B', 'A')]).evidence).toMatch(/so it is 1\.50× as slow\.$/);
  expect(judged([{ count: at('M'), near: 479 }]).evidence).toBe('M (Multiply) is 490, 2.3% from the printed 479.');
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
});
