// Decodes the generator in explicit curve parameters (SEC 1, 2.3.4). The library's point decoder cannot be used,
// because it needs a curve, and defineCurve needs the generator's y first.
import { bytesToBigint } from '../runtime/bytes.js';
import { FieldcurveError } from '../runtime/error.js';
import { integerPower } from '../runtime/integers.js';
import type { ExplicitCurve } from './types.js';

interface Arithmetic {
  readonly order: bigint;
  readonly bytes: number;
  mul(a: bigint, b: bigint): bigint;
  sqr(a: bigint): bigint;
  div(a: bigint, b: bigint): bigint;
  sqrt(a: bigint): bigint | undefined;
}

/** A root of z² + z = beta if there is one (IEEE 1363, A.4.7), in fields of odd and of even degree. */
function solveQuadratic(field: Arithmetic, polynomial: readonly number[], beta: bigint): bigint {
  // By Newton's identities x^(m − k) has trace 1, where k is the polynomial's highest odd exponent.
  const [degree] = polynomial;
  const traceOne = 1n << BigInt(degree - (polynomial.find((exponent) => exponent % 2 === 1) ?? degree));
  let z = 0n;
  let w = traceOne;
  for (let i = 1; i < degree; i++) {
    w = field.sqr(w);
    z = field.sqr(z) ^ field.mul(w, beta);
    w ^= traceOne;
  }
  return z;
}

/** The y of a compressed point. If no point has this x, the result is off the curve, and defineCurve reports that. */
function recoverY(field: Arithmetic, { field: definition, a, b }: ExplicitCurve, x: bigint, bit: bigint): bigint {
  if (definition.kind === 'prime') {
    const y = field.sqrt((integerPower(x, 3) + a * x + b) % field.order) ?? 0n;
    return y % 2n === bit ? y : (field.order - y) % field.order;
  }
  if (x === 0n) return field.sqrt(b) ?? 0n;
  const z = solveQuadratic(field, definition.polynomial, x ^ a ^ field.div(b, field.sqr(x)));
  return field.mul(x, (z & ~1n) | bit);
}

export function readGenerator(field: Arithmetic, curve: ExplicitCurve): { gx: bigint; gy: bigint } {
  const invalid = () =>
    new FieldcurveError('INVALID_CURVE', 'input has explicit parameters with a malformed generator or coefficient.');
  const { generator } = curve;
  const [prefix] = generator;
  const isCompressed = prefix === 2 || prefix === 3;
  if (generator.length !== 1 + (isCompressed ? 1 : 2) * field.bytes) throw invalid();
  const gx = bytesToBigint(generator.subarray(1, 1 + field.bytes));
  if ([gx, curve.a, curve.b].some((element) => element >= field.order)) throw invalid();
  const stated = bytesToBigint(generator.subarray(1 + field.bytes));
  if (prefix === 4) return { gx, gy: stated };
  const gy = recoverY(field, curve, gx, BigInt(prefix & 1));
  if (isCompressed || ((prefix === 6 || prefix === 7) && gy === stated)) return { gx, gy };
  throw invalid();
}
