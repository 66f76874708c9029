// Which kernel runs. `npm run test:kernels` says what to expect of each engine.
import { expect, test } from 'vitest';
import { defineCurve, ed25519, p256, primeField, sect233r1 } from '../../ts/index.js';
import { Selection } from '../../ts/field/selection.js';
import { KERNEL_NAMES, paysHere, runsHere } from '../../ts/runtime/features.js';
import { Instance } from '../../ts/runtime/instance.js';
import { BACKENDS } from '../support/backends.js';
import { loadModule } from '../support/builds.js';

const custom = defineCurve({ ...p256.params, field: primeField(p256.field.order) });
const [fuses, isWide] = ['fma', 'wide'].map(runsHere);

test('this engine runs every kernel that it was started for', () => {
  expect(BACKENDS.filter(runsHere)).toEqual(BACKENDS);
  if (process.env.FIELDCURVE_KERNELS) expect(runsHere('relaxed')).toBe(true);
});

test.each([p256, ed25519, custom])('$name puts public work on the fastest, and never a secret on fma', (curve) => {
  const secret = isWide ? 'wide' : curve === custom ? 'scalar' : 'simd';
  expect(curve.kernels).toEqual({
    secret,
    public: fuses ? 'fma' : secret,
    batch: fuses ? 'fma' : isWide ? 'wide' : 'simd',
  });
  expect(curve.backend).toBe('simd');
});

test.each(KERNEL_NAMES)('using(%s) gives that kernel, or falls back', (name) => {
  const asked = { secret: name, public: name, batch: name };
  expect(p256.using(name).kernels).toEqual(runsHere(name) ? asked : p256.kernels);
  expect(sect233r1.using(name).kernels.secret).toBe(name === 'scalar' ? name : 'simd');
});

test("SpiderMonkey's wide arithmetic is used only when asked for", () => {
  const kernels = ['wide', 'scalar'].map((requires) => ({ requires, wasm: '' }));
  globalThis.InternalError = Error;
  try {
    expect(paysHere('wide')).toBe(false);
    expect([undefined, 'wide'].map((wanted) => new Selection(kernels, wanted).kernelFor('secret').requires)).toEqual([
      'scalar',
      isWide ? 'wide' : 'scalar',
    ]);
  } finally {
    delete globalThis.InternalError;
  }
});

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
  expect(runsHere('relaxed') && squaresRightly()).toBe(fuses);
});
