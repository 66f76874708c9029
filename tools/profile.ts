// npx tsx tools/profile.ts [CURVE …]. Where sign, verify and ECDH spend their time, by C function.
// It samples the same code built with its function names, so it needs the C toolchain.
import { Session } from 'node:inspector/promises';
import { namedCurve } from '../ts/curve/sec1.js';
import { isomorphismToMinusThree } from '../ts/curve/isomorphism.js';
import { getCurve, type Curve } from '../ts/index.js';
import { runsHere } from '../ts/runtime/features.js';
import { VARIANTS, buildModule } from './wasm/compile.js';
import { TUNED_CURVES } from './modules/index.js';
import type { Workload } from '../bench/experiment.js';
import { batchWorkload, callWorkload, fieldcurve } from '../bench/peers/workloads.js';

const SHOWN = 14;

async function withFunctionNames({ name, oid, status, field, params }: Curve): Promise<Curve> {
  const modules = TUNED_CURVES.get(name);
  if (!modules) throw new Error(`${name} has no modules of its own to profile.`);
  const kernels = await Promise.all(
    modules
      .filter(({ requires, relaxed }) => runsHere(relaxed ? 'relaxed' : requires))
      .map(async (spec) => {
        const wasm = new WebAssembly.Module(await buildModule(spec, VARIANTS.named));
        return { requires: spec.requires, relaxed: spec.relaxed, only: spec.only, wasm };
      }),
  );
  const isomorphism = isomorphismToMinusThree(field, params.a);
  const description = { name, oid, status, params, isomorphism, definition: field.definition };
  return namedCurve(description, kernels);
}

/** Microseconds for one operation. */
async function runFor(workload: Workload, milliseconds: number): Promise<number> {
  const began = performance.now();
  let passes = 0;
  for (; performance.now() - began < milliseconds; passes += 4) await workload.run(4);
  return (1000 * (performance.now() - began)) / passes / (workload.operations ?? 1);
}

const session = new Session();
session.connect();
await session.post('Profiler.enable');
await session.post('Profiler.setSamplingInterval', { interval: 250 });

async function report(title: string, workload: Workload): Promise<void> {
  await workload.check();
  await runFor(workload, 300);
  const time = await runFor(workload, 300);
  await session.post('Profiler.start');
  await runFor(workload, 700);
  const { nodes } = (await session.post('Profiler.stop')).profile;
  const hits = new Map<string, number>();
  for (const { callFrame, hitCount = 0 } of nodes) {
    const name = callFrame.url.startsWith('wasm') ? callFrame.functionName.replace('$', '') : 'JavaScript';
    // The profiler's own start and stop.
    if (!/^(post|dispatch)$/.test(callFrame.functionName)) hits.set(name, (hits.get(name) ?? 0) + hitCount);
  }
  const total = [...hits.values()].reduce((sum, count) => sum + count, 0);
  const shares = [...hits].sort(([, a], [, b]) => b - a).slice(0, SHOWN);
  const words = shares.map(([name, count]) => `${name} ${Math.round((100 * count) / total)}%`);
  console.log(`${title}, ${time.toFixed(1)} µs: ${words.join(', ')}`);
}

for (const name of process.argv.length > 2 ? process.argv.slice(2) : ['P-256', 'B-233', 'smartOef186']) {
  const curve = await withFunctionNames(getCurve(name));
  for (const operation of ['sign', 'verify', 'ecdh'] as const) {
    await report(`${name} ${operation}`, await callWorkload(fieldcurve, curve, operation));
  }
  await report(`${name} verifyMany`, batchWorkload(curve, curve, 256));
}
