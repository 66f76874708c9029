import { expect, test } from 'vitest';
import { CALLS, IO_BYTES, SLOT_BYTES } from '../../ts/runtime/binding.js';
import { instanceOf } from '../../ts/runtime/instance.js';
import { MODULES } from '../../tools/modules/index.js';
import modules from '../../wasm/built/secp256r1.js';
import { loadModule } from '../support/builds.js';

const plain = MODULES.filter(({ name, requires }) => !name.startsWith('lab-') && requires === 'scalar');

test.each(plain)('$name exports just what the binding lists for its sources', ({ name, sources }) => {
  const exported = WebAssembly.Module.exports(loadModule(name));
  const listed = Object.entries(CALLS).filter(([file]) => sources.includes(`exports/${file}.c`));
  expect(exported.map((each) => each.name).sort()).toEqual(
    ['memory', ...listed.flatMap(([, calls]) => Object.keys(calls))].sort(),
  );
});

test('the slots fit the io area, and no write passes the end of one', () => {
  expect(Object.values(SLOT_BYTES).reduce((sum, bytes) => sum + bytes)).toBeLessThanOrEqual(IO_BYTES);
  const instance = instanceOf(modules['secp256r1']);
  const before = Buffer.from(instance.bytes);
  for (const [slot, bytes] of Object.entries(SLOT_BYTES)) {
    const long = new Uint8Array(bytes + 1).fill(1);
    expect(() => (slot === 'message' ? instance.writeMessage(long) : instance.slots[slot].set(long))).toThrow(
      RangeError,
    );
  }
  expect(before.equals(instance.bytes)).toBe(true);
});
