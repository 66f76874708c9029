import { describe, expect, test } from 'vitest';
import { SIZES, fieldsOf } from '../../bench/experiments/sizes/fields.js';
import { sizes } from '../../bench/experiments/sizes/index.js';
import { outlineOf } from '../../bench/results/layout.js';
import { readRun } from '../../bench/results/read.js';
import { FAMILIES } from '../../bench/results/run.js';
import { toJson } from '../../bench/results/write.js';
import { accountOf } from '../../bench/wording/account.js';
import { conclusionsOf } from '../../bench/wording/conclusions.js';
import { tunedExtensionField } from '../../tools/modules/extension.js';
import { bitsOf } from '../../ts/field/definition.js';
import { simulatedDevice } from '../bench/simulation.js';
import { fieldOf } from '../support/kernels.js';

const cells = sizes.tables
  .flatMap(({ id, cells }) => cells.map((cell) => ({ ...cell, id })))
  .filter(({ kind }) => kind === 'time');

test.each(cells)('$id, $row, $column is of its family and size, on a tuned kernel, and right', (cell) => {
  const { bits, family, tuned } = cell.subject;
  expect([family, tuned]).toEqual([cell.row, true]);
  expect(Math.abs(bits / cell.column - 1)).toBeLessThan(0.02);
  const workload = cell.prepare();
  workload.run(3);
  expect(() => workload.check()).not.toThrow();
});

test.each([
  [['fma', 'wide', 'simd'], 'fma', 24],
  [['fma', 'simd'], 'fma', 24],
  [['wide', 'simd'], 'wide', 63],
  [['simd'], 'simd', 24],
  [[], 'scalar', 32],
])('an engine with %j gets extensions that are made for %s', (features, kind, widest) => {
  const pays = (name) => features.includes(name);
  for (const family of FAMILIES) {
    const sizes = fieldsOf(family, pays).map((field, place) => Math.abs(bitsOf(field) / SIZES[place] - 1) < 0.02);
    expect(sizes).toEqual(SIZES.map(() => true));
  }
  const fields = fieldsOf('extension', pays);
  expect(Math.max(...fields.map(({ p }) => p.toString(2).length))).toBe(widest);
  for (const field of fields) {
    expect(tunedExtensionField(field)[kind].header.includes('doubles')).toBe(widest === 24);
    expect(() => fieldOf(field)).not.toThrow();
  }
});

/** The real experiment, on a simulated device where each cell takes `time(family, bits)` nanoseconds. */
async function simulated(time) {
  const device = simulatedDevice({ spikes: 0 });
  const timed = (cell) =>
    cell.kind === 'time' ? { ...cell, prepare: device.cell('', time(cell.row, cell.subject.bits)).prepare } : cell;
  const tables = sizes.tables.map((table) => ({ ...table, cells: table.cells.map(timed) }));
  return readRun(toJson(await device.run([{ ...sizes, tables }])));
}

describe('on known power laws', async () => {
  // The extension's line crosses the special prime's at this engine's fields of about 192 bits.
  const pivot = (family) => cells.find(({ row, column }) => row === family && Number(column) === 192).subject.bits;
  const LAWS = { 'general prime': [900, 2.5], 'special prime': [100, 2], binary: [5000, 1], extension: [100, 3] };
  const run = await simulated((family, bits) => LAWS[family][0] * (bits / pivot(family)) ** LAWS[family][1]);

  test('each exponent is found, from the fields’ true sizes', () => {
    expect(run.growth).toHaveLength(12);
    for (const { row, exponent } of run.growth) {
      expect(exponent.value).toBeCloseTo(LAWS[row][1], 1.7);
      expect(exponent.high - exponent.low).toSatisfy((width) => width > 0.09 && width < 0.13);
    }
  });

  test('each size’s leader is named, with the tie where the lines cross', () => {
    expect(conclusionsOf(accountOf(outlineOf(sizes), run))).toEqual([
      'At multiplying a point, Optimal extension leads in fields of 160 bits; Optimal extension and Special prime ' +
        'tie in fields of 192 bits; Special prime leads in fields of 256, 384 and 512 bits.',
      expect.stringMatching(/^Another family may lead at one product/),
      expect.stringMatching(/exponent: General prime 2\.[45]\d \(2\.4\d to 2\.5\d\), Special prime/),
    ]);
  });
});

test('one leader throughout is said to be so', async () => {
  const run = await simulated((family, bits) => bits * (family === 'binary' ? 1 : 2));
  expect(conclusionsOf(accountOf(outlineOf(sizes), run))[0]).toBe(
    'At multiplying a point, Binary leads in fields of 160, 192, 256, 384 and 512 bits.',
  );
});

test('a family that lacks a time gets no exponent, and that size no leader', async () => {
  const run = await simulated((family, bits) => (family === 'binary' && bits > 500 ? 0 : bits));
  expect(run.growth.filter(({ row }) => row === 'binary')).toEqual([]);
  expect(run.races.map(({ id }) => id)).toEqual(['size-160', 'size-192', 'size-256', 'size-384']);
});
