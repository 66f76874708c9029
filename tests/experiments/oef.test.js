import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { oef } from '../../bench/experiments/oef/index.js';
import { OEF_KERNELS } from '../../bench/experiments/oef/kernels.js';
import { referenceOf } from '../../bench/experiments/oef/multiples.js';
import { evaluate } from '../../ts/field/element.js';
import { createField } from '../../ts/field/field.js';
import { RIVAL_PRIME } from '../../ts/lab/oef-fields.js';
import { expectModel, extremeElements } from '../field/extension-model.js';
import { naiveField, parseField } from '../support/naive.js';
import modules from '../../wasm/built/lab-oef.js';

const stored = JSON.parse(readFileSync(new URL('../vectors/paper-multiples.json', import.meta.url), 'utf8')).oef;

describe.each(OEF_KERNELS.map((field, i) => [field.name, field, stored[i]]))('%s', (name, field, multiple) => {
  const { definition, scalar, lanes } = field;
  const printed = field.printed.kernel;

  it('agrees with the model as printed, on our scalar kernel, on lanes and on this engine’s best', () => {
    const best = createField(definition, [
      { ...lanes, requires: 'simd', only: 'vectors' },
      { ...scalar, requires: 'scalar' },
    ]);
    expect(best.kernels.batch).toBe('simd');
    expectModel(best);
    expectModel(createField(definition, [field.best.kernel]));
    expectModel(createField(definition, [{ ...printed, requires: 'scalar' }]));
  });

  it('gives the same products by division', () => {
    const values = extremeElements(definition);
    const dividing = ({ call }, a, b) => call.loop_mul_dividing(a, b, 1);
    expect(values.map((a) => evaluate(printed, dividing, a, a))).toEqual(values.map(naiveField(definition).sqr));
  });

  if (definition.omega === 2n)
    it('gives the same products without the shift', () => {
      const values = extremeElements(definition);
      const plain = ({ call }, a, b) => call.loop_mul_without_shift(a, b, 1);
      expect(values.map((a) => evaluate(printed, plain, a, a))).toEqual(values.map(naiveField(definition).sqr));
    });

  it("ends every timed loop on its answer, with PARI's for kP", async () => {
    expect(definition).toEqual(parseField(multiple.field));
    const [k, kx, ky] = [multiple.k, multiple.kx, multiple.ky].map((hex) => BigInt(`0x${hex}`));
    expect(referenceOf(field).scalars[0]).toBe(k);
    expect(referenceOf(field).multiple(k)).toEqual([kx, ky]);
    const cells = oef.tables.flatMap((table) => table.cells).filter(({ kind, row }) => kind === 'time' && row === name);
    expect(cells).toHaveLength(['16x10', '32x5', '63x3'].includes(field.id) ? 16 : 14);
    for (const cell of cells) await (await cell.prepare()).check();
  });
});

it("turns the paper's time for a product into its other figures", () => {
  const [products, estimates] = ['field', 'points-estimated'].map((id) => oef.tables.find((table) => table.id === id));
  for (const { row, column, derive } of estimates.cells) {
    const estimate = derive([products.printed[0].values[row].Multiply]);
    expect(Math.abs(estimate / estimates.printed[0].values[row][column] - 1)).toBeLessThan(0.045);
  }
});

it('the prime rival’s sum carries through every word', () => {
  const p = RIVAL_PRIME;
  const values = [0n, 1n, 236n, 237n, 2n ** 32n - 1n, 2n ** 160n - 1n, p / 2n, p / 2n + 1n, p - 237n, p - 1n];
  const add = ({ call }, a, b) => call.loop_add_with_carries(a, b, 1);
  for (const a of values)
    expect(values.map((b) => evaluate({ wasm: modules['lab-oef-prime'] }, add, a, b))).toEqual(
      values.map((b) => (a + b) % p),
    );
});
