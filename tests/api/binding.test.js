import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import wasm from '#wasm/secp256r1';
import { CALLS, IO_BYTES, SLOT_BYTES } from '../../ts/runtime/binding.js';
import { instanceOf } from '../../ts/runtime/instance.js';
import { MODULES } from '../../wasm/modules/index.js';

const plain = MODULES.filter(({ name, requires }) => !name.startsWith('lab-') && requires === 'scalar');

test.each(plain)('$name exports just what the binding lists for its sources', ({ name, sources }) => {
  const exported = WebAssembly.Module.exports(new WebAssembly.Module(readFileSync(`wasm/built/${name}.wasm`)));
  const listed = Object.entries(CALLS).filter(([file]) => sources.includes(`exports/${file}.c`));
  expect(exported.map((each) => each.name).sort()).toEqual(
    ['memory', ...listed.flatMap(([, calls]) => Object.keys(calls))].sort(),
  );
});

test('the slots fit the io area, and no write passes the end of one', () => {
  expect(Object.values(SLOT_BYTES).reduce((sum, bytes) => sum + bytes)).toBeLessThanOrEqual(IO_BYTES);
  const instance = instanceOf(wasm);
  const before = Buffer.from(instance.bytes);
  for (const [slot, bytes] of Object.entries(SLOT_BYTES)) {
    const long = new Uint8Array(bytes + 1).fill(1);
    expect(() => (slot === 'message' ? instance.writeMessage(long) : instance.slots[slot].set(long))).toThrow(
      RangeError,
    );
  }
  expect(before.equals(instance.bytes)).toBe(true);
});
