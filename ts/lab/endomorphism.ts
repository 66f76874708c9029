import type { Curve } from '../curve/curve.js';
import { glvConstants } from '../curve/endomorphism.js';
import type { CurveEquation } from '../curve/parameters.js';
import { hasEndomorphism } from '../curve/special.js';
import { constantWords } from '../field/kernel.js';
import { requireBigint } from '../runtime/arguments.js';
import { FieldcurveError, wrongType } from '../runtime/error.js';
import type { Instance } from '../runtime/instance.js';
import { mod } from '../runtime/integers.js';
import { stateOf } from '../curve/point.js';
import { countedCurve } from './counted.js';

/** Caches the GLV constants by a curve's frozen `params`, because deriving them multiplies G in BigInt. */
const derived = /* @__PURE__ */ new WeakMap<object, readonly number[]>();

/** Gives a counted module the constants of wasm/multiply/glv.h. */
export function loadEndomorphism(instance: Instance, { definition, params }: CurveEquation): void {
  if (!hasEndomorphism(definition, params)) {
    const message = 'GLV needs a curve y² = x³ + b over a prime field with p ≡ 1 (mod 3), such as glv174 or secp256k1.';
    throw new FieldcurveError('UNSUPPORTED', message);
  }
  const words = derived.get(params) ?? constantWords(glvConstants(definition.p, params, instance.numberBytes / 4));
  derived.set(params, words);
  instance.writeWords(instance.io, words);
  instance.call.glv_setup(instance.io);
}

/**
 * Splits a scalar into the two half-length ones that the GLV methods use. It gives [k₁, k₂] with k₁ + k₂·λ ≡ scalar
 * (mod n), where multiplying by λ takes (x, y) to (β·x, y) for a cube root of unity β. Either half may be negative. It
 * takes variable time, so never pass a secret.
 * @throws `UNSUPPORTED` unless the curve is y² = x³ + b over a prime field with p ≡ 1 (mod 3), and n is an odd prime.
 */
export function splitScalar(curve: Curve, scalar: bigint): [bigint, bigint] {
  const equation = stateOf((curve as Partial<Curve> | undefined)?.Point?.ZERO)?.group.description;
  if (!equation) throw wrongType('curve', 'a curve', curve);
  const k = mod(requireBigint(scalar, 'scalar'), equation.params.n);
  const instance = countedCurve(equation, 'jacobian');
  loadEndomorphism(instance, equation);
  const { io, numberBytes } = instance;
  const halves = io + numberBytes;
  instance.writeNumber(io, k);
  instance.call.glv_split(halves, io);
  // Each is a magnitude, then a word that is set when it is negative.
  const half = (address: number): bigint =>
    instance.readNumber(address) * (instance.view.getUint32(address + numberBytes) ? -1n : 1n);
  return [half(halves), half(halves + numberBytes + 4)];
}
