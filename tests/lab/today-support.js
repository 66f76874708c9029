// FourQ and GLS254 in BigInt, by the affine group laws, and their stored answers. An element is c0 + q c1.
import { describeFourQ, fourq } from '../../ts/lab/fourq.js';
import { describeGls254, gls254 } from '../../ts/lab/gls254.js';
import { runsHere } from '../../ts/runtime/features.js';
import { MODULES } from '../../tools/modules/index.js';
import { isUnderTest } from '../support/builds.js';
import { naiveField } from '../support/naive.js';
import stored from '../vectors/modern-curves.json';

export const hex = (digits) => BigInt(`0x${digits}`);

/** Over `base`, with t² = constant + linear t. */
function quadraticField(base, q, constant, linear) {
  const split = (a) => [a % q, a / q];
  const join = ([c0, c1]) => c0 + q * c1;
  const termwise = (operation) => (a, b) => join(split(a).map((c, i) => operation(c, split(b)[i])));
  function mul(a, b) {
    const [[a0, a1], [b0, b1]] = [split(a), split(b)];
    const [top, middle] = [base.mul(a1, b1), base.add(base.mul(a0, b1), base.mul(a1, b0))];
    return join([base.add(base.mul(a0, b0), base.mul(constant, top)), base.add(middle, base.mul(linear, top))]);
  }
  function div(a, b) {
    const [b0, b1] = split(b);
    const conjugate = join([base.add(b0, base.mul(linear, b1)), base.neg(b1)]);
    return mul(mul(a, conjugate), base.inv(mul(b, conjugate)));
  }
  return { q, split, join, add: termwise(base.add), sub: termwise(base.sub), mul, div };
}

const TOWER = quadraticField(naiveField({ kind: 'binary', polynomial: [127, 63, 0] }), 2n ** 127n, 1n, 1n);

const PRIME = 2n ** 127n - 1n;
const GAUSSIAN = quadraticField(naiveField({ kind: 'prime', p: PRIME }), PRIME, PRIME - 1n, 0n);

function addOnFourQ({ b: d }, P, Q) {
  const { add, sub, mul, div } = GAUSSIAN;
  const [xx, yy] = [mul(P.x, Q.x), mul(P.y, Q.y)];
  const cross = mul(d, mul(xx, yy));
  return { x: div(add(mul(P.x, Q.y), mul(P.y, Q.x)), add(1n, cross)), y: div(add(yy, xx), sub(1n, cross)) };
}

/** The identity is null. */
function addOnGls254({ a }, P, Q) {
  const { mul, div } = TOWER;
  if (!P || !Q) return P ?? Q;
  if (P.x === Q.x && P.y === (Q.x ^ Q.y)) return null;
  const slope = P.x === Q.x ? P.x ^ div(P.y, P.x) : div(P.y ^ Q.y, P.x ^ Q.x);
  const x = mul(slope, slope) ^ slope ^ a ^ P.x ^ Q.x;
  return { x, y: mul(slope, x ^ P.x) ^ x ^ P.y };
}

function subject(name, curve, description, field, law, identity) {
  const add = (P, Q) => law(description.params, P, Q);
  const modules = MODULES.filter((spec) => spec.name.startsWith(`lab-today-${name}`));
  return {
    ...{ name, curve, description, field, add },
    stored: stored.curves.find((entry) => entry.name === name),
    times: (k, P) => [...k.toString(2)].reduce((R, bit) => (bit === '1' ? add(add(R, R), P) : add(R, R)), identity),
    modules: modules.filter((spec) => runsHere(spec.relaxed ? 'relaxed' : spec.requires) && isUnderTest(spec.name)),
  };
}

export const FOURQ = subject('fourq', fourq, describeFourQ(), GAUSSIAN, addOnFourQ, { x: 0n, y: 1n });
export const GLS254 = subject('gls254', gls254, describeGls254(), TOWER, addOnGls254, null);

/** Each curve on each of its kernels. */
export const ON_EACH_KERNEL = [FOURQ, GLS254].flatMap((curve) =>
  curve.modules.map((spec) => ({ ...curve, spec, title: spec.name })),
);
