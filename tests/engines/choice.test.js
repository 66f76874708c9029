// Which kernel runs. `npm run test:kernels` says what to expect of each engine.
import { expect, test } from 'vitest';
import { defineCurve, ed25519, extensionField, oef183, p256, primeField } from '../../ts/index.js';
import { sect233r1, smartOef186 } from '../../ts/index.js';
import { mainKernel } from '../../ts/field/selection.js';
import { KERNEL_NAMES, runsHere } from '../../ts/runtime/features.js';
import { Instance } from '../../ts/runtime/instance.js';
import { loadModule, moduleBytes } from '../support/builds.js';

const custom = defineCurve({ ...p256.params, field: primeField(p256.field.order) });
const [fuses, isWide] = ['fma', 'wide'].map(runsHere);

test('the probes find every kernel that this engine is known to run', () => {
  // Every supported Node has SIMD. The engines that are started for newer kernels also have the relaxed swizzle.
  const startedFor = process.env.FIELDCURVE_KERNELS;
  const known = startedFor ? [...startedFor.split(','), 'relaxed'] : ['simd'];
  expect(known.filter(runsHere)).toEqual(known);
});

test.each([p256, ed25519, custom])('$name puts every call on the fastest', (curve) => {
  const newest = fuses ? 'fma' : isWide ? 'wide' : undefined;
  const main = newest ?? (curve === custom ? 'scalar' : 'simd');
  expect(curve.kernels).toEqual({ secret: main, public: main, batch: main });
  if (curve.field) expect(curve.field.kernels).toEqual(curve.kernels);
});

test('vectors run on lanes where those win, and otherwise on the fastest kernel', () => {
  const onVectors = ({ kernels }) => kernels.batch;
  const words = [primeField(2n ** 32n - 5n), primeField(2n ** 64n - 59n)];
  expect(words.map(onVectors)).toEqual(['simd', isWide ? 'wide' : 'scalar']);
  expect([smartOef186.field, oef183.field].map(onVectors)).toEqual(['simd', isWide ? 'wide' : 'simd']);
});

test.each(KERNEL_NAMES)('using(%s) gives that kernel, or falls back', (name) => {
  const asked = { secret: name, public: name, batch: name };
  expect(p256.using(name).kernels).toEqual(runsHere(name) ? asked : p256.kernels);
  expect(sect233r1.using(name).kernels.secret).toBe(name === 'scalar' ? name : 'simd');
});

test("using('simd') keeps a general prime field to integers", () => {
  expect(custom.using('simd').kernels).toEqual({ secret: 'scalar', public: 'scalar', batch: 'scalar' });
});

test('extension fields take the newer kernels where they win', () => {
  const newest = (kind, otherwise) => (runsHere(kind) ? kind : otherwise);
  const on = ({ kernels }) => kernels.secret;
  expect([smartOef186, oef183].map(on)).toEqual([newest('fma', 'simd'), newest('wide', 'simd')]);
  // No double holds a column with so large an omega.
  const fields = [2n, 2n ** 31n].map((omega) => extensionField({ p: 2n ** 32n - 5n, m: 5, omega }));
  expect(fields.map(on)).toEqual([newest('fma', 'simd'), 'scalar']);
});

test('a kernel whose module the build leaves out is never chosen', () => {
  const kernels = [
    { requires: 'simd', wasm: undefined },
    { requires: 'scalar', wasm: {} },
  ];
  for (const wanted of [undefined, 'simd']) expect(mainKernel(kernels, wanted)).toBe(kernels[1]);
});

test('the probe says wide just where that module compiles', () => {
  expect(WebAssembly.validate(moduleBytes('secp256r1-wide'))).toBe(isWide);
});

// Elsewhere nothing could choose it.
if (isWide) {
  test("SpiderMonkey's wide arithmetic is used only when asked for", () => {
    const kernels = ['wide', 'scalar'].map((requires) => ({ requires, wasm: {} }));
    const chosen = (wanted) => mainKernel(kernels, wanted).requires;
    expect(chosen()).toBe('wide');
    globalThis.InternalError = Error;
    try {
      expect([chosen(), chosen('wide')]).toEqual(['scalar', 'wide']);
    } finally {
      delete globalThis.InternalError;
    }
  });
}

test('the probe says fma just where that module compiles and is right', () => {
  function squaresRightly() {
    const instance = new Instance(loadModule('secp256r1-fma'));
    const { call, io } = instance;
    instance.writeNumber(io + 256, p256.params.gx);
    call.vector_pack(io, io + 256, 1);
    call.element_square(io);
    call.vector_unpack(io + 256, io, 1);
    return instance.readNumber(io + 256) === p256.params.gx ** 2n % p256.field.order;
  }
  expect(WebAssembly.validate(moduleBytes('secp256r1-fma')) && squaresRightly()).toBe(fuses);
});
