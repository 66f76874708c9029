import { describe, expect, test } from 'vitest';
import { printedConstants } from '../../bench/experiments/smart/constants.js';
import { BARRETT, CIOS, CURVES, PRINTED } from '../../bench/experiments/smart/contenders.js';
import { seededValues } from '../../bench/experiments/workloads/index.js';
import { fieldIdentity } from '../../ts/field/definition.js';
import { createField } from '../../ts/field/field.js';
import { naiveField, parseField } from '../support/naive.js';
import stored from '../vectors/paper-fields.json';
import modules from '../../wasm/built/lab-simd.js';

const prime = (p) => ({ kind: 'prime', p });
const oef = (p, m, omega) => ({ kind: 'extension', p, m, omega });
const binary = (...polynomial) => ({ kind: 'binary', polynomial });

const P192 = CURVES.Solinas.field.definition;
const PRIMES = [3n, 13n, 2n ** 32n - 5n, 2n ** 32n + 15n, 2n ** 127n - 1n, P192.p, 2n ** 256n - 189n].map(prime);

const KERNELS = {
  FIOS: [PRINTED.Montgomery.mixed.kernel, PRIMES],
  CIOS: [CIOS, PRIMES],
  Barrett: [BARRETT, PRIMES],
  Solinas: [PRINTED.Solinas.mixed.kernel, [P192]],
  OEF: [
    PRINTED.OEF.mixed.kernel,
    [
      ...[oef(3n, 2, 2n), oef(7n, 3, 2n), oef(5n, 4, 2n), oef(11n, 5, 2n), oef(29n, 7, 2n), oef(5n, 8, 3n)],
      ...[CURVES.OEF.field.definition, oef(2n ** 31n - 19n, 8, 2n), oef(2n ** 31n - 1n, 7, 3n), oef(65537n, 2, 3n)],
    ],
  ],
  'byte table': [
    PRINTED.Binary.mixed.kernel,
    [
      ...[binary(2, 1, 0), binary(5, 2, 0), binary(32, 7, 3, 2, 0), binary(64, 4, 3, 1, 0), binary(127, 126, 0)],
      ...[binary(155, 62, 0), binary(163, 7, 6, 3, 0), binary(191, 9, 0), binary(193, 15, 0), binary(255, 52, 0)],
    ],
  ],
};

const printedField = ({ wasm }, definition) =>
  createField(definition, [{ requires: 'scalar', wasm, constants: () => printedConstants(definition) }]);

/** All of a tiny field. Otherwise its ends, runs of ones that meet the words' edges, and seeded values. */
function operands(order, step = 32n) {
  if (order <= 32n) return Array.from({ length: Number(order) }, (_, i) => BigInt(i));
  const edges = [1n, 2n, 4n].flatMap((words) => [2n ** (step * words) - 1n, order - 2n ** (step * words)]);
  const values = [0n, 1n, order - 1n, order - 2n, order / 2n, ...edges, ...seededValues(8, order)];
  return values.filter((value) => value >= 0n && value < order);
}

describe.each(Object.entries(KERNELS))('%s, as printed', (_, [kernel, definitions]) => {
  test.each(definitions.map((definition) => [fieldIdentity(definition), definition]))('on %s', (_, definition) => {
    const [field, naive] = [printedField(kernel, definition), naiveField(definition)];
    const values = operands(field.order);
    for (const name of ['add', 'sub', 'mul']) {
      const table = (model) => values.map((a) => values.map((b) => model[name](a, b)));
      expect(table(field), name).toEqual(table(naive));
    }
    for (const a of values) {
      expect([field.sqr(a), field.neg(a)]).toEqual([naive.sqr(a), naive.neg(a)]);
      expect([a, naive.neg(a)]).toContain(field.sqrt(naive.sqr(a)));
      if (a !== 0n) expect(naive.mul(field.inv(a), a)).toBe(1n);
    }
  });

  test('gives the stored answers', () => {
    const known = new Map(definitions.map((definition) => [fieldIdentity(definition), definition]));
    const cases = stored.cases.filter(({ field }) => known.has(fieldIdentity(parseField(field))));
    expect(cases.length).toBeGreaterThan(2);
    for (const entry of cases) {
      const field = printedField(kernel, parseField(entry.field));
      const [a, b] = [entry.a, entry.b].map((digits) => BigInt(`0x${digits}`));
      for (const name of ['add', 'sub', 'mul', 'sqr', 'inv']) expect(field[name](a, b).toString(16)).toBe(entry[name]);
    }
  });
});

test('Solinas reduces the products whose overflow carries twice or lands between p and 2^192', () => {
  const [field, { p }] = [printedField(PRINTED.Solinas.mixed.kernel, P192), P192];
  const naive = naiveField(P192);
  // The sum of the four terms is the result plus a small multiple of p, so small results reach both cases.
  for (const result of [1n, 2n ** 64n, 2n ** 64n + 1n, 2n ** 64n + 2n, 2n ** 65n + 1n, 3n * 2n ** 64n + 2n, p - 1n]) {
    for (const a of seededValues(40, p)) expect(field.mul(a, naive.div(result, a))).toBe(result);
  }
});

test.each([prime(2n ** 256n + 297n), oef(2n ** 32n - 5n, 5, 2n), oef(19n, 9, 2n), binary(283, 12, 7, 5, 0)])(
  'a field past the printed kernels is refused, case %#',
  (definition) => {
    expect(() => printedConstants(definition)).toThrow(expect.objectContaining({ code: 'LIMIT_EXCEEDED' }));
  },
);

test('the extmul kernel agrees with BigInt on extreme limbs, and on its own unreduced results', () => {
  const definition = prime(2n ** 174n - 3n);
  const field = createField(definition, [
    { requires: 'simd', only: 'vectors', wasm: modules['lab-simd-p174-extmul'] },
    { ...PRINTED.Solinas.mixed.kernel, requires: 'scalar' },
  ]);
  const naive = naiveField(definition);
  const values = operands(field.order, 29n);
  let a = values.flatMap((value) => values.map(() => value));
  let b = values.flatMap(() => values);
  let [packedA, packedB] = [field.pack(a), field.pack(b)];
  for (const name of ['sub', 'mul', 'add', 'sub', 'sub', 'mul', 'mul']) {
    [a, b] = [b, a.map((value, i) => naive[name](value, b[i]))];
    [packedA, packedB] = [packedB, field[`${name}Many`](packedA, packedB)];
    expect(field.unpack(packedB), name).toEqual(b);
  }
  const units = values.filter(Boolean).slice(0, 7);
  expect(field.unpack(field.invMany(field.pack(units)))).toEqual(units.map(naive.inv));
});
