// Times any field through the public vector operations, with the same runner as the experiments.

import type { TimedCell } from '../../bench/experiment.js';
import { errorsOf } from '../../bench/results/layout.js';
import type { Result } from '../../bench/results/run.js';
import { runExperiments } from '../../bench/runner.js';
import type { FieldDefinition } from '../../ts/field/definition.js';
import {
  FieldcurveError,
  binaryField,
  extensionField,
  primeField,
  type Field,
  type FieldVector,
} from '../../ts/index.js';
import { modPow } from '../../ts/runtime/integers.js';

const LENGTH = 256;
const SECONDS = 1.5;

interface Operation {
  readonly many: (field: Field, a: FieldVector, b: FieldVector) => FieldVector;
  readonly one: (field: Field, a: bigint, b: bigint) => bigint;
}

const OPERATIONS: Record<string, Operation> = {
  Multiply: { many: (field, a, b) => field.mulMany(a, b), one: (field, a, b) => field.mul(a, b) },
  Add: { many: (field, a, b) => field.addMany(a, b), one: (field, a, b) => field.add(a, b) },
  'Invert, in a batch': { many: (field, a) => field.invMany(a), one: (field, a) => field.inv(a) },
};

function fieldOf(definition: FieldDefinition): Field {
  if (definition.kind === 'prime') return primeField(definition.p);
  if (definition.kind === 'binary') return binaryField(definition.polynomial);
  return extensionField({ p: definition.p, m: definition.m, omega: definition.omega });
}

/** Nobody has published answers for a typed field, so vectors must agree with single operations, and those with Fermat. */
function vectorCell(field: Field, column: string, [a, b]: readonly bigint[][]): TimedCell {
  const { many, one } = OPERATIONS[column];
  const prepare: TimedCell['prepare'] = () => {
    const [start, step] = [field.pack(a), field.pack(b)];
    const loop = (count: number): FieldVector => {
      let vector = start;
      for (let pass = 0; pass < count; pass++) vector = many(field, vector, step);
      return vector;
    };
    const check = (): void => {
      const single = field.using('scalar');
      const found = field.unpack(loop(3));
      const agrees = (i: number): boolean => found[i] === [1, 2, 3].reduce((x) => one(single, x, b[i]), a[i]);
      const fermat = single.mul(single.pow(a[0], field.order - 2n), a[0]) === 1n;
      if (!fermat || ![0, 1, 2, 3, LENGTH - 1].every(agrees))
        throw new FieldcurveError('WRONG_ANSWER', 'The answer is wrong.');
    };
    return { operations: LENGTH, run: (count) => void loop(count), check };
  };
  return { kind: 'time', row: field.backend === 'simd' ? 'SIMD' : 'Scalar', column, prepare };
}

function bigintCell(p: bigint, [[a], [b]]: readonly bigint[][]): TimedCell {
  let product = a;
  const run = (count: number): void => {
    product = a;
    for (let pass = 0; pass < count; pass++) product = (product * b) % p;
  };
  const check = (): void => {
    run(5);
    if (product !== (a * b ** 5n) % p) throw new FieldcurveError('WRONG_ANSWER', 'The answer is wrong.');
  };
  return { kind: 'time', row: 'JavaScript’s BigInt', column: 'Multiply', prepare: () => ({ run, check }) };
}

async function measure(
  definition: FieldDefinition,
): Promise<{ field: FieldDefinition; length: number; results: readonly Result[] }> {
  const field = fieldOf(definition);
  const element = (seed: number): bigint => 1n + modPow(7n, BigInt(seed + 700), field.order - 1n);
  const operands = [0, LENGTH].map((first) => Array.from({ length: LENGTH }, (_, i) => element(first + i)));
  const backends = field.backend === 'simd' ? [field, field.using('scalar')] : [field];
  const cells = Object.keys(OPERATIONS).flatMap((column) => backends.map((one) => vectorCell(one, column, operands)));
  if (definition.kind === 'prime') cells.push(bigintCell(definition.p, operands));

  const table = { id: 'field', title: '', rows: [], columns: [], cells, compare: 'rows' } as const;
  const experiment = { id: 'typed', title: '', question: '', tables: [table], claims: [] };
  const run = await runExperiments([experiment], { quick: true, seconds: SECONDS });
  const errors = errorsOf(experiment.id, run);
  if (errors.length > 0) throw new Error(errors[0]);
  return { field: definition, length: LENGTH, results: run.results };
}

let queue: Promise<unknown> = Promise.resolve();

/** One field at a time, however many are asked for. */
export function timeField(definition: FieldDefinition): ReturnType<typeof measure> {
  const turn = queue.then(() => measure(definition));
  queue = turn.catch(() => undefined);
  return turn;
}
