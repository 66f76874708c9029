// Work on prime fields, against plain BigInt and the libraries that have it.
import { primeField } from '../../ts/index.js';
import { modPow } from '../../ts/runtime/integers.js';
import type { Table, Workload } from '../experiment.js';
import { known } from '../known.js';
import { namesOf, ratio, seededValues, table, timed } from '../experiments/workloads/index.js';
import { NAMED_PRIMES } from '../notation/named-primes.js';
import type { FieldCall, FieldLibrary, Peer } from './peer.js';
import { fieldcurve, rotating } from './workloads.js';

const BN254_ORDER = 0x30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f0000001n;
const { Goldilocks: GOLDILOCKS, BabyBear: BABY_BEAR } = NAMED_PRIMES;

const [ELEMENTS, NTT_LENGTH, SHARES, TERMS] = [4096, 65536, 256, 64];

const answering =
  (work: () => readonly bigint[]): FieldCall =>
  () => {
    const elements = work();
    return (index) => elements[index];
  };

const ours: Required<FieldLibrary> = {
  single: primeField,
  products(p, a, b) {
    const { pack, mulMany } = primeField(p);
    const [left, right] = [pack(a), pack(b)];
    return () => {
      const products = mulMany(left, right);
      return (index) => products.at(index);
    };
  },
  shares(p, terms, points) {
    const { pack, unpack, evaluate } = primeField(p);
    return answering(() => unpack(evaluate(pack(terms), pack(points))));
  },
  ntt(coefficients, root) {
    const { pack, ntt } = primeField(BN254_ORDER);
    const vector = pack(coefficients);
    return () => {
      const values = ntt(vector, root);
      return (index) => values.at(index);
    };
  },
};

const valueAt = (p: bigint, terms: readonly bigint[], x: bigint): bigint =>
  terms.reduceRight((value, term) => (value * x + term) % p, 0n);

const plain: FieldLibrary = {
  // An engine compiles a loop for the sizes that it has seen there, so each size has a loop of its own, as in a program.
  products(p, a, b) {
    if (p === BABY_BEAR) return answering(() => a.map((x, i) => (x * b[i]) % p));
    if (p === GOLDILOCKS) return answering(() => a.map((x, i) => (x * b[i]) % p));
    return answering(() => a.map((x, i) => (x * b[i]) % p));
  },
  shares: (p, terms, points) => answering(() => points.map((x) => valueAt(p, terms, x))),
};

interface Job {
  readonly call: FieldCall | Promise<FieldCall>;
  /** The elements in its result. */
  readonly length: number;
  readonly expected: (index: number) => bigint;
}

/** `undefined` where a library lacks the work. Making the job is not timed. */
type Work = (library: FieldLibrary) => (() => Job) | undefined;

function onPairs(p: bigint, name: 'add' | 'mul', make: (a: bigint[], b: bigint[]) => FieldCall): Job {
  const [a, b] = [seededValues(ELEMENTS, p), seededValues(ELEMENTS, p, 2)];
  return { call: make(a, b), length: ELEMENTS, expected: (i) => (name === 'add' ? a[i] + b[i] : a[i] * b[i]) % p };
}

const productsModulo =
  (p: bigint): Work =>
  ({ products }) =>
    products && (() => onPairs(p, 'mul', (a, b) => products(p, a, b)));

const oneAtATime =
  (name: 'add' | 'mul'): Work =>
  ({ single }) =>
    single &&
    (() => {
      const field = single(BN254_ORDER);
      return onPairs(BN254_ORDER, name, (a, b) => answering(() => a.map((x, i) => field[name](x, b[i]))));
    });

const WORK = {
  'NTT of 2¹⁶ elements': ({ ntt }) =>
    ntt &&
    (() => {
      const p = BN254_ORDER;
      const [coefficients, root] = [seededValues(NTT_LENGTH, p), modPow(5n, (p - 1n) / BigInt(NTT_LENGTH), p)];
      const expected = (k: number): bigint => valueAt(p, coefficients, modPow(root, BigInt(k), p));
      return { call: ntt(coefficients, root), length: NTT_LENGTH, expected };
    }),
  '256 shares of 64 terms': ({ shares }) =>
    shares &&
    (() => {
      const [p, terms] = [BN254_ORDER, seededValues(TERMS, BN254_ORDER)];
      const points = Array.from({ length: SHARES }, (_, i) => BigInt(i + 1));
      const expected = (i: number): bigint =>
        terms.reduce((sum, term, j) => sum + term * modPow(points[i], BigInt(j), p), 0n) % p;
      return { call: shares(p, terms, points), length: SHARES, expected };
    }),
  'mulMany at 254 bits': productsModulo(BN254_ORDER),
  'mulMany on Goldilocks': productsModulo(GOLDILOCKS),
  'mulMany on BabyBear': productsModulo(BABY_BEAR),
  'One add': oneAtATime('add'),
  'One mul': oneAtATime('mul'),
} satisfies Record<string, Work>;

async function workloadOf(what: string, { call, length, expected }: Job): Promise<Workload> {
  const answers = [1, length - 2].map((index) => [index, expected(index)] as const);
  const isRight = (read: (index: number) => bigint): boolean =>
    answers.every(([index, value]) => read(index) === value);
  return { ...rotating(what, [await call], isRight), operations: length };
}

/** Our `mulMany` modulo any prime. */
export const productsWorkload = (p: bigint): Promise<Workload> =>
  workloadOf('mulMany', known(productsModulo(p)(ours))());

export function fieldTables(peers: readonly Peer[]): Table[] {
  const libraries = new Map<string, FieldLibrary>([
    [fieldcurve.name, ours],
    ['BigInt', plain],
  ]);
  for (const { name, fields } of peers) if (fields) libraries.set(name, fields);
  const jobOf = (row: keyof typeof WORK, column: string) => WORK[row](known(libraries.get(column)));
  const [rows, columns, compare] = [namesOf(WORK), [...libraries.keys()], 'columns' as const];
  return [
    table(
      {
        id: 'fields-ratio',
        title: 'Prime fields: fieldcurve is this many times as fast',
        note: 'Below 1 is a loss.',
        ...{ rows, columns: columns.slice(1), compare },
      },
      (row, column) => jobOf(row, column) && ratio(['fields', row, column], ['fields', row, fieldcurve.name]),
    ),
    table(
      {
        id: 'fields',
        title: 'Prime fields: time for one element of the result',
        note:
          'Modulo BN254’s order unless a row names its field. The shares, at 1 to 256, go from and to bigint. Other ' +
          'vectors are already in each library’s own form, and ffjavascript runs on one thread.',
        ...{ rows, columns, compare },
      },
      (row, column) => {
        const job = jobOf(row, column);
        return job && timed(() => workloadOf(`${column}'s ${row}`, job()));
      },
    ),
  ];
}
