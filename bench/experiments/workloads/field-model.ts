// Reference arithmetic in BigInt for the three kinds of field, which shares no code with the kernels. An element is the
// same integer as in the public API.
import type { ExtensionDefinition, FieldDefinition } from '../../../ts/field/definition.js';
import { bitLength, mod } from '../../../ts/runtime/integers.js';

export type FieldModel = Readonly<Record<'add' | 'sub' | 'mul', (a: bigint, b: bigint) => bigint>>;

export function fieldModel(field: FieldDefinition): FieldModel {
  if (field.kind === 'binary') return binaryModel(field.polynomial);
  if (field.kind === 'extension') return extensionModel(field);
  const { p } = field;
  return { add: (a, b) => (a + b) % p, sub: (a, b) => mod(a - b, p), mul: (a, b) => (a * b) % p };
}

function binaryModel(polynomial: readonly number[]): FieldModel {
  const terms = polynomial.map(BigInt);
  const [degree] = terms;
  const add = (a: bigint, b: bigint): bigint => a ^ b;
  function mul(a: bigint, b: bigint): bigint {
    const multiples = [0n];
    for (let i = 1; i < 16; i++) multiples.push((multiples[i >> 1] << 1n) ^ (i & 1 ? a : 0n));
    let product = 0n;
    for (const digit of b.toString(16)) product = (product << 4n) ^ multiples[parseInt(digit, 16)];
    for (let high = product >> degree; high > 0n; high = product >> degree) {
      for (const term of terms) product ^= high << term;
    }
    return product;
  }
  return { add, sub: add, mul };
}

function extensionModel({ p, m, omega }: ExtensionDefinition): FieldModel {
  // Kronecker substitution: with each coefficient in a slot of its own, one integer product multiplies two polynomials.
  const slotBits = bitLength(BigInt(m) * p * p * (omega + 1n));
  const slot = BigInt(slotBits);
  const spread = (a: bigint): bigint => (a < p ? a : (spread(a / p) << slot) | (a % p));
  const gather = (slots: bigint): bigint =>
    slots === 0n ? 0n : gather(slots >> slot) * p + (BigInt.asUintN(slotBits, slots) % p);
  return {
    add: (a, b) => gather(spread(a) + spread(b)),
    sub: (a, b) => gather(spread(a) + (p - 1n) * spread(b)),
    mul(a, b) {
      const product = spread(a) * spread(b);
      return gather(BigInt.asUintN(m * slotBits, product) + omega * (product >> BigInt(m * slotBits)));
    },
  };
}
