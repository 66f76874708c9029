// Extreme limbs, which random elements never reach.
import { expect, test } from 'vitest';
import { draws } from '../support/draws.js';
import { naiveField } from '../support/naive.js';
import { drive, pairwise } from './driver.js';
import { WRITERS } from './limbs.js';
import { SUBJECTS } from './subjects.js';

const writerOf = ({ spec }) => WRITERS[spec.defines.FIELD_REPRESENTATION];

/** The builds of tests/checked export more: see probes.c there. */
function checkProbes({ call, get, lanes, r, a, b }, model, { p }, random, x, y) {
  const sizes = random.pick([
    [16n, 8n],
    [8n, 16n],
    [12n, 12n],
    [random.below(13n), random.below(13n)],
  ]);
  const factors = sizes.map((size) => Number(random.pick([size, -size])));
  const [s, t] = factors.map((factor) => (BigInt(factor) + 16n * p) % p);
  call.probe_combine(r, factors[0], a, factors[1], b);
  expect(get(r), `combine ${factors}`).toEqual(pairwise((u, v) => model.add(model.mul(s, u), model.mul(t, v)), x, y));
  if (lanes === 1) expect(call.probe_is_zero_var(a)).toBe(Number(x[0] === 0n));
}

test.each(SUBJECTS.filter(writerOf))('$title', (subject) => {
  const [kernel, model, random] = [drive(subject), naiveField(subject.definition), draws(subject.title)];
  const { call, get, lanes, r, a, b } = kernel;
  const { magnitudes, write, writeZero } = writerOf(subject)(kernel, subject, random);

  const samples = (subject.spec.name.startsWith('lab-') ? 8 : 24) * magnitudes.length;
  for (let round = 0; round < samples / lanes; round++) {
    // A product takes at most one sum, and a square none.
    const first = random.pick(magnitudes.filter((magnitude) => magnitude !== 'sum'));
    const second = random.pick(magnitudes);
    const [x, y] = [write(a, first), write(b, second)];
    expect(get(b), second).toEqual(y);
    for (const operation of ['add', 'sub', 'mul']) {
      call[`vector_${operation}`](r, b, a, 1);
      expect(get(r), `${operation} of ${second} and ${first}`).toEqual(pairwise(model[operation], y, x));
    }
    call.vector_mul(r, a, b, 1);
    expect(get(r), `mul of ${first} and ${second}`).toEqual(pairwise(model.mul, x, y));
    if (call.probe_combine) checkProbes(kernel, model, subject.definition, random, x, y);
    call.element_square(a);
    expect(get(a), `sqr of ${first}`).toEqual(x.map(model.sqr));
  }

  for (let round = 0; round < 6; round++) {
    const zeros = writeZero(a);
    expect(get(a)).toEqual(zeros);
    if (call.probe_combine) checkProbes(kernel, model, subject.definition, random, zeros, write(b, 'tight'));
    expect(call.vector_invert_var(r, a, lanes), 'the index of the first zero').toBe(0);
  }
});
