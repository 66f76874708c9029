// The product of two polynomials by the number-theoretic transform (NTT), in n·log n steps where the schoolbook takes n².
import { primeField } from 'fieldcurve';

// BabyBear. Its p − 1 is a multiple of 2²⁷, so it has a root of unity for every power of two up to that.
const F = primeField(2n ** 31n - 2n ** 27n + 1n);

/** Both are vectors of coefficients, with the constant term first, and neither is empty. */
function multiply(a, b) {
  const terms = a.length + b.length - 1;
  // A transform that is shorter than the product would wrap its highest terms around onto its lowest.
  const n = 2 ** Math.ceil(Math.log2(terms));
  const root = F.rootOfUnity(n);
  const valuesOf = (vector) => F.ntt(F.concat(vector, F.pack(Array(n - vector.length).fill(0n))), root);
  return F.intt(F.mulMany(valuesOf(a), valuesOf(b)), root).slice(0, terms);
}

// (1 + 2x + 3x²)(4 + 5x)
console.log(F.unpack(multiply(F.pack([1n, 2n, 3n]), F.pack([4n, 5n]))).join()); // → 4,13,22,15

// At any x, the product's value is the product of the two values.
const [a, b] = [F.powers(3n, 50_000), F.powers(5n, 30_000)];
const product = multiply(a, b);
const valueOf = (vector) => F.evaluate(vector, F.pack([7n])).at(0);
console.log(product.length, valueOf(product) === F.mul(valueOf(a), valueOf(b))); // → 79999 true
