// Shamir's secret sharing: any three of five shares give the secret back, and two tell nothing about it.
//
// Fields are not constant time. Their elements are bigints, whose timing can leak a value and whose memory cannot be
// wiped. To share a real key, do the same arithmetic with a curve's `scalars`, as ../groups.md describes.
import { primeField, secp256k1 } from 'fieldcurve';

const F = primeField(secp256k1.params.n);
const randomElement = () => F.fromBytes(secp256k1.scalars.random());

/** The secret is the constant term of a random polynomial, and a share is that polynomial's value at one x. */
function split(secret, threshold, count) {
  const coefficients = [secret, ...Array.from({ length: threshold - 1 }, randomElement)];
  const xs = Array.from({ length: count }, (_, i) => BigInt(i + 1));
  const ys = F.unpack(F.evaluate(F.pack(coefficients), F.pack(xs)));
  return xs.map((x, i) => ({ x, y: ys[i] }));
}

/** By Lagrange's formula at 0. Share i has the weight ∏ xⱼ / (xⱼ − xᵢ), over every other share j. */
function recover(shares) {
  const xs = F.pack(shares.map(({ x }) => x));
  let numerators = F.powers(1n, shares.length);
  let denominators = numerators;
  for (let turn = 1; turn < shares.length; turn++) {
    // Rotating the vector puts another share's x beside each one.
    const others = F.concat(xs.slice(turn), xs.slice(0, turn));
    numerators = F.mulMany(numerators, others);
    denominators = F.mulMany(denominators, F.subMany(others, xs));
  }
  const weights = F.mulMany(numerators, F.invMany(denominators));
  return F.dot(weights, F.pack(shares.map(({ y }) => y)));
}

const secret = 123456789n;
const [first, second, , fourth, fifth] = split(secret, 3, 5);
console.log(recover([first, fourth, fifth])); // → 123456789n
console.log(recover([first, second]) === secret); // → false
