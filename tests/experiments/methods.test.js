// The `glv` and `miyaji` experiments, and the kernels that are theirs alone.
import { describe, expect, test } from 'vitest';
import { glv } from '../../bench/experiments/glv/index.js';
import { climb } from '../../bench/experiments/glv/ladder.js';
import { miyaji } from '../../bench/experiments/miyaji/index.js';
import { seededValues } from '../../bench/experiments/workloads/index.js';
import { runExperiment } from '../../bench/lab.js';
import { meantAt } from '../../bench/results/layout.js';
import { readRun } from '../../bench/results/read.js';
import { toJson } from '../../bench/results/write.js';
import { createField } from '../../ts/field/field.js';
import { countedCurve } from '../../ts/lab/counted.js';
import { instanceOf } from '../../ts/runtime/instance.js';
import { naiveCurve, naiveField } from '../support/naive.js';
import fields from '../vectors/paper-fields.json';
import multiples from '../vectors/paper-multiples.json';
import glvModules from '../../wasm/built/lab-glv.js';
import miyajiModules from '../../wasm/built/lab-miyaji.js';

const [best, limbs, words] = ['best', 'limbs', 'words'].map((name) => glvModules[`lab-glv-${name}`]);

const hex = (digits) => BigInt(`0x${digits}`);

const cellsOf = (experiment, kind) =>
  experiment.tables.flatMap(({ id, cells, printed }) =>
    cells
      .filter((cell) => cell.kind === kind)
      .map((cell) => ({ ...cell, id, figure: printed && meantAt(printed[0], cell.row, cell.column) })),
  );

describe.each([glv, miyaji])('$id', (experiment) => {
  test.each(cellsOf(experiment, 'time'))('$id, $row, $column ends on its known answer', async ({ prepare }) => {
    const workload = await prepare();
    workload.run(3);
    expect(() => workload.check()).not.toThrow();
  });

  const printed = cellsOf(experiment, 'count').filter(({ figure }) => figure !== undefined);
  test.each(printed)('$id, $row, $column is near $figure', ({ id, count, figure }) => {
    expect(Math.abs(count() - figure)).toBeLessThanOrEqual(id === 'formulas' ? 0 : 0.04 * figure);
  });
});

describe.each([
  ['29-bit limbs', 'GF(2^174-3)', limbs],
  ['32-bit words', 'GF(2^174-3)', words],
  ['32-bit words', 'GF(2^160-2013)', miyajiModules['lab-miyaji-160-jacobian']],
  ['32-bit words', 'GF(2^169-1825)', miyajiModules['lab-miyaji-169-jacobian']],
])('%s for %s', (_, name, wasm) => {
  const cases = fields.cases.filter((entry) => entry.name === name);
  const p = hex(cases[0].field.p);
  const field = createField({ kind: 'prime', p }, [{ requires: 'scalar', wasm }]);

  test('give the stored answers', () => {
    for (const operation of ['add', 'sub', 'mul', 'sqr', 'inv']) {
      const answers = cases.map(({ a, b }) => field[operation](hex(a), hex(b)));
      expect(answers).toEqual(cases.map((entry) => hex(entry[operation])));
    }
  });

  test('carry all the way, from results that are not fully reduced too', () => {
    const naive = naiveField(field.definition);
    const powers = [29n, 32n, 64n, 128n, 145n, 159n].flatMap((bits) => [
      1n << bits,
      (1n << bits) - 1n,
      p - (1n << bits),
    ]);
    const edges = [0n, 1n, 2n, p - 1n, p - 2n, (p + 1n) / 2n, ...powers, ...seededValues(4, p)];
    const [left, right] = [edges.flatMap((a) => edges.map(() => a)), edges.flatMap(() => edges)];
    const [a, b] = [field.pack(left), field.pack(right)];
    for (const first of ['add', 'sub', 'mul']) {
      for (const second of ['add', 'sub', 'mul']) {
        const expected = left.map((x, i) => naive[second](right[i], naive[first](x, right[i])));
        expect(field.unpack(field[`${second}Many`](b, field[`${first}Many`](a, b)))).toEqual(expected);
      }
    }
  });
});

describe('the Montgomery ladder', () => {
  const { x, n, cases } = multiples.montgomery;

  test.each(Object.entries({ limbs, best }))('gives the stored multiples on the kernel %s', (_, wasm) => {
    const times = (k) => climb(instanceOf(wasm), hex(x), [k]);
    expect(cases.map(({ k }) => times(hex(k)))).toEqual(cases.map(({ kx }) => hex(kx)));
    expect([0n, 1n, hex(n) - 1n, hex(n)].map(times)).toEqual([0n, hex(x), hex(x), 0n]);
  });

  test('gives every multiple of every point of a tiny curve', () => {
    const definition = { kind: 'prime', p: 47n };
    const F = naiveField(definition);
    // x + 514 / 3 takes it to Weierstrass form.
    const shift = F.div(514n % 47n, 3n);
    const params = { a: F.sub(1n, F.mul(3n, F.sqr(shift))), b: F.mul(shift, F.sub(F.mul(2n, F.sqr(shift)), 1n)) };
    const { contains, multiply } = naiveCurve(definition, params);
    const instance = countedCurve({ definition, params: { ...params, gx: 0n, gy: 0n, n: 47n, h: 1n } }, 'jacobian');
    const upTo = (bound) => Array.from({ length: bound }, (_, i) => BigInt(i));
    const points = upTo(47).flatMap((x) => upTo(24).map((y) => ({ x, y })));
    const bases = points.filter((point) => contains(point) && point.x !== shift);
    expect(bases.length).toBeGreaterThan(10);
    for (const base of bases) {
      const expected = upTo(64).map((k) => F.sub(multiply(base, k)?.x ?? shift, shift));
      expect(upTo(64).map((k) => climb(instance, F.sub(base.x, shift), [k]))).toEqual(expected);
    }
  });
});

describe('runExperiment', () => {
  test('gives a run that can be saved and read back', async () => {
    const reports = [];
    const run = await runExperiment('glv', { quick: true, seconds: 2, onProgress: (report) => reports.push(report) });
    expect(reports[0]).toMatchObject({ experiment: 'glv', done: expect.any(Number), secondsLeft: expect.any(Number) });
    expect(JSON.parse(toJson(readRun(JSON.stringify(run))))).toEqual(run);
    expect(run.experiments.map(({ id, error }) => [id, error])).toEqual([['glv', undefined]]);
    expect(run.results.length).toBeGreaterThan(0);
  });

  test.each(['smart', 'today', 'glv', 'oef', 'comb', 'miyaji', 'simd'])('takes %s, and a signal', async (name) => {
    const run = await runExperiment(name, { signal: AbortSignal.abort() });
    expect(run).toMatchObject({ mode: 'thorough', stopped: true });
  });

  test.each([
    [['peers'], 'INVALID_OPTION'],
    [['glv', { quick: 'yes' }], 'INVALID_OPTION'],
    [['glv', { fast: true }], 'INVALID_OPTION'],
    [['glv', { seconds: 2 }], 'INVALID_OPTION'],
    [['glv', { onProgress: 1 }], 'INVALID_TYPE'],
  ])('refuses %j', async (values, code) => {
    await expect(runExperiment(...values)).rejects.toMatchObject({ code });
  });
});
