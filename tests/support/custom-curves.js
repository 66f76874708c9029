// Custom curves that reach the general modules which no named curve uses.
import { defineCurve, getCurve } from '../../ts/index.js';
import { fieldOf } from './kernels.js';
import { naiveCurve } from './naive.js';

function copyOf(name) {
  const { field, params } = getCurve(name);
  return defineCurve({ ...params, field: fieldOf(field.definition), name: `custom ${name}` });
}

/** With p = 3 modulo 4 and m odd, y² = x³ + x has p^m + 1 points. Each p here makes (p^m + 1) / (p + 1) prime. */
function supersingular(p, m, omega) {
  const field = fieldOf({ kind: 'extension', p, m, omega });
  const [a, b, h] = [1n, 0n, p + 1n];
  for (let x = p; ; x++) {
    const y = field.sqrt(field.add(field.pow(x, 3n), x));
    if (y === undefined) continue;
    const { x: gx, y: gy } = naiveCurve(field.definition, { a, b }).multiply({ x, y }, h);
    return defineCurve({
      field,
      a,
      b,
      gx,
      gy,
      n: (field.order + 1n) / h,
      h,
      study: true,
      name: `custom GF(${p}^${m})`,
    });
  }
}

const COPIED = ['secp192r1', 'secp256k1', 'brainpoolP384r1', 'secp521r1', 'sect163r2', 'sect283k1', 'sect409k1'];

/** One for each size class of each family. */
export const customCurves = () => [
  ...[...COPIED, 'oef160', 'oef183'].map(copyOf),
  supersingular(859n, 11, 2n),
  supersingular(4294968331n, 5, 2n),
];
