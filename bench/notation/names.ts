// Numbers, fields and curves as the page writes them. What it writes in full can be typed back in.

import type { Curve } from '../../ts/curve/curve.js';
import type { FieldDefinition } from '../../ts/field/definition.js';
import { bitLength } from '../../ts/runtime/integers.js';
import { raised } from './exponents.js';

const MAX_POWERS = 5;

const power = (base: bigint | string, exponent: number): string => `${base}${exponent > 1 ? raised(exponent) : ''}`;

/** A few signed powers of two and a small rest, as in 2²⁵⁶ − 2³² − 977. */
function asSparse(value: bigint): string | undefined {
  const small = Math.min(31, (bitLength(value) >> 1) + 1);
  let [text, rest] = ['', value];
  for (let terms = 0; terms <= MAX_POWERS; terms++) {
    const [sign, size] = rest < 0n ? [' − ', -rest] : [' + ', rest];
    if (bitLength(size) <= small) return (size > 0n ? `${text}${sign}${size}` : text).slice(3);
    const nearest = bitLength(size + (size + 2n) / 3n) - 1;
    text += sign + power(2n, nearest);
    rest -= (rest < 0n ? -1n : 1n) << BigInt(nearest);
  }
  return undefined;
}

/** One away from a product of small primes, as in 2²¹⁶·3¹³⁷ − 1. */
function asSmooth(value: bigint, offset: bigint): string | undefined {
  let rest = value - offset;
  const factors = [2n, 3n, 5n, 7n].flatMap((prime) => {
    let exponent = 0;
    for (; rest % prime === 0n; rest /= prime) exponent++;
    return exponent > 0 ? power(prime, exponent) : [];
  });
  if (rest >> 16n) return undefined;
  return `${[...(rest > 1n ? [rest] : []), ...factors].join('·')} ${offset < 0n ? '−' : '+'} 1`;
}

/** A brief name keeps only the ends of a long prime's digits. */
type Length = 'brief' | 'whole';

/** The shortest form. */
function primeText(p: bigint, length: Length): string {
  const digits = `${p}`;
  if (p < 16n) return digits;
  const forms = [asSparse(p), asSmooth(p, -1n), asSmooth(p, 1n)].filter((form) => form !== undefined);
  const [shortest = ''] = forms.sort((a, b) => a.length - b.length);
  if (shortest && shortest.length <= digits.length + 6) return shortest;
  return length === 'whole' || digits.length <= 24 ? digits : `${digits.slice(0, 10)}…${digits.slice(-10)}`;
}

export const polynomialText = (exponents: readonly number[]): string =>
  exponents.map((exponent) => (exponent === 0 ? '1' : power('x', exponent))).join(' + ');

/** The name includes the field's polynomial, since that affects its speed. */
export function fieldName(field: FieldDefinition, length: Length = 'brief'): string {
  if (field.kind === 'binary') return `GF(2${raised(field.polynomial[0])}), ${polynomialText(field.polynomial)}`;
  const prime = primeText(field.p, length);
  if (field.kind === 'prime') return `GF(${prime})`;
  return `GF(${power(prime.includes(' ') ? `(${prime})` : prime, field.m)}), ${power('x', field.m)} − ${field.omega}`;
}

/** A custom curve's name does not identify it, so it is written as the parameters that `defineCurve` takes. */
export function curveText({ name, status, params }: Curve): string {
  if (status !== 'custom') return name;
  return (['a', 'b', 'gx', 'gy', 'n', 'h'] as const).map((key) => `${key} = 0x${params[key].toString(16)}`).join(', ');
}
