// npm run test:kernels. Every kernel on an engine that really runs it, in both of that engine's compilers.
import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { inParallel } from '../../tools/in-parallel.js';
import { buildCode } from '../../tools/package/code.js';
import { ROOT } from '../../tools/root.js';
import { emulatedNode, runtimePath } from '../../tools/runtimes.js';
import { constantWords } from '../../ts/field/kernel.js';
import { MODULES } from '../../tools/modules/index.js';
import { WRITERS } from '../kernels/limbs.js';
import { subjectsOf } from '../kernels/subjects.js';
import { moduleBytes } from '../support/builds.js';
import { draws } from '../support/draws.js';
import { naiveField } from '../support/naive.js';

const SEEDED_SOURCE = './tests/support/seeded-source.js';

const IN_EACH_TIER = ['tests/engines/', 'tests/kernels/', 'tests/schemes/', 'tests/conformance/stored'];
const ONCE = [
  'tests/timing/trace.test',
  'tests/timing/wipe',
  'tests/timing/floats',
  'tests/api/sums',
  'tests/api/vectors',
  'tests/conformance/published',
  'tests/exhaustive/last-window',
  'tests/exhaustive/batches',
  'tests/lab/today',
  ...['race-cells', 'smart-cells', 'smart-curves', 'oef', 'sizes'].map((name) => `tests/experiments/${name}`),
];

// Bun's node:crypto lacks most of the curves that the differential test compares. Node 26 has the newest WebCrypto.
const IN_NODE_ONLY = [
  'tests/conformance/differential',
  'tests/compat/',
  'tests/api/',
  'tests/exhaustive/multiplication',
  'tests/exhaustive/textbook',
];

const onNode26 = (flag, files) => ({
  title: `Node 26 ${flag}`,
  kernels: ['fma', 'simd'],
  command: [
    runtimePath('node26'),
    'node_modules/vitest/vitest.mjs',
    'run',
    '--maxWorkers=1',
    `--execArgv=${flag}`,
    ...files,
  ],
});

const onBun = (option, value, files) => ({
  title: `Bun ${option}=${value}`,
  kernels: ['wide'],
  env: { [`BUN_JSC_${option}`]: value, BUN_JSC_useWasmIPInt: '0' },
  command: [
    runtimePath('bun'),
    'test',
    '--isolate=modules',
    '--timeout=120000',
    `--preload=${SEEDED_SOURCE}`,
    ...files,
  ],
});

/** For guest.js, which cannot load the model. */
function writeCases() {
  const cases = MODULES.filter(({ name, requires }) => requires === 'fma' && !name.startsWith('lab-'))
    .flatMap(subjectsOf)
    .filter(({ order }) => order > 2n ** 64n)
    .map((subject) => {
      const [bytes, model] = [Buffer.alloc(512), naiveField(subject.definition)];
      const memory = { view: new DataView(bytes.buffer), instance: { bytes, elementBytes: 0 } };
      const { write } = WRITERS[subject.spec.defines.FIELD_REPRESENTATION](memory, subject, draws(subject.title));
      const products = Array.from({ length: 40 }, () => {
        const [[x], [y]] = [write(0, 'difference'), write(256, 'sum')];
        return { operands: bytes.toString('base64'), answers: [model.sqr(x), model.mul(x, y)].map(String) };
      });
      const wasm = moduleBytes(subject.spec.name).toString('base64');
      return {
        wasm,
        needsFusing: subject.definition.kind === 'prime',
        context: subject.constants && constantWords(subject.constants),
        products,
      };
    });
  mkdirSync(join(ROOT, '.cache'), { recursive: true });
  writeFileSync(join(ROOT, '.cache/float-cases.json'), JSON.stringify(cases));
  return '.cache/float-cases.json';
}

await buildCode(ROOT);
const guest = [join(import.meta.dirname, 'guest.js'), ROOT, writeCases()];
const jobs = [
  onNode26('--no-liftoff', [...IN_EACH_TIER, ...ONCE, ...IN_NODE_ONLY]),
  onBun('thresholdForOMGOptimizeAfterWarmUp', '1', [...IN_EACH_TIER, ...ONCE]),
  onNode26('--liftoff-only', IN_EACH_TIER),
  onBun('useOMGJIT', '0', IN_EACH_TIER),
  ...['--no-liftoff', '--liftoff-only'].flatMap((flag) => [
    { title: `ARM64 ${flag}`, command: [...emulatedNode('arm64'), flag, ...guest, 'fma'] },
    {
      title: `x64 without FMA ${flag}`,
      command: [...emulatedNode('x64', ['-cpu', 'max,-fma']), flag, ...guest, 'simd'],
    },
  ]),
];

// `npm test` has the scalar kernels, and the SIMD ones without the relaxed swizzle.
const unexercised = new Set(MODULES.map(({ requires }) => requires).filter((kernel) => kernel !== 'scalar'));

await inParallel(jobs, async (job) => {
  const { title, kernels = [] } = job;
  const [program, ...words] = job.command;
  const env = { ...process.env, ...job.env, NO_COLOR: '1', FIELDCURVE_KERNELS: kernels.join() };
  const began = performance.now();
  try {
    const { stdout, stderr } = await promisify(execFile)(program, words, { cwd: ROOT, env, maxBuffer: 2 ** 28 });
    const [summary] = /\d+ (pass|fields).*(?![^]*\d+ (pass|fields))/.exec(stdout + stderr);
    console.log(`${title}, ${Math.round((performance.now() - began) / 1000)} s: ${summary}`);
    for (const kernel of kernels) unexercised.delete(kernel);
  } catch (error) {
    console.error(
      `${title} failed:\n${`${error.stdout ?? error}${error.stderr ?? ''}`.replace(/^\(pass\).*\n/gm, '').slice(-6000)}`,
    );
    process.exitCode = 1;
  }
});
if (unexercised.size > 0) throw new Error(`No engine passed with these kernels: ${[...unexercised].join(', ')}.`);
