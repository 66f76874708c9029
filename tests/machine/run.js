// npm run test:machine. Constant time in the machine code that V8 makes: no secret may change a path or an address.
import { execFile, execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs, promisify } from 'node:util';
import { buildSync } from 'esbuild';
import { chromium } from 'playwright-core';
import { inParallel } from '../../tools/in-parallel.js';
import { chromiumOptions } from '../../tools/browser/programs.js';
import { emulatedNode, machines } from '../../tools/runtimes.js';
import { EACH_FAMILY, THE_REST } from './calls.js';

const TIERS = { liftoff: '--liftoff-only', turbofan: '--no-liftoff' };
const CURVES = [...EACH_FAMILY, ...THE_REST];

// One thread, and JavaScript in the interpreter alone, so that every call finds the stack at the same depth. A getter
// runs deeper until its caller has an inline cache, so the first call must make those.
const STEADY = [
  ...['--predictable', '--no-opt', '--no-sparkplug', '--no-maglev', '--no-lazy-feedback-allocation'],
  ...['--expose-gc', '--no-compact'],
];

function readArguments() {
  const names = { machines: ['chromium', ...machines], tiers: Object.keys(TIERS), curves: CURVES };
  try {
    const { values, positionals } = parseArgs({ options: { all: { type: 'boolean' } }, allowPositionals: true });
    const unknown = positionals.find((word) => !Object.values(names).flat().includes(word));
    if (unknown) throw new Error(`Unknown name "${unknown}". Choose from ${Object.values(names).flat().join(', ')}.`);
    const chosen = (known, otherwise = known) =>
      known.some((name) => positionals.includes(name)) ? known.filter((name) => positionals.includes(name)) : otherwise;
    return {
      machines: chosen(names.machines),
      tiers: chosen(names.tiers),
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
}

const GUEST = buildSync({
  entryPoints: [join(import.meta.dirname, 'guest.js')],
  bundle: true,
  write: false,
  globalName: 'guest',
}).outputFiles[0].text;

const guestScript = (curves, kernels) =>
  `${GUEST}\nglobalThis.labels = guest.traceAll(${JSON.stringify({ curves, kernels })});`;

async function inNode(machine, plugin, flags, curves) {
  const [program, ...node] = emulatedNode(machine, ['-plugin', plugin]);
  const running = promisify(execFile)(program, [...node, ...flags, '-']);
  running.child.stdin.end(`${guestScript(curves, ['scalar', 'simd', 'fma'])}\nconsole.log(JSON.stringify(labels));`);
  // V8 logs a few lines of its own.
  return JSON.parse((await running).stdout.match(/^\[.*/m)[0]);
}

const OTHER_RENDERERS =
  'SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI';

/** No Node has wide arithmetic yet. Only the page's renderer is emulated, and its address space costs QEMU 9 GB. */
async function inChromium(plugin, flags, curves) {
  const browser = await chromium.launch({
    ...chromiumOptions,
    args: [
      ...chromiumOptions.args,
      ...['--no-zygote', '--disable-hang-monitor', `--disable-features=${OTHER_RENDERERS}`],
      `--renderer-cmd-prefix=qemu-x86_64 -cpu max -plugin ${plugin}`,
      `--js-flags=${[...flags, '--wasm-wide-arithmetic'].join(' ')}`,
    ],
  });
  try {
    const labels = await (await browser.newPage()).evaluate(guestScript(curves, ['wide']));
    if (!labels.some((label) => label.includes(' wide '))) throw new Error('Chromium did not run the wide kernel.');
    return labels;
  } finally {
    await browser.close();
  }
}

/** By call, a trace for each secret. */
async function tracesOn(machine, tier, work, curves) {
  const output = join(work, `${machine}-${tier}`);
  const plugin = `${join(work, 'tracer.so')},out=${output}`;
  const flags = [...STEADY, TIERS[tier], '--perf-basic-prof', '--logfile=/dev/null', '--no-logfile-per-isolate'];
  const labels = await (machine === 'chromium'
    ? inChromium(plugin, flags, curves)
    : inNode(machine, plugin, flags, curves));
  const lines = readFileSync(output, 'utf8').trimEnd().split('\n');
  if (lines.length !== labels.length)
    throw new Error(`${machine} made ${labels.length} marks, and ${lines.length} were seen.`);
  const traces = new Map();
  labels.forEach((call, i) => {
    const [blocks, path, addresses, tiers] = lines[i].split(' ');
    if (tiers !== tier) throw new Error(`Asked for ${tier}, ${machine} used ${tiers}.`);
    if (call) traces.set(call, [...(traces.get(call) ?? []), { blocks: Number(blocks), path, addresses }]);
  });
  return traces;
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

const asked = readArguments();
const work = mkdtempSync(join(tmpdir(), 'fieldcurve-'));
process.once('exit', () => rmSync(work, { recursive: true }));
buildTracer(work);

// A machine's tiers take turns, since two of Chromium may not fit in memory.
await inParallel(asked.machines, async (machine) => {
  for (const tier of asked.tiers) {
    const began = performance.now();
    const traces = await tracesOn(machine, tier, work, asked.curves);
    const faults = faultsIn(traces);
    const seconds = Math.round((performance.now() - began) / 1000);
    const heading = `${machine}, ${tier}: ${traces.size} calls traced in ${seconds} s, ${faults.length} at fault`;
    console.log([heading, ...faults].join('\n  '));
    if (faults.length > 0) process.exitCode = 1;
  }
});
