// No scalar changes the branches or the addresses of the methods that the race calls constant time.
import { expect, test } from 'vitest';
import { curveInstance } from '../../bench/experiments/workloads/index.js';
import { moduleBytes } from '../support/builds.js';
import { draws } from '../support/draws.js';
import { addTracing } from '../timing/tracer.js';
import { ON_EACH_KERNEL, hex } from './today-support.js';

test.each(ON_EACH_KERNEL)('$title', ({ title, description, stored }) => {
  const bytes = addTracing(moduleBytes(title));
  const instance = curveInstance({ wasm: new WebAssembly.Module(bytes) }, description);
  const { call, io, numberBytes } = instance;
  const { n } = description.params;
  const scalars = [0n, 1n, 2n, n - 1n, hex(stored.lambdaPsi), draws(title).below(n)];
  function traceOf(loop, k) {
    instance.writeNumber(io + 2 * numberBytes, k);
    call.trace.value = 0n;
    call[loop](io, 0, 1);
    return call.trace.value;
  }
  const traces = (loop) => new Set(scalars.map((k) => traceOf(loop, k))).size;
  expect([traces('loop_multiply_base'), traces('loop_multiply_point')]).toEqual([1, 1]);
  expect(traces('loop_multiply_double'), 'the control').toBeGreaterThan(1);
});
