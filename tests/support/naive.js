// Fields and curves straight from their definitions, on bigints: slow, and sharing no code with the library.

const mod = (value, p) => ((value % p) + p) % p;

function withDerived(field) {
  const pow = (a, exponent) => {
    let power = 1n;
    for (const bit of exponent.toString(2)) {
      power = field.mul(power, power);
      if (bit === '1') power = field.mul(power, a);
    }
    return power;
  };
  const inv = field.inv ?? ((a) => pow(a, field.order - 2n));
  return {
    ...field,
    pow,
    inv,
    neg: (a) => field.sub(0n, a),
    sqr: (a) => field.mul(a, a),
    div: (a, b) => field.mul(a, inv(b)),
    isSquare: (a) => field.kind === 'binary' || a === 0n || pow(a, (field.order - 1n) / 2n) === 1n,
  };
}

function naivePrime({ p }) {
  const inv = (a) => {
    let [r, nextR, t, nextT] = [p, a, 0n, 1n];
    while (nextR) [r, nextR, t, nextT] = [nextR, r % nextR, nextT, t - (r / nextR) * nextT];
    return mod(t, p);
  };
  return { order: p, add: (a, b) => (a + b) % p, sub: (a, b) => mod(a - b, p), mul: (a, b) => (a * b) % p, inv };
}

function naiveBinary({ polynomial }) {
  const order = 1n << BigInt(polynomial[0]);
  const modulus = polynomial.reduce((sum, exponent) => sum | (1n << BigInt(exponent)), 0n);
  const mul = (a, b) => {
    let product = 0n;
    for (const bit of b.toString(2)) {
      product <<= 1n;
      if (product >= order) product ^= modulus;
      if (bit === '1') product ^= a;
    }
    return product;
  };
  // Keeps g·a = u and h·a = v while u and v shrink to 1 and 0.
  const inv = (a) => {
    let [u, v, g, h] = [a, modulus, 1n, 0n];
    while (u > 1n) {
      if (u & 1n) {
        if (u < v) [u, v, g, h] = [v, u, h, g];
        [u, g] = [u ^ v, g ^ h];
      }
      [u, g] = [u >> 1n, (g & 1n ? g ^ modulus : g) >> 1n];
    }
    return u * g;
  };
  return { order, add: (a, b) => a ^ b, sub: (a, b) => a ^ b, mul, inv };
}

function naiveExtension({ p, m, omega }) {
  const split = (a) => Array.from({ length: m }, (_, i) => (a / p ** BigInt(i)) % p);
  const join = (coefficients) => coefficients.reduceRight((sum, c) => sum * p + mod(c, p), 0n);
  const termwise = (sign) => (a, b) => {
    const right = split(b);
    return join(split(a).map((c, i) => c + sign * right[i]));
  };
  const mul = (a, b) => {
    const product = Array(m).fill(0n);
    const right = split(b);
    split(a).forEach((x, i) => right.forEach((y, j) => (product[(i + j) % m] += x * y * (i + j >= m ? omega : 1n))));
    return join(product);
  };
  return { order: p ** BigInt(m), add: termwise(1n), sub: termwise(-1n), mul };
}

/** From a FieldDefinition, such as `field.definition`. */
export function naiveField(definition) {
  const model = { prime: naivePrime, binary: naiveBinary, extension: naiveExtension }[definition.kind];
  return withDerived({ kind: definition.kind, ...model(definition) });
}

/** The affine group law. A point is `{ x, y }`, and the identity is `null`. */
export function naiveCurve(definition, { a, b }) {
  const F = naiveField(definition);
  const binary = F.kind === 'binary';
  const sum = (...terms) => terms.reduce(F.add);
  const negate = (P) => P && { x: P.x, y: binary ? P.x ^ P.y : F.neg(P.y) };
  const contains = ({ x, y }) =>
    F.mul(y, binary ? x ^ y : y) === sum(F.mul(F.sqr(x), x), F.mul(a, binary ? F.sqr(x) : x), b);

  const tangent = ({ x, y }) => (binary ? x ^ F.div(y, x) : F.div(sum(F.sqr(x), F.sqr(x), F.sqr(x), a), sum(y, y)));
  const add = (P, Q) => {
    if (!P || !Q) return P ?? Q;
    if (P.x === Q.x && P.y === negate(Q).y) return null;
    const slope = P.x === Q.x ? tangent(P) : F.div(F.sub(Q.y, P.y), F.sub(Q.x, P.x));
    const x = F.sub(sum(F.sqr(slope), binary ? slope ^ a : 0n), sum(P.x, Q.x));
    return negate({ x, y: sum(P.y, F.mul(slope, F.sub(x, P.x))) });
  };
  const multiply = (P, k) => [...k.toString(2)].reduce((R, bit) => add(add(R, R), bit === '1' ? P : null), null);
  return { field: F, contains, negate, add, multiply };
}

/** A field as the vector files store it. */
export function parseField(stored) {
  if (stored.kind === 'binary') return stored;
  const p = BigInt(`0x${stored.p}`);
  return stored.kind === 'prime' ? { kind: 'prime', p } : { ...stored, p, omega: BigInt(stored.omega) };
}
