import { describe, expect, test } from 'vitest';
import { seededValues } from '../../bench/experiments/workloads/seeded.js';
import * as fieldcurve from '../../ts/index.js';
import { methods, multiplyBy, recode, splitScalar } from '../../ts/lab/index.js';
import { isPrime } from '../../ts/runtime/primality.js';
import { naiveCurve } from '../support/naive.js';

const { binaryField, defineCurve, extensionField, getCurve, glv174, p256, primeField } = fieldcurve;

const hasEndomorphism = ({ field, params }) => field.kind === 'prime' && field.order % 3n === 1n && params.a === 0n;

const isKoblitz = ({ field, params }) => field.kind === 'binary' && params.a <= 1n && params.b === 1n;

/** An inversion at every step is slow in a large field, where these few stand for the ways that a method adds. */
const isQuickInAffine = (curve, name) => curve.field.bytes <= 2 || ['naf', 'glv-jsf', 'tau-naf'].includes(name);

/** Every method and coordinate system that the curve can run, at its default width and perhaps at all the others. */
const waysOn = (curve, everyWidth) =>
  methods
    .filter(({ name }) => !name.startsWith('glv') || hasEndomorphism(curve))
    .filter(({ name }) => name !== 'tau-naf' || isKoblitz(curve))
    .flatMap(({ name, widths }) => [
      ...[
        'jacobian',
        ...(isQuickInAffine(curve, name) ? ['affine'] : []),
        ...(curve.field.kind === 'prime' ? ['projective'] : []),
      ].map((system) => [name, system]),
      ...(everyWidth && widths ? range(widths).map((width) => [name, 'jacobian', width]) : []),
    ]);

const range = ({ min, max }) => Array.from({ length: max - min + 1 }, (_, i) => min + i);

/** `cases` are scalars with their products. */
function mistakes(point, cases, everyWidth = false) {
  return waysOn(point.curve, everyWidth).flatMap(([name, coordinates, width]) =>
    cases.flatMap(([k, expected]) => {
      const product = multiplyBy(name, point, k, { coordinates, width }).point;
      const { x, y } = product.is0() ? {} : product.toAffine();
      return x === expected?.x && y === expected?.y ? [] : [`${name}, ${coordinates}, ${width}, ${k}`];
    }),
  );
}

function edgeScalars(n) {
  const top = 1n << BigInt(n.toString(2).length - 1);
  return [0n, 1n, 2n, n - 1n, n - 2n, top, top - 1n, (top - 1n) ^ (1n << 70n), top / 3n, ...seededValues(2, n)];
}

describe('edge and random scalars', () => {
  test.each(['glv174', 'miyaji160', 'miyaji169', 'p192'])('%s agrees with the naive reference', (name) => {
    const curve = getCurve(name);
    const point = curve.Point.BASE.multiply(12345n);
    const { multiply } = naiveCurve(curve.field.definition, curve.params);
    expect(
      mistakes(
        point,
        edgeScalars(curve.params.n).map((k) => [k, multiply(point.toAffine(), k)]),
      ),
    ).toEqual([]);
  });

  // The naive reference takes seconds a product on these, so they are held to the library, which is held to it.
  test.each([
    'secp256k1',
    'brainpoolP256r1',
    'p521',
    'sect163k1',
    'sect233k1',
    'smartBinary191',
    'smartOef186',
    'oef160',
    'oef183',
  ])('%s agrees with the library', (name) => {
    const { Point, params } = getCurve(name);
    const scalars = edgeScalars(params.n).filter((_, i) => i % 3 === 0);
    expect(
      mistakes(
        Point.BASE,
        scalars.map((k) => [k, k ? Point.BASE.multiply(k).toAffine() : null]),
      ),
    ).toEqual([]);
  });
});

test.each(['miyaji160', 'sect163k1'])('every width on %s agrees with the library', (name) => {
  const { Point, params } = getCurve(name);
  const cases = [params.n - 1n, ...seededValues(1, params.n)].map((k) => [k, Point.BASE.multiply(k).toAffine()]);
  expect(mistakes(Point.BASE, cases, true)).toEqual([]);
});

test.each(['p521', 'sect571k1', 'oef183'])('the largest tables fit on %s', (name) => {
  const curve = getCurve(name);
  const [k] = seededValues(1, curve.params.n);
  for (const { name, widths } of methods.filter((one) => one.widths && (one.name !== 'tau-naf' || isKoblitz(curve)))) {
    const width = name.endsWith('bgmw') ? widths.min : widths.max;
    expect(multiplyBy(name, curve.Point.BASE, k, { width }).point.equals(curve.Point.BASE.multiply(k))).toBe(true);
  }
});

/** The first curve with this a and this cofactor, by counting its points. */
function tinyCurve(field, a, h) {
  const elements = Array.from({ length: Number(field.order) }, (_, i) => BigInt(i));
  const { add, mul, sqr } = naiveCurve(field.definition, { a, b: 1n }).field;
  const binary = field.kind === 'binary';
  const byB = new Map(elements.map((b) => [b, []]));
  const negated = new Map(elements.map((x) => [x, field.neg(mul(x, add(sqr(x), binary ? mul(a, x) : a)))]));
  for (const x of elements)
    for (const y of elements) byB.get(add(mul(y, binary ? x ^ y : y), negated.get(x))).push({ x, y });
  for (const [b, points] of byB) {
    const n = BigInt(points.length + 1) / h;
    if (b === 0n || n * h !== BigInt(points.length + 1) || !isPrime(n) || n * n <= 16n * field.order) continue;
    const { multiply } = naiveCurve(field.definition, { a, b });
    const { x: gx, y: gy } = multiply(
      points.find((point) => multiply(point, h)),
      h,
    );
    return defineCurve({ field, a, b, gx, gy, n, h });
  }
  throw new Error('No curve has that cofactor');
}

test.each([
  ['GF(7), a = 0', () => primeField(7n), 0n, 1n],
  ['GF(13), a = 0', () => primeField(13n), 0n, 1n],
  ['GF(23), a = −3', () => primeField(23n), 20n, 1n],
  ['GF(67), a = 0', () => primeField(67n), 0n, 1n],
  ['GF(101), cofactor 2', () => primeField(101n), 2n, 2n],
  ['GF(157), a = 0, cofactor 3', () => primeField(157n), 0n, 3n],
  ['GF(263), cofactor 4', () => primeField(263n), 5n, 4n],
  ['GF(2^7), cofactor 2', () => binaryField([7, 1, 0]), 1n, 2n],
  ['GF(2^8), cofactor 4', () => binaryField([8, 4, 3, 1, 0]), 2n, 4n],
  ['GF(7^2)', () => extensionField({ p: 7n, m: 2, omega: 3n }), 9n, 1n],
  ['GF(11^2), cofactor 2', () => extensionField({ p: 11n, m: 2, omega: 2n }), 12n, 2n],
])('every scalar on a curve over %s', (_, field, a, h) => {
  const curve = tinyCurve(field(), a, h);
  const { add } = naiveCurve(curve.field.definition, curve.params);
  const cases = [[0n, null]];
  for (let k = 1n; k <= curve.params.n; k++) cases.push([k, add(cases.at(-1)[1], curve.Point.BASE.toAffine())]);
  expect(mistakes(curve.Point.BASE, cases, curve.params.n < 30n)).toEqual([]);
});

test.each([
  [[7, 1, 0], 1n, 71n, 2n],
  [[9, 1, 0], 0n, 127n, 4n],
])('τ-NAF takes every scalar at every width on a Koblitz curve modulo %j', (polynomial, a, n, h) => {
  const field = binaryField(polynomial);
  const naive = naiveCurve(field.definition, { a, b: 1n });
  const { add, mul, sqr } = naive.field;
  const elements = Array.from({ length: Number(field.order) }, (_, i) => BigInt(i));
  const yOf = (x) => elements.find((y) => mul(y, x ^ y) === add(mul(sqr(x), x ^ a), 1n));
  const x = elements.find((x) => x > 1n && yOf(x) !== undefined);
  const base = naive.multiply({ x, y: yOf(x) }, h);
  const { BASE } = defineCurve({ field, a, b: 1n, gx: base.x, gy: base.y, n, h }).Point;
  for (let k = 1n, expected = base; k < n; k++, expected = naive.add(expected, base))
    for (const width of range({ min: 2, max: 8 }))
      expect(multiplyBy('tau-naf', BASE, k, { width }).point.toAffine()).toEqual(expected);
});

describe('counts', () => {
  const k = seededValues(1, glv174.params.n)[0];

  test('follow from the digits, and an inversion is counted apart', () => {
    const digits = recode(k, 'naf');
    const [additions, doublings] = [digits.filter(Boolean).length - 1, digits.length - 1];
    const [M, S] = [8 * additions + 3 * doublings + 3, 3 * additions + 4 * doublings + 1];
    expect(multiplyBy('naf', glv174.Point.BASE, k).counts).toEqual({ M, S, I: 1, additions, doublings });
  });

  test('in affine coordinates every step inverts, and the result needs no conversion', () => {
    const digits = recode(k, 'naf');
    const [additions, doublings] = [digits.filter(Boolean).length - 1, digits.length - 1];
    const [M, S, I] = [2 * (additions + doublings), additions + 2 * doublings, additions + doublings];
    const on = (method) => multiplyBy(method, glv174.Point.BASE, k, { coordinates: 'affine' }).counts;
    expect(on('naf')).toEqual({ M, S, I, additions, doublings });
    expect(on('glv-jsf').I).toBe(on('glv-jsf').additions + on('glv-jsf').doublings);
  });

  test.each([2, 5])('τ-NAF of width %i never doubles, and adds once in width + 1 bits', (width) => {
    const { Point, params } = fieldcurve.sect283k1;
    const all = seededValues(20, params.n).map((k) => multiplyBy('tau-naf', Point.BASE, k, { width }).counts);
    expect(all.map(({ doublings }) => doublings)).toEqual(all.map(() => 0));
    expect(all.reduce((sum, { additions }) => sum + additions, 0) / 20 / (283 / (width + 1))).toBeCloseTo(1, 1);
  });

  test.each([
    ['naf', {}, 0],
    ['glv', {}, 3 * 2],
    ['miyaji', {}, 2 + 7 * 3],
    ['miyaji', { coordinates: 'affine' }, 8 * 2],
    ['signed-window', { width: 6 }, 16 * 2],
    ['bgmw', { width: 6 }, 29 * 2],
    ['signed-bgmw', {}, 44 * 2],
    ['lim-lee', { width: 8 }, 255 * 2],
    ['two-table-comb', {}, 62 * 2],
  ])('the table of %s with %j holds %i coordinates', (method, options, coordinates) => {
    expect(multiplyBy(method, glv174.Point.BASE, k, options).tableBytes).toBe(22 * coordinates);
  });

  test.each(['glv174', 'sect163r2', 'oef183'])("on %s leave out a fixed base's table", (name) => {
    const { counts } = multiplyBy('signed-bgmw', getCurve(name).Point.BASE, 0x11n);
    expect(counts).toMatchObject({ I: 1, additions: 1, doublings: 0 });
    expect(counts.M + counts.S).toBeLessThan(20);
  });
});

test('any bigint is a scalar, and ZERO is a point', () => {
  const { BASE, ZERO } = p256.Point;
  expect(multiplyBy('miyaji', BASE, -5n).point.equals(BASE.multiply(5n).negate())).toBe(true);
  expect(multiplyBy('lim-lee', BASE, 1n << 900n).point.equals(BASE.multiply(1n << 900n))).toBe(true);
  expect(multiplyBy('naf', ZERO, 5n).point.is0()).toBe(true);
});

test.each(['glv174', 'miyaji160', 'secp256k1'])('the halves of a scalar on %s are short and add up', (name) => {
  const curve = getCurve(name);
  const { n } = curve.params;
  const { BASE } = curve.Point;
  for (const k of edgeScalars(n)) {
    const [first, second] = splitScalar(curve, k);
    expect(first * first <= 2n * n && second * second <= 2n * n).toBe(true);
    // The endomorphism keeps y.
    if (second === 0n) expect(first).toBe(k > n / 2n ? k - n : k);
    else expect(BASE.multiply(k - first).toAffine().y).toBe(BASE.multiply(second).toAffine().y);
  }
});

test.each([
  [() => multiplyBy('fastest', p256.Point.BASE, 1n), 'INVALID_OPTION', /method must be one of 'binary'/],
  [() => multiplyBy('naf', { x: 1n, y: 2n }, 1n), 'INVALID_TYPE', /point must be a Point/],
  [() => multiplyBy('naf', p256.Point.BASE, 1), 'INVALID_TYPE', /scalar must be a bigint/],
  [() => multiplyBy('naf', p256.Point.BASE, 1n, { coordinates: 'polar' }), 'INVALID_OPTION', /coordinates must be/],
  [() => multiplyBy('naf', p256.Point.BASE, 1n, { width: 4 }), 'INVALID_OPTION', /'naf' has no width/],
  [() => multiplyBy('naf', p256.Point.BASE, 1n, { window: 4 }), 'INVALID_OPTION', /Unknown name 'window'/],
  [() => multiplyBy('miyaji', p256.Point.BASE, 1n, { width: 8 }), 'INVALID_OPTION', /from 1 to 7 for 'miyaji'/],
  [() => multiplyBy('bgmw', p256.Point.ZERO, 1n, { width: 2.5 }), 'INVALID_OPTION', /from 2 to 8/],
  [() => multiplyBy('tau-naf', fieldcurve.sect163r2.Point.BASE, 1n), 'UNSUPPORTED', /Koblitz/],
  [() => multiplyBy('tau-naf', p256.Point.ZERO, 1n), 'UNSUPPORTED', /Koblitz/],
  [() => multiplyBy('glv', p256.Point.BASE, 1n), 'UNSUPPORTED', /GLV needs/],
  [() => multiplyBy('glv-jsf', p256.Point.ZERO, 1n), 'UNSUPPORTED', /GLV needs/],
  [() => multiplyBy('naf', fieldcurve.oef160.Point.BASE, 1n, { coordinates: 'projective' }), 'UNSUPPORTED', /prime/],
  [() => splitScalar(fieldcurve.sect233k1, 1n), 'UNSUPPORTED', /GLV needs/],
  [() => splitScalar(null, 1n), 'INVALID_TYPE', /curve must be a curve/],
])('bad input %# is refused', (call, code, message) => {
  expect(call).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
});
