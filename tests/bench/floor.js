// npm run bench:floor. One field multiplication against the time that its multiplying instructions alone would take.
import { experimentText } from '../../bench/command/report.js';
import { BINARY_FIELDS, EXTENSION_FIELDS, PRIME_FIELDS } from '../../bench/experiments/simd/fields.js';
import { fieldWorkload, ratio, requireAnswer, table, timed } from '../../bench/experiments/workloads/index.js';
import { outlineOf } from '../../bench/results/layout.js';
import { runExperiments } from '../../bench/runner.js';
import { VARIANTS, buildModule } from '../../wasm/build/compile.js';

const CHAINS = 8;
const spec = {
  name: 'multiplier',
  sources: ['../tests/bench/multiplier.c'],
  defines: { STACK_BYTES: 1024 },
  simd: true,
};
const { exports } = new WebAssembly.Instance(new WebAssembly.Module(await buildModule(spec, VARIANTS.shipped)));

/** With what each loop gives for an operand of 3 and two passes. */
const MULTIPLY = { loop: exports.loop_multiply, answer: 36 * 9 };
const SWIZZLE = { loop: exports.loop_swizzle, answer: 28 + 6 * CHAINS };

/** The counts are of the instructions that one call of fe_mul runs, read from its disassembly. */
const FIELDS = {
  'P-256': { field: PRIME_FIELDS['P-256'], backend: 'scalar', instruction: MULTIPLY, count: 81 },
  'GF(2^233)': { field: BINARY_FIELDS['GF(2^233)'], backend: 'simd', instruction: SWIZZLE, count: 120 },
  '(2^31−19)^6': { field: EXTENSION_FIELDS['(2^31−19)^6'], backend: 'scalar', instruction: MULTIPLY, count: 48 },
};

const layout = { rows: Object.keys(FIELDS), columns: ['Product', 'Floor', 'Ratio'], compare: 'columns' };
const floor = table({ id: 'floor', title: 'One product', ...layout }, (row, column) => {
  const { field, backend, instruction, count } = FIELDS[row];
  if (column === 'Ratio') return ratio(['floor', row, 'Product'], ['floor', row, 'Floor']);
  if (column === 'Product') return timed(() => fieldWorkload(field[backend], field.definition, 'mul'));
  return timed(() => ({
    operations: CHAINS / count,
    run: (passes) => void instruction.loop(3, passes),
    check: () => requireAnswer('the bare instruction', instruction.loop(3, 2) === instruction.answer),
  }));
});

const question = 'How far is each family from the speed of its multiplying instructions?';
const experiment = { id: 'floor', title: 'The floor', question, tables: [floor], claims: [] };
console.log(experimentText(outlineOf(experiment), await runExperiments([experiment])));
