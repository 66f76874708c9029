// tsx tests/checked/run.js checked|sanitized [TEST FILTER …]
// Rebuilds modules in that variant, and runs tests with them in place of the shipped ones.
import { execFileSync, spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { startVitest } from 'vitest/node';
import { runtimePath } from '../../bench/tools/runtimes.js';
import { runsHere } from '../../ts/runtime/features.js';
import { buildModule } from '../../wasm/build/compile.js';
import { inlineModule, writeIfChanged } from '../../wasm/build/output.js';
import { variantFolder } from '../support/builds.js';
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
const queue = modules();
const names = queue.map((spec) => spec.name);

async function build() {
  for (let spec = queue.shift(); spec; spec = queue.shift()) {
    const bytes = await buildModule(spec, variant);
    writeIfChanged(join(folder, `${spec.name}.wasm`), bytes);
    writeIfChanged(join(folder, `${spec.name}.js`), inlineModule(bytes));
  }
}

console.log(`Building ${names.length} ${name} modules: ${names.join(' ')}`);
rmSync(folder, { recursive: true, force: true });
await Promise.all(Array.from({ length: availableParallelism() }, build));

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
    maxWorkers: availableParallelism(),
    testTimeout: 300_000,
    server: { deps: { external: [/wasm\/inline\//, /under-test\//] } },
  },
  { resolve: { alias: names.map((each) => ({ find: `#wasm/${each}`, replacement: join(folder, `${each}.js`) })) } },
);
