// Every module against the BigInt model, on elements given as integers.
import { expect, test } from 'vitest';
import { bitsOf, draws } from '../support/draws.js';
import { naiveField } from '../support/naive.js';
import { drive, pairwise } from './driver.js';
import { SUBJECTS } from './subjects.js';

function edgesOf(order, random) {
  const bit = () => 1n << random.below(BigInt(bitsOf(order)));
  const runs = Array.from({ length: 4 }, () => [bit(), bit() - 1n, order - bit()]).flat();
  return [0n, 1n, 2n, order - 1n, order - 2n, order / 2n, order / 2n + 1n, order / 3n, ...runs].filter(
    (value) => value >= 0n && value < order,
  );
}

function checkRing(kernel, model, x, y) {
  const { call, put, get, r, a, b } = kernel;
  put(a, x);
  put(b, y);
  expect(get(a)).toEqual(x);
  for (const operation of ['add', 'sub', 'mul']) {
    const expected = pairwise(model[operation], x, y);
    call[`vector_${operation}`](r, a, b, 1);
    expect(get(r), operation).toEqual(expected);
    put(r, y);
    call[`vector_${operation}`](r, a, r, 1);
    expect(get(r), `${operation} in place`).toEqual(expected);
  }
  call.element_square(a);
  expect(get(a), 'sqr').toEqual(x.map(model.sqr));
}

/** A chain in which nothing is made canonical between steps. */
function checkChain({ call, put, get, a, b }, model, x, y) {
  put(a, x);
  put(b, y);
  for (const operation of ['sub', 'mul', 'add', 'add', 'mul', 'sub', 'sub', 'mul']) {
    call[`vector_${operation}`](a, a, b, 1);
    [a, b, x, y] = [b, a, y, pairwise(model[operation], x, y)];
  }
  expect(get(b)).toEqual(y);
}

function checkInverse({ call, put, get, eachLane, lanes, r, a }, model, x) {
  put(a, x);
  expect(call.vector_invert_var(r, a, lanes)).toBe(x.indexOf(0n));
  if (!x.includes(0n)) expect(pairwise(model.mul, get(r), x)).toEqual(eachLane(() => 1n));
}

function checkRootAndPower({ call, put, get, instance, a, numbers }, model, x, nonSquare, exponent) {
  const square = model.sqr(x);
  put(a, [square]);
  expect(call.element_root_var(a)).toBe(1);
  expect(model.sqr(get(a)[0])).toBe(square);
  if (x !== 0n && nonSquare !== undefined) {
    put(a, [model.mul(square, nonSquare)]);
    expect(call.element_root_var(a)).toBe(0);
  }
  put(a, [x]);
  instance.writeNumber(numbers, exponent);
  call.element_power_var(a, numbers);
  expect(get(a)).toEqual([model.pow(x, exponent)]);
}

/** Over GF(p^m), x − t has the norm ±(t^m − omega), and is a square just when its norm is one in GF(p). */
function nonSquareIn({ kind, p, m = 1, omega = 0n }) {
  if (kind === 'binary') return undefined;
  const subfield = naiveField({ kind: 'prime', p });
  for (let t = 0n; t < p; t++) {
    if (m % 2 === 1 && !subfield.isSquare(t)) return t;
    if (m % 2 === 0 && !subfield.isSquare(subfield.sub(subfield.pow(t, BigInt(m)), omega))) return p + t;
  }
  throw new Error('No x + t is a non-square');
}

test.each(SUBJECTS)('$title', (subject) => {
  const { title, spec, definition, order } = subject;
  const [kernel, model, random] = [drive(subject), naiveField(definition), draws(title)];
  const edges = edgesOf(order, random);
  const uniform = () => kernel.eachLane(() => random.below(order));
  const edgy = () => kernel.eachLane(() => random.pick(edges));
  const largest = kernel.eachLane(() => order - 1n);

  checkRing(kernel, model, largest, largest);
  const rounds = Math.ceil((spec.name.startsWith('lab-') ? 4 : 12) / kernel.lanes);
  for (let round = 0; round < rounds; round++) {
    checkRing(kernel, model, uniform(), uniform());
    checkRing(kernel, model, edgy(), edgy());
    checkInverse(kernel, model, uniform());
    checkInverse(kernel, model, edgy());
  }
  checkChain(kernel, model, uniform(), edgy());
  checkInverse(kernel, model, largest.with(-1, 0n));
  if (kernel.lanes > 1) return;
  for (const x of [0n, order - 1n, random.below(order)]) {
    checkRootAndPower(kernel, model, x, nonSquareIn(definition), random.below(1n << 12n));
  }
});
