// npx tsx tools/floor/main.ts. One field multiplication against the time that its multiplying instructions alone would take.
import { experimentText } from '../../bench/command/report.js';
import { BINARY_FIELDS, EXTENSION_FIELDS, PRIME_FIELDS, type Pairing } from '../../bench/experiments/simd/fields.js';
import { CURVES } from '../../bench/experiments/today/entrants.js';
import type { FieldModel } from '../../bench/experiments/workloads/field-model.js';
import { fieldWorkload, namesOf, ratio, requireAnswer, table, timed } from '../../bench/experiments/workloads/index.js';
import { known } from '../../bench/known.js';
import { outlineOf } from '../../bench/results/layout.js';
import { runExperiments } from '../../bench/runner.js';
import type { FieldDefinition } from '../../ts/field/definition.js';
import type { Kernel } from '../../ts/field/kernel.js';
import { runsHere, type KernelName } from '../../ts/runtime/features.js';
import type { AnyCalls } from '../../ts/runtime/instance.js';
import { VARIANTS, buildModule } from '../wasm/compile.js';

const CHAINS = 8;

/** A loop over one instruction, and what it gives for an operand of 3 and two passes. */
async function bare(file: string, requires: KernelName, loop: string, answer: number) {
  const spec = { name: file, sources: [`../tools/floor/${file}.c`], defines: { STACK_BYTES: 1024 }, requires };
  return { bytes: new Uint8Array(await buildModule(spec, VARIANTS.shipped)), requires, loop, answer };
}

const MULTIPLY = await bare('multiplier', 'simd', 'loop_multiply', 36 * 9);
const SWIZZLE = await bare('multiplier', 'simd', 'loop_swizzle', 28 + 6 * CHAINS);
const WIDE = await bare('newer_multipliers', 'wide', 'loop_newer', 36 * 9);
const FUSED = await bare('newer_multipliers', 'fma', 'loop_newer', 36 + 18 * CHAINS);

interface Field {
  readonly kernel: Kernel;
  readonly definition: FieldDefinition;
  readonly model?: FieldModel;
}

const paired = (pairing: Pairing, requires: 'scalar' | 'simd'): Field => ({ ...pairing, kernel: pairing[requires] });

function quadratic(name: 'FourQ' | 'GLS254', kind: KernelName): Field {
  const { kernels, reference, model } = CURVES[name];
  return {
    kernel: known(kernels.find(({ requires, relaxed }) => requires === kind && (!relaxed || runsHere('relaxed')))),
    definition: reference().definition,
    model,
  };
}

/** The counts are of the instructions that one call of fe_mul runs, read from its disassembly. */
const FIELDS = {
  'P-256': [paired(PRIME_FIELDS['P-256'], 'scalar'), MULTIPLY, 81],
  'GF(2^233)': [paired(BINARY_FIELDS['GF(2^233)'], 'simd'), SWIZZLE, 120],
  '(2^31−19)^6': [paired(EXTENSION_FIELDS['(2^31−19)^6'], 'scalar'), MULTIPLY, 48],
  '(2^127−1)^2, scalar': [quadratic('FourQ', 'scalar'), MULTIPLY, 75],
  '(2^127−1)^2, wide': [quadratic('FourQ', 'wide'), WIDE, 12],
  '(2^127−1)^2, fma': [quadratic('FourQ', 'fma'), FUSED, 42],
  'GF(2^254), scalar': [quadratic('GLS254', 'scalar'), MULTIPLY, 324],
  'GF(2^254), simd': [quadratic('GLS254', 'simd'), SWIZZLE, 102],
} as const;

const layout = { rows: namesOf(FIELDS), columns: ['Product', 'Floor', 'Ratio'], compare: 'columns' } as const;
const floor = table({ id: 'floor', title: 'One product', ...layout }, (row, column) => {
  const [{ kernel, definition, model }, { bytes, requires, loop, answer }, count] = FIELDS[row];
  if (column === 'Ratio') return ratio(['floor', row, 'Product'], ['floor', row, 'Floor']);
  if (column === 'Product') return timed(() => fieldWorkload(kernel, definition, 'mul', { model }), requires);
  return timed(() => {
    const passes = (new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports as AnyCalls)[loop];
    return {
      operations: CHAINS / count,
      run: (times) => void passes(3, times),
      check: () => requireAnswer('the bare instruction', passes(3, 2) === answer),
    };
  }, requires);
});

const question = 'How far is each family from the speed of its multiplying instructions?';
const experiment = { id: 'floor', title: 'The floor', question, tables: [floor], claims: [] };
console.log(experimentText(outlineOf(experiment), await runExperiments([experiment])));
