import { mainKernel } from '../../../ts/field/selection.js';
import { count, type OperationCounts } from '../../../ts/lab/counted.js';
import type { Instance } from '../../../ts/runtime/instance.js';
import type { CellAddress, Experiment, Workload } from '../../experiment.js';
import { curveInstance, curveWorkload, fastest, fieldWorkload, namesOf, printedValues } from '../workloads/index.js';
import { remembered, table, type Content } from '../workloads/index.js';
import { CURVES, type Contender, type CurveName } from './entrants.js';
import { COUNTED } from './kernels.js';
import { lesson } from './lesson.js';

const onBestKernel = (contender: Contender, prepare: () => Workload): Content => ({
  kind: 'time',
  remark: () => `${mainKernel(contender.kernels).requires} kernel`,
  prepare,
});

const FIELDS = {
  'General prime (brainpoolP256r1)': 'brainpoolP256r1',
  'Generalised Mersenne (P-256)': 'P-256',
  'Pseudo-Mersenne (secp256k1)': 'secp256k1',
  'Pseudo-Mersenne (Curve25519)': 'Curve25519',
  '(2^127−1)^2 (FourQ)': 'FourQ',
  'GF(2^283)': 'K-283',
  'GF(2^254) (GLS254)': 'GLS254',
} as const;

const FIELD_OPERATIONS = { Multiply: 'mul', 'Multiply, in pairs': 'bulk', Square: 'sqr', Invert: 'inv' } as const;

const field = table(
  {
    id: 'field',
    title: 'Field operations',
    note:
      'Each operation waits for the last, except in pairs, where none does. A prime field’s fma kernel makes two ' +
      'products for the price of one, and its curves’ formulas pair them.',
    rows: namesOf(FIELDS),
    columns: namesOf(FIELD_OPERATIONS),
    compare: 'rows',
  },
  (row, column) => {
    const [contender, operation] = [CURVES[FIELDS[row]], FIELD_OPERATIONS[column]];
    const options = { model: contender.model, ...(operation === 'bulk' && { loop: 'loop_pairs' }) };
    return onBestKernel(contender, () =>
      fieldWorkload(mainKernel(contender.kernels), contender.reference().definition, operation, options),
    );
  },
);

const VARIABLE = 'Variable base';
const OPERATIONS = { 'Fixed base': 'multiply_base', [VARIABLE]: 'multiply_point', Double: 'multiply_double' } as const;

const multiplication = table(
  {
    id: 'multiplication',
    title: 'Scalar multiplication',
    note:
      'Every result is made affine. Fixed and variable base are constant time. Double is uG + vP for public u and v, ' +
      'as in verifying a signature, and takes variable time. No point is decoded or validated. Curve25519 is its Edwards ' +
      'form, and X25519 its Montgomery ladder, which gives one coordinate.',
    rows: namesOf(CURVES),
    columns: namesOf(OPERATIONS),
    compare: 'rows',
  },
  (row, column) => {
    const contender = CURVES[row];
    const { reference, onlyLoop: loop } = contender;
    if (loop && column !== VARIABLE) return undefined;
    return onBestKernel(contender, () =>
      curveWorkload(mainKernel(contender.kernels), reference(), OPERATIONS[column], { loop }),
    );
  },
);

/** X25519 is left out: it is the same group as Curve25519, and has no table. */
const GROUPS = namesOf(CURVES).filter((name) => name !== 'X25519');

const variableBase = (row: CurveName): CellAddress => ['multiplication', row, VARIABLE];

const FAMILIES = {
  'Prime fields': ['brainpoolP256r1', 'P-256', 'secp256k1', 'Curve25519', 'X25519'],
  'Binary fields': ['B-283', 'K-283', 'GLS254'],
  'Extension fields': ['FourQ'],
} as const;

const families = table(
  { id: 'families', title: 'The best of each family', rows: namesOf(FAMILIES), columns: [VARIABLE], compare: 'rows' },
  (row) => fastest(Object.fromEntries(FAMILIES[row].map((name) => [name, variableBase(name)]))),
);

const instanceOf = (name: CurveName): Instance =>
  curveInstance(mainKernel(CURVES[name].kernels), CURVES[name].reference());

const TABLE_SIZES = { 'Fixed base': 'base_table_bytes', Double: 'base_multiples_bytes' } as const;

const storage = table(
  {
    id: 'storage',
    title: 'Bytes of tables',
    note: 'The generator’s tables, in the layout of the kernel that ran.',
    rows: GROUPS,
    columns: namesOf(TABLE_SIZES),
    compare: 'rows',
  },
  (row, column) => ({ kind: 'count', count: () => instanceOf(row).call[TABLE_SIZES[column]]() }),
);

const STRENGTHS = { 'Bits of order': 'bits', 'Bits of security': 'security' } as const;

const security = table(
  {
    id: 'security',
    title: 'What the time buys',
    note:
      'Security is log₂ of the steps of Pollard’s rho, using the automorphisms that the curve has: 6 on secp256k1, ' +
      '566 on K-283, 4 on GLS254 and 2 on the rest.',
    rows: GROUPS,
    columns: namesOf(STRENGTHS),
    compare: 'rows',
  },
  (row, column) => ({ kind: 'count', count: () => CURVES[row].group[STRENGTHS[column]] }),
);

/**
 * The methods are constant time, so every pass has the same counts, and one is enough. The check confirms its answer.
 */
const countsOf = remembered((name: keyof typeof COUNTED): OperationCounts => {
  const [kernel, curve] = [{ wasm: COUNTED[name] }, CURVES[name].reference()];
  const workload = curveWorkload(kernel, curve, 'multiply_point');
  void workload.check();
  const [none, one] = [0, 1].map((passes) => count(curveInstance(kernel, curve), () => void workload.run(passes)));
  return { ...one, M: one.M - none.M, S: one.S - none.S };
});

const COSTS = ['M', 'S', 'I'] as const;

const counts = table(
  {
    id: 'counts',
    title: 'Counted operations of a variable-base multiplication',
    note:
      'In the quadratic field, with an affine result. The figures for GLS254 leave that last step out, which is ' +
      '2M + 2S + I, and give its table only roughly.',
    rows: namesOf(COUNTED),
    columns: COSTS,
    compare: 'rows',
    printed: [
      {
        source: 'The authors’ programs',
        machine: 'Counted',
        values: printedValues(COSTS, { FourQ: [842, 283, 1], GLS254: [722, 679, 1] }),
      },
    ],
  },
  (row, column) => ({ kind: 'count', count: () => countsOf(row)[column] }),
);

export const today: Experiment = {
  id: 'today',
  title: 'Today’s curves',
  lesson,
  question:
    'Each paper’s idea has a descendant at a size that people use now. With one body of code, each curve’s best ' +
    'constant-time method and the best kernel that this engine runs, which field is fastest?',
  reservedSeconds: 8,
  labels: {
    'Prime fields': 'Best prime curve',
    'Binary fields': 'Best binary curve',
    'Extension fields': 'Best extension curve',
  },
  tables: [multiplication, families, field, storage, security, counts],
  claims: [
    {
      id: 'today-oef',
      says: 'The extension field is still fastest: FourQ wins variable-base multiplication',
      note:
        'FourQ has the smallest group of all, and owes much of its speed to two endomorphisms. The table of field ' +
        'operations shows the field’s own share. Its kernels are written for its one prime.',
      tests: namesOf(CURVES)
        .filter((name) => name !== 'FourQ')
        .map((name) => ({ lower: variableBase('FourQ'), higher: variableBase(name) })),
    },
    {
      id: 'today-endomorphism',
      says: 'An endomorphism still beats the ladder: secp256k1 against X25519',
      note:
        'The ladder gives one coordinate, and takes any input. secp256k1 gives both, and its time leaves out the ' +
        'check that a received point needs.',
      tests: [{ lower: variableBase('secp256k1'), higher: variableBase('X25519') }],
    },
    {
      id: 'today-special-prime',
      says: 'A special prime still beats a general one: P-256 against brainpoolP256r1',
      tests: [{ lower: variableBase('P-256'), higher: variableBase('brainpoolP256r1') }],
    },
    {
      id: 'today-binary',
      says: 'Without a carry-less multiplier, the best binary curve is slower than the best prime one',
      note: 'FourQ’s field is an extension, and counts for neither side.',
      tests: [{ lower: ['families', 'Prime fields', VARIABLE], higher: ['families', 'Binary fields', VARIABLE] }],
    },
  ],
  races: [
    {
      id: 'variable-base',
      title: 'At about 128 bits of security',
      note: 'One constant-time multiplication of a point that is not fixed, as in a key agreement. FourQ owes much of its speed to two endomorphisms.',
      entrants: namesOf(CURVES).map((name) => ({
        name,
        group: CURVES[name].group,
        isLabOnly: name === 'FourQ' || name === 'GLS254',
        times: [variableBase(name)],
      })),
    },
  ],
};
