// `Point.Fp` and `Point.Fn`. Their elements are bigints, so all of this is variable time.
import type { ScalarCalls } from '../../curve/group-calls.js';
import type { Field as LibraryField } from '../../field/field.js';
import { bigintToBytes, bytesToBigint, type Output } from '../../runtime/bytes.js';
import { bitLength, byteLength, jacobi, mod, modPow } from '../../runtime/integers.js';
import { optionalFlag, requireBigint, requireFlag, requireInRange, requireUint8Array } from './arguments.js';

type Unary = (a: bigint) => bigint;
type Binary = (a: bigint, b: bigint) => bigint;
type Test = (a: bigint) => boolean;

/** Operands need not be reduced. Results are reduced, except by the methods whose names end in N. */
export interface Field
  extends
    Readonly<Record<'create' | 'neg' | 'inv' | 'sqrt' | 'sqr' | 'sqrN', Unary>>,
    Readonly<Record<'add' | 'sub' | 'mul' | 'div' | 'pow' | 'addN' | 'subN' | 'mulN', Binary>>,
    Readonly<Record<'isValid' | 'isValidNot0' | 'is0' | 'isOdd', Test>> {
  readonly ORDER: bigint;
  readonly BITS: number;
  readonly BYTES: number;
  readonly isLE: boolean;
  readonly ZERO: bigint;
  readonly ONE: bigint;
  readonly eql: (a: bigint, b: bigint) => boolean;
  /** Gives 0 for 0. */
  readonly invertBatch: (elements: bigint[]) => bigint[];
  readonly toBytes: (a: bigint) => Output;
  readonly fromBytes: (bytes: Uint8Array, skipValidation?: boolean) => bigint;
  readonly cmov: (a: bigint, b: bigint, takeB: boolean) => bigint;
}

/** The expensive operations, on reduced elements. */
interface Arithmetic {
  readonly inv: Unary;
  readonly pow: Binary;
}

/**
 * A square root by Atkin's method or by Tonelli–Shanks, which choose the same root as noble. For a non-square the
 * result is not a root, so the caller must check it.
 */
function rootCandidate(a: bigint, prime: bigint, pow: Binary): bigint {
  if (prime % 8n === 5n) {
    const v = pow((2n * a) % prime, prime >> 3n);
    return mod(a * v * (2n * a * v * v - 1n), prime);
  }
  let [odd, twos] = [prime - 1n, 0n];
  for (; odd % 2n === 0n; odd /= 2n) twos++;
  let root = pow(a, (odd + 1n) / 2n);
  if (twos === 1n) return root;

  let nonSquare = 2n;
  while (jacobi(nonSquare, prime) !== -1) nonSquare++;
  // In each round root² = a·excess, the order of `excess` divides 2^k, and that of `unity` is 2^(k + 1).
  let [excess, unity] = [pow(a, odd), pow(nonSquare, odd)];
  for (let k = twos - 1n; k > 0n; k--) {
    const unitySquared = (unity * unity) % prime;
    if (pow(excess, 1n << (k - 1n)) !== 1n) [root, excess] = [(root * unity) % prime, (excess * unitySquared) % prime];
    unity = unitySquared;
  }
  return root;
}

const bytesOf = (value: bigint, width: number, isLE: boolean): Output =>
  isLE ? bigintToBytes(value, width).reverse() : bigintToBytes(value, width);

const valueOf = (bytes: Uint8Array, isLE: boolean): bigint =>
  bytesToBigint(isLE ? new Uint8Array(bytes).reverse() : bytes);

function fieldOf(ORDER: bigint, arithmetic: Arithmetic, isLE: boolean): Field {
  const BYTES = byteLength(ORDER);
  const tooWide = 1n << BigInt(8 * BYTES);
  const create: Unary = (a) => mod(a, ORDER);
  const isValid: Test = (a) => requireBigint(a, 'An element') >= 0n && a < ORDER;
  const inv: Unary = (a) => {
    const element = create(a);
    if (element === 0n) throw new RangeError('0 has no inverse.');
    return arithmetic.inv(element);
  };
  return Object.freeze<Field>({
    ORDER,
    BITS: bitLength(ORDER),
    BYTES,
    isLE,
    ZERO: 0n,
    ONE: 1n,
    create,
    isValid,
    isValidNot0: (a) => isValid(a) && a !== 0n,
    is0: (a) => a === 0n,
    isOdd: (a) => (a & 1n) === 1n,
    eql: (a, b) => a === b,
    cmov: (a, b, takeB) => (requireFlag(takeB, 'condition') ? b : a),
    addN: (a, b) => a + b,
    subN: (a, b) => a - b,
    mulN: (a, b) => a * b,
    sqrN: (a) => a * a,
    add: (a, b) => create(a + b),
    sub: (a, b) => create(a - b),
    mul: (a, b) => create(a * b),
    sqr: (a) => create(a * a),
    neg: (a) => create(-a),
    inv,
    div: (a, b) => create(a * inv(b)),
    // Montgomery's trick: one inversion, of the product.
    invertBatch(elements) {
      let product = 1n;
      const inverses = elements.map((a) => {
        const before = a === 0n ? a : product;
        if (a !== 0n) product = create(product * a);
        return before;
      });
      product = inv(product);
      for (let i = elements.length; i-- > 0;) {
        if (elements[i] === 0n) continue;
        inverses[i] = create(inverses[i] * product);
        product = create(product * elements[i]);
      }
      return inverses;
    },
    pow(a, exponent) {
      if (requireBigint(exponent, 'The exponent') < 0n) throw new RangeError('The exponent must not be negative.');
      return arithmetic.pow(create(a), exponent);
    },
    sqrt(a) {
      const root = rootCandidate(create(a), ORDER, arithmetic.pow);
      if (create(root * root) === a) return root;
      throw new RangeError('The element has no square root, or is not reduced.');
    },
    toBytes(a: bigint | number) {
      const value = Number.isSafeInteger(a) ? BigInt(a) : a;
      return bytesOf(requireInRange(value, 'An element', 0n, tooWide), BYTES, isLE);
    },
    fromBytes(bytes, skipValidation) {
      const isUnchecked = optionalFlag(skipValidation, 'skipValidation');
      const value = valueOf(requireUint8Array(bytes, 'bytes', BYTES), isLE);
      return isUnchecked ? value : requireInRange(value, 'The value of bytes', 0n, ORDER);
    },
  });
}

export const coordinateField = (field: LibraryField, isLE = false): Field => fieldOf(field.order, field, isLE);

export function scalarField(n: bigint, scalars: ScalarCalls, isLE = false): Field {
  const inv: Unary = (a) => valueOf(scalars.inv(scalars.from(a)), isLE);
  return fieldOf(n, { inv, pow: (a, exponent) => modPow(a, exponent, n) }, isLE);
}
