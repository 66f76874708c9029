// tsx tests/checked/run.js checked|sanitized [TEST FILTER …]
// Rebuilds modules in that variant, and runs tests with them in place of the shipped ones.
import { execFileSync, spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { startVitest } from 'vitest/node';
import { runtimePath } from '../../tools/runtimes.js';
import { runsHere } from '../../ts/runtime/features.js';
import { inParallel } from '../../tools/in-parallel.js';
import { MODULES } from '../../tools/modules/index.js';
import { buildModule } from '../../tools/wasm/compile.js';
import { frameOf, readFrame, writeFrame } from '../../tools/wasm/frames.js';
import { writeIfChanged } from '../../tools/wasm/output.js';
import { variantFolder } from '../support/builds.js';
import { countedCells } from './cells.js';
import { CHECKS } from './variants.js';

// Node 26 runs every kernel but the wide one.
if (!runsHere('fma')) {
  if (process.execPath === runtimePath('node26')) throw new Error('This processor has no fused multiply-add.');
  const again = spawnSync(runtimePath('node26'), ['--import', 'tsx', ...process.argv.slice(1)], { stdio: 'inherit' });
  process.exit(again.status ?? 1);
}

const [name, ...filters] = process.argv.slice(2);
if (!Object.hasOwn(CHECKS, name)) throw new Error(`Name a variant: ${Object.keys(CHECKS).join(' or ')}.`);
const { variant, modules, tests } = CHECKS[name];
const folder = variantFolder(name);
const specs = modules();

console.log(`Building ${specs.length} ${name} modules: ${specs.map((spec) => spec.name).join(' ')}`);
const rebuilt = new Map(await inParallel(specs, async (spec) => [spec.name, await buildModule(spec, variant)]));
rmSync(folder, { recursive: true, force: true });
for (const [module, bytes] of rebuilt) writeIfChanged(join(folder, `${module}.wasm`), bytes);

// The library gets copies of its frames with the rebuilt modules in them.
const frames = new Set(MODULES.filter((spec) => rebuilt.has(spec.name)).map((spec) => frameOf(spec.name)));
const alias = [...frames].map((frame) => {
  const mixed = [...readFrame(frame)].map(([module, shipped]) => [module, rebuilt.get(module) ?? shipped]);
  const replacement = join(folder, `${frame}.js`);
  writeFrame(replacement, new Map(mixed));
  return { find: new RegExp(`^.*/wasm/built/${frame}\\.js$`), replacement };
});

execFileSync(runtimePath('bun'), ['test', '--only-failures', 'tests/kernels/'], {
  env: { ...process.env, FIELDCURVE_VARIANT: name, FIELDCURVE_KERNELS: 'wide' },
  stdio: 'inherit',
});

await startVitest(
  'test',
  filters,
  {
    run: true,
    config: false,
    include: tests,
    env: { FIELDCURVE_VARIANT: name },
    provide: { shippedCounts: Object.fromEntries(countedCells.map(({ key, cell }) => [key, cell.count()])) },
    maxWorkers: availableParallelism(),
    testTimeout: 300_000,
    server: { deps: { external: [/wasm\/built\//, /under-test\//] } },
  },
  { resolve: { alias } },
);
