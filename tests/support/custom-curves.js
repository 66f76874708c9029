// Custom curves that reach the general modules which no named curve uses.
import { defineCurve, getCurve } from '../../ts/index.js';
import { fieldOf } from './kernels.js';
import { naiveCurve } from './naive.js';

function copyOf(name) {
  const { field, params } = getCurve(name);
  return defineCurve({ ...params, field: fieldOf(field.definition), name: `custom ${name}` });
}

/** With q = 3 modulo 4, y² = x³ + x has q + 1 points. Each field here makes (q + 1) / h prime. */
function supersingular(definition, h, name) {
  const field = fieldOf(definition);
  const [a, b] = [1n, 0n];
  for (let x = definition.kind === 'prime' ? 2n : definition.p; ; x++) {
    const y = field.sqrt(field.add(field.pow(x, 3n), x));
    if (y === undefined) continue;
    const { x: gx, y: gy } = naiveCurve(field.definition, { a, b }).multiply({ x, y }, h);
    return defineCurve({ field, a, b, gx, gy, n: (field.order + 1n) / h, h, study: true, name: `custom GF(${name})` });
  }
}

const overExtension = (p, m, omega) => supersingular({ kind: 'extension', p, m, omega }, p + 1n, `${p}^${m}`);
const overPrime = (bits, c) => supersingular({ kind: 'prime', p: 2n ** bits - c }, 4n, `2^${bits} − ${c}`);

const COPIED = ['secp192r1', 'secp256k1', 'brainpoolP384r1', 'secp521r1', 'sect163r2', 'sect283k1', 'sect409k1'];

/** One for each size class of each family. */
export const customCurves = () => [
  ...[...COPIED, 'oef160', 'oef183'].map(copyOf),
  ...[overPrime(32n, 645n), overPrime(64n, 13269n)],
  ...[overPrime(314n, 61173n), overPrime(448n, 50733n), overPrime(640n, 140805n)],
  overExtension(859n, 11, 2n),
  overExtension(4294968331n, 5, 2n),
];
