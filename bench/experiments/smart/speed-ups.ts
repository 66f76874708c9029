// What the library's kernels gain over the plain way, on two of Smart's fields.
import { primeField } from '../../../ts/field/prime.js';
import { mainKernel } from '../../../ts/field/selection.js';
import type { ScalarOrSimd } from '../../../ts/runtime/features.js';
import { integerPower } from '../../../ts/runtime/integers.js';
import type { Workload } from '../../experiment.js';
import { fieldWorkload, namesOf, ratio, requireAnswer, sameValues } from '../workloads/index.js';
import { seededValues, table, timed } from '../workloads/index.js';
import { CURVES, ourKernels } from './contenders.js';

const ELEMENTS = 1024;

interface Vectors<Vector> {
  pack(elements: bigint[]): Vector;
  mulMany(a: Vector, b: Vector): Vector;
  unpack(vector: Vector): bigint[];
}

function products<Vector>(name: string, vectors: (p: bigint) => Vectors<Vector>): Workload {
  const p = CURVES.Solinas.field.order;
  const [a, b] = [seededValues(ELEMENTS, p, 1), seededValues(ELEMENTS, p, 2)];
  const field = vectors(p);
  const [start, factors] = [field.pack(a), field.pack(b)];
  const answer = a.map((value, i) => (value * integerPower(b[i], 2)) % p);
  function run(count: number): Vector {
    let vector = start;
    for (let i = 0; i < count; i++) vector = field.mulMany(vector, factors);
    return vector;
  }
  return {
    operations: ELEMENTS,
    run: (count) => void run(count),
    check: () => requireAnswer(name, sameValues(field.unpack(run(2)), answer)),
  };
}

const inBigInt = (p: bigint): Vectors<bigint[]> => ({
  pack: (elements) => elements,
  unpack: (vector) => vector,
  mulMany(a, b) {
    const product = new Array<bigint>(a.length);
    for (let i = 0; i < a.length; i++) product[i] = (a[i] * b[i]) % p;
    return product;
  },
});

const binaryProduct = (wanted: ScalarOrSimd): Workload =>
  fieldWorkload(mainKernel(ourKernels('binary', 'mixed'), wanted), CURVES.Binary.field.definition, 'mul');

const ROWS = {
  'P-192, BigInt': timed(() => products('a * b % p', inBigInt)),
  'P-192, mulMany': timed(() => products('mulMany', primeField)),
  'GF(2¹⁹¹), scalar': timed(() => binaryProduct('scalar')),
  'GF(2¹⁹¹), SIMD': timed(() => binaryProduct('simd'), 'simd'),
};
const BASELINES: Partial<Record<keyof typeof ROWS, keyof typeof ROWS>> = {
  'P-192, mulMany': 'P-192, BigInt',
  'GF(2¹⁹¹), SIMD': 'GF(2¹⁹¹), scalar',
};

export const speedUps = table(
  {
    id: 'speed-ups',
    title: 'What the kernels gain',
    note:
      `Each speed-up is over the row above. The public mulMany meets BigInt’s a * b % p on ${ELEMENTS} elements; ` +
      'both binary kernels take constant time.',
    rows: namesOf(ROWS),
    columns: ['One product', 'Speed-up'],
    speedUps: ['Speed-up'],
    compare: 'rows',
  },
  (row, column) => {
    if (column === 'One product') return ROWS[row];
    const baseline = BASELINES[row];
    return baseline && ratio(['speed-ups', baseline, 'One product'], ['speed-ups', row, 'One product']);
  },
);
