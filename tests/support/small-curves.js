// Curves small enough to list every point, found by counting points with the naive model.
import { stateOf } from '../../ts/curve/point.js';
import { namedCurve } from '../../ts/curve/sec1.js';
import { kernelsNamed } from '../../ts/field/kinds.js';
import { generalPrimeConstants } from '../../ts/field/prime-class.js';
import { PRIME_SIZE_CLASSES } from '../../ts/field/prime-constants.js';
import { defineCurve } from '../../ts/index.js';
import prime199 from '../../wasm/built/prime-199.js';
import { fieldOf } from './kernels.js';
import { naiveCurve, naiveField } from './naive.js';

const prime = (p) => ({ kind: 'prime', p });
const binary = (...polynomial) => ({ kind: 'binary', polynomial });
const extension = (p, m, omega) => ({ kind: 'extension', p, m, omega });

/** A field, an a and a cofactor. The curve is the first with these, and the last element bounds n from below. */
export const TINY = {
  'prime, a = −3': [prime(67n), 64n, 1n],
  'prime, a = 0': [prime(43n), 0n, 1n],
  'prime, general a': [prime(53n), 2n, 1n],
  'prime, isomorphic to a = −3': [prime(47n), 1n, 1n],
  'prime, cofactor 2': [prime(83n), 5n, 2n],
  'prime, cofactor 3': [prime(151n), 1n, 3n],
  'prime, the smallest field': [prime(7n), 0n, 1n],
  'prime in a word, cofactor 2': [prime(83n), 5n, 2n],
  'binary, cofactor 2': [binary(7, 1, 0), 1n, 2n],
  'binary, even degree': [binary(6, 1, 0), 32n, 2n],
  'binary, cofactor 4': [binary(8, 4, 3, 1, 0), 0n, 4n],
  'extension, degree 2': [extension(7n, 2, 3n), 8n, 1n],
  'extension, cofactor 2': [extension(11n, 2, 2n), 12n, 2n],
};

/** From n = 512 up the library uses its tables and windows. The last window is full at 10 bits, and has one at 11. */
export const WINDOWED = {
  'prime, just too small for tables': [prime(467n), 464n, 1n, 490n],
  'prime, 10 bits, n above p': [prime(503n), 500n, 1n, 512n],
  'prime, 11 bits, a = 0': [prime(1033n), 0n, 1n, 1024n],
  'prime, cofactor 4': [prime(2111n), 3n, 4n, 512n],
  'prime, cofactor 8': [prime(4219n), 2n, 8n, 512n],
  'prime in a word, 11 bits': [prime(1033n), 0n, 1n, 1024n],
  'binary, Koblitz': [binary(11, 2, 0), 1n, 2n, 512n],
  'binary, 10 bits, cofactor 4': [binary(11, 2, 0), 0n, 4n, 512n],
  'binary, cofactor 6': [binary(12, 3, 0), 512n, 6n, 512n],
  'extension, 10 bits': [extension(23n, 2, 5n), 24n, 1n, 512n],
  'extension, degree 3': [extension(13n, 3, 2n), 14n, 4n, 512n],
};

export const upTo = (end, start = 0n) => Array.from({ length: Number(end - start) }, (_, i) => start + BigInt(i));

export function isPrime(n) {
  for (let divisor = 2n; divisor * divisor <= n; divisor++) if (n % divisor === 0n) return false;
  return true;
}

/** For one field and one a, a function from b to the curve's affine points. */
export function pointLister(F, a) {
  const isBinary = F.kind === 'binary';
  const elements = upTo(F.order);
  // In characteristic two, z = y / x has z² + z = x + a + b / x².
  const roots = new Map(elements.map((value) => [value, []]));
  for (const z of elements) roots.get(isBinary ? F.sqr(z) ^ z : F.sqr(z)).push(z);
  const terms = elements.map((x) => (isBinary ? F.sqr(F.inv(x)) : F.mul(x, F.add(F.sqr(x), a))));
  const ys = (x, term, b) => {
    if (!isBinary) return roots.get(F.add(term, b));
    return x === 0n ? [F.pow(b, F.order / 2n)] : roots.get(x ^ a ^ F.mul(term, b)).map((z) => F.mul(z, x));
  };
  return (b) => elements.flatMap((x, i) => ys(x, terms[i], b).map((y) => ({ x, y })));
}

/** `multiples[k]` is k·G, and `points` leaves out the identity. */
export function findCurve(definition, a, h, least = 0n) {
  const F = naiveField(definition);
  const pointsFor = pointLister(F, a);
  for (const b of upTo(F.order, 1n)) {
    const points = pointsFor(b);
    const count = BigInt(points.length + 1);
    const n = count / h;
    const singular = F.kind !== 'binary' && (count - F.order - 1n) ** 2n <= 1n;
    if (singular || n * h !== count || n < least || n * n <= 16n * F.order || !isPrime(n)) continue;
    const model = naiveCurve(definition, { a, b });
    const base = model.multiply(
      points.find((point) => model.multiply(point, h)),
      h,
    );
    const multiples = [null];
    while (multiples.length < n) multiples.push(model.add(multiples.at(-1), base));
    return { definition, params: { a, b, gx: base.x, gy: base.y, n, h }, model, points, multiples };
  }
  throw new Error(`No curve has a = ${a} and h = ${h} over a field of order ${F.order}`);
}

/** A small prime has a kernel of one word, but it is the kernels of limbs whose every exceptional case matters most. */
function onLimbs(curve) {
  const constantsOn = (kind) => () => generalPrimeConstants(curve.field.order, PRIME_SIZE_CLASSES[0], kind);
  return namedCurve(stateOf(curve.Point.BASE).group.description, kernelsNamed(prime199, 'prime-199', constantsOn));
}

export function smallCurve(name) {
  const found = findCurve(...(TINY[name] ?? WINDOWED[name]));
  const curve = defineCurve({ ...found.params, field: fieldOf(found.definition), name });
  return { ...found, curve: name.startsWith('prime,') ? onLimbs(curve) : curve };
}
