// Times typed fields through the public vector operations, with the same runner as the experiments.

import type { TimedCell } from '../../bench/experiment.js';
import { seededValues } from '../../bench/experiments/workloads/seeded.js';
import { fieldOf } from '../../bench/notation/entrants.js';
import { parseField } from '../../bench/notation/fields.js';
import { runExperiments } from '../../bench/runner.js';
import type { Estimate } from '../../bench/statistics.js';
import { errorsOf } from '../../bench/wording/caveats.js';
import { FieldcurveError, type Field, type FieldVector } from '../../ts/index.js';

const LENGTH = 256;
const SECONDS_EACH = 0.75;

interface Operation {
  readonly many: (field: Field, a: FieldVector, b: FieldVector) => FieldVector;
  readonly one: (field: Field, a: bigint, b: bigint) => bigint;
}

const OPERATIONS: Record<string, Operation> = {
  Multiply: { many: (field, a, b) => field.mulMany(a, b), one: (field, a, b) => field.mul(a, b) },
  Add: { many: (field, a, b) => field.addMany(a, b), one: (field, a, b) => field.add(a, b) },
  'Invert, in a batch': { many: (field, a) => field.invMany(a), one: (field, a) => field.inv(a) },
};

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
  return { kind: 'time', row: field.kernels.batch === 'simd' ? 'SIMD' : 'Scalar', column, prepare };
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
  return { kind: 'time', row: 'BigInt', column: 'Multiply', prepare: () => ({ run, check }) };
}

function cellsOf(text: string, place: number): TimedCell[] {
  const definition = parseField(text);
  const field = fieldOf(definition);
  const operands = [1, 2].map((seed) => seededValues(LENGTH, field.order, seed));
  const variants = field.kernels.batch === 'simd' ? [field.using('scalar'), field] : [field];
  const cells = Object.keys(OPERATIONS).flatMap((column) => variants.map((one) => vectorCell(one, column, operands)));
  if (definition.kind === 'prime') cells.push(bigintCell(definition.p, operands));
  return cells.map((cell) => ({ ...cell, row: `${place} ${cell.row}` }));
}

export interface FieldTime extends Estimate {
  /** Its place among the fields asked for. */
  readonly field: number;
  readonly operation: string;
  readonly way: string;
}

/** All in the same shuffled rounds, so that their times can be compared. */
export async function timeFields(texts: readonly string[]): Promise<{ length: number; times: FieldTime[] }> {
  const cells = texts.flatMap(cellsOf);
  const table = { id: 'fields', title: '', rows: [], columns: [], cells, compare: 'rows' } as const;
  const experiment = { id: 'typed', title: '', question: '', tables: [table], claims: [] };
  const run = await runExperiments([experiment], { quick: true, seconds: 1 + SECONDS_EACH * texts.length });
  const errors = errorsOf(experiment.id, run);
  if (errors.length > 0) throw new Error(errors[0]);
  const times = run.results.map(({ row, column, value, low, high }) => {
    const [field, way] = row.split(' ');
    return { field: Number(field), way, operation: column, value, low, high };
  });
  return { length: LENGTH, times };
}
