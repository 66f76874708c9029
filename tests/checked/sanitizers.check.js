// Controls: each sanitizer fires on its fault, and not one step before.
import { expect, test } from 'vitest';
import { Instance } from '../../ts/runtime/instance.js';
import { loadModule } from '../support/builds.js';

test.each([
  ['address', 'read_stack', 8],
  ['address', 'read_global', 8],
  ['address', 'fill_global', 9],
  ['undefined behaviour', 'add_one', 2 ** 31 - 1],
  ['undefined behaviour', 'square_long', 3037000500],
  ['undefined behaviour', 'shift_one', 32],
])('%s: %s(%i) traps', (_, name, argument) => {
  const { call } = new Instance(loadModule('faults'));
  call[name](argument - 1);
  expect(() => call[name](argument)).toThrow('unreachable');
});
