// Polynomials over GF(2) as bigints, only as far as telling whether one is irreducible.
import { bitLength } from '../runtime/integers.js';

function remainder(a: bigint, b: bigint): bigint {
  const length = bitLength(b);
  for (let shift = bitLength(a) - length; shift >= 0; shift--) {
    if (a >> BigInt(shift + length - 1)) a ^= b << BigInt(shift);
  }
  return a;
}

function areCoprime(a: bigint, b: bigint): boolean {
  while (b !== 0n) [a, b] = [b, remainder(a, b)];
  return a === 1n;
}

const SQUARED_DIGITS = ['00', '01', '04', '05', '10', '11', '14', '15', '40', '41', '44', '45', '50', '51', '54', '55'];

/**
 * Squares modulo the polynomial. It finds the quotient as wasm/field/binary/reduce.h does, so it stays quick when the
 * second exponent is near the degree.
 */
function squareModulo(a: bigint, [degree, ...lower]: readonly number[]): bigint {
  let digits = '0x';
  for (const digit of a.toString(16)) digits += SQUARED_DIGITS[parseInt(digit, 16)];
  const square = BigInt(digits);
  let quotient = square >> BigInt(degree);
  for (let power = 1; power * (degree - lower[0]) < degree; power *= 2) {
    const before = quotient;
    for (const exponent of lower) quotient ^= before >> BigInt(power * (degree - exponent));
  }
  return BigInt.asUintN(
    degree,
    lower.reduce((sum, exponent) => sum ^ (quotient << BigInt(exponent)), square),
  );
}

/**
 * Rabin's test, for exponents given highest first. x^(2^d) − x is the product of the irreducible polynomials whose
 * degree divides d, so this one must divide it for d = m and share no factor with it for any other divisor d of m.
 */
export function isIrreducible(exponents: readonly number[]): boolean {
  const [degree] = exponents;
  const polynomial = exponents.reduce((sum, exponent) => sum | (1n << BigInt(exponent)), 0n);
  const x = 2n;
  let power = x;
  for (let d = 1; d <= degree; d++) {
    power = squareModulo(power, exponents);
    if (d < degree && degree % d === 0 && !areCoprime(polynomial, power ^ x)) return false;
  }
  return power === x;
}
