// npm run test:machine. Constant time in the machine code that V8 makes: no secret may change a path or an address.
import { execFile, execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs, promisify } from 'node:util';
import { inParallel } from '../../tools/in-parallel.js';
import { buildCode } from '../../tools/package/code.js';
import { ROOT } from '../../tools/root.js';
import { emulatedNode, machines } from '../../tools/runtimes.js';
import { EACH_FAMILY, THE_REST } from './calls.js';

const TIERS = { liftoff: '--liftoff-only', turbofan: '--no-liftoff' };
const CURVES = [...EACH_FAMILY, ...THE_REST];

// One thread, and JavaScript in the interpreter alone, so that every call finds the stack at the same depth.
const STEADY = ['--predictable', '--no-opt', '--no-sparkplug', '--no-maglev', '--expose-gc', '--no-compact'];

function readArguments() {
  const names = { machines, tiers: Object.keys(TIERS), curves: CURVES };
  try {
    const { values, positionals } = parseArgs({ options: { all: { type: 'boolean' } }, allowPositionals: true });
    const unknown = positionals.find((word) => !Object.values(names).flat().includes(word));
    if (unknown) throw new Error(`Unknown name "${unknown}". Choose from ${Object.values(names).flat().join(', ')}.`);
    const chosen = (known, otherwise = known) =>
      known.some((name) => positionals.includes(name)) ? known.filter((name) => positionals.includes(name)) : otherwise;
    return {
      jobs: chosen(machines).flatMap((machine) => chosen(names.tiers).map((tier) => ({ machine, tier }))),
      curves: chosen(CURVES, values.all ? CURVES : EACH_FAMILY),
    };
  } catch (error) {
    console.error(`${error.message}\nUsage: npm run test:machine -- [MACHINE|TIER|CURVE ...] [--all]`);
    return process.exit(2);
  }
}

function buildTracer(work) {
  const [emulator] = emulatedNode('x64');
  const [major] = execFileSync(emulator, ['--version'], { encoding: 'utf8' }).match(/(?<=version )\d+/);
  const [source, plugin] = [join(import.meta.dirname, 'tracer.c'), join(work, 'tracer.so')];
  execFileSync('cc', ['-O2', '-shared', '-fPIC', `-DPLUGIN_VERSION=${major < 9 ? 1 : 2}`, '-o', plugin, source]);
  return plugin;
}

/** By call, a trace for each secret. */
async function tracesOn({ machine, tier }, plugin, words) {
  const [program, ...node] = emulatedNode(machine, ['-plugin', plugin]);
  const flags = [...STEADY, TIERS[tier], '--perf-basic-prof', '--logfile=/dev/null', '--no-logfile-per-isolate'];
  const running = promisify(execFile)(program, [...node, ...flags, join(import.meta.dirname, 'guest.js'), ...words]);
  const map = `/tmp/perf-${running.child.pid}.map`;
  try {
    const traces = new Map();
    for (const line of (await running).stdout.split('\n')) {
      // A system call without arguments can find the mark still in its register, and adds an empty trace to the line.
      const [blocks, path, addresses, ...rest] = line.split('\t');
      const call = rest.at(-1);
      if (call) traces.set(call, [...(traces.get(call) ?? []), { blocks: Number(blocks), path, addresses }]);
    }
    const tiers = new Set(readFileSync(map, 'utf8').match(/(?<=-)(liftoff|turbofan)$/gm));
    if (tiers.size !== 1 || !tiers.has(tier)) throw new Error(`Asked for ${tier}, ${machine} used ${[...tiers]}.`);
    return traces;
  } finally {
    rmSync(map, { force: true });
  }
}

const differ = (traces, part) => new Set(traces.map((trace) => trace[part])).size > 1;

function faultsIn(traces) {
  return [...traces].flatMap(([call, each]) => {
    const blocks = each.map((trace) => trace.blocks);
    if (blocks.includes(0)) return `${call}: no WebAssembly was seen to run`;
    const leak = ['path', 'addresses'].find((part) => differ(each, part));
    if (call.startsWith('control ')) return call === `control ${leak}` ? [] : `${call}: the known leak was not seen`;
    return leak ? `${call}: the secret changes the ${leak}; blocks run: ${blocks.join(', ')}` : [];
  });
}

const { jobs, curves } = readArguments();
const work = mkdtempSync(join(tmpdir(), 'fieldcurve-'));
process.once('exit', () => rmSync(work, { recursive: true }));
const plugin = buildTracer(work);
await buildCode(ROOT);

await inParallel(jobs, async (job) => {
  const began = performance.now();
  const traces = await tracesOn(job, plugin, [ROOT, ...curves]);
  const faults = faultsIn(traces);
  const seconds = Math.round((performance.now() - began) / 1000);
  const heading = `${job.machine}, ${job.tier}: ${traces.size} calls traced in ${seconds} s, ${faults.length} at fault`;
  console.log([heading, ...faults].join('\n  '));
  if (faults.length > 0) process.exitCode = 1;
});
