// Controls: the checking build traps on a broken bound.
import { expect, test } from 'vitest';
import { Instance } from '../../ts/runtime/instance.js';
import { drive } from '../kernels/driver.js';
import { SUBJECTS } from '../kernels/subjects.js';
import { loadModule } from '../support/builds.js';

test('a product of two sums traps, however small they are', () => {
  const { call, io } = new Instance(loadModule('faults'));
  call.multiply_sums(io, 1);
  expect(() => call.multiply_sums(io, 2)).toThrow('unreachable');
});

// A binary element has no spare bits to overflow into when its degree fills its words.
const withBounds = SUBJECTS.filter(({ definition }) => definition.kind !== 'binary');

test.each(withBounds)('a limb past its bound traps: $title', (subject) => {
  const { call, put, eachLane, instance, r, a } = drive(subject);
  put(
    a,
    eachLane(() => 1n),
  );
  call.vector_mul(r, a, a, 1);
  instance.bytes.fill('LIMBS' in subject.spec.defines ? 0x7f : 0xff, a, a + 8);
  expect(() => call.vector_mul(r, a, a, 1)).toThrow('unreachable');
});
