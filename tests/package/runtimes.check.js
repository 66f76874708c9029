// The installed tarball signs and verifies outside browsers, with no configuration.
import { build } from 'esbuild';
import { Miniflare } from 'miniflare';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { commonJsProgram, esmProgram, expectRightReport, p256Program, project, scratch, write } from './project.js';
import { run, tool } from './run.js';

const node = (...args) => run(project, process.execPath, ...args);
const esm = write('print.js', esmProgram('console.log(report());'));
const commonJs = write('print.cjs', commonJsProgram('console.log(report());'));

describe('Node', () => {
  it('by import', async () => expectRightReport(await node(esm)));

  it('by require', async () => expectRightReport(await node(commonJs)));

  it('where require cannot load ES modules', async () => {
    for (const program of [esm, commonJs]) expectRightReport(await node('--no-experimental-require-module', program));
  });

  it('in a worker thread', async () => {
    write('thread.js', esmProgram("(await import('node:worker_threads')).parentPort.postMessage(report());"));
    expectRightReport(await node('-e', "new worker_threads.Worker('./thread.js').on('message', console.log)"));
  });

  it('gives import and require the same objects', async () => {
    const program = `import('fieldcurve').then((imported) => {
      const required = require('fieldcurve');
      console.log(imported.p256 === required.p256, imported.FieldcurveError === required.FieldcurveError);
    })`;
    expect(await node(write('both.cjs', program))).toBe('true true\n');
  });

  it('reads only the modules that it uses', async () => {
    const spy = `const fs = require('node:fs'), { readFileSync } = fs;
      fs.readFileSync = (path, ...rest) => (/wasm$/.test(path) && console.log(path), readFileSync(path, ...rest));`;
    const program = write('lazy.js', p256Program('fieldcurve', 'attempt();'));
    const read = (await node('--require', write('spy.cjs', spy), program)).trim().split('\n');
    // One kernel for secrets, and at most one other for public work.
    expect(read.map((path) => basename(path)).join(' ')).toMatch(/^(secp256r1(-simd|-wide|-fma)?\.wasm ?){1,2}$/);
  });

  it('says what is missing when there is no WebAssembly', async () => {
    const program = write('jitless.js', p256Program('fieldcurve', 'console.log(attempt());'));
    expect(await node('--jitless', program)).toMatch(/^NO_WEBASSEMBLY: .*WebAssembly/);
  });

  it.each([
    ['import', esm],
    ['require', commonJs],
  ])('bundled by esbuild from %s, away from node_modules', async (name, entry) => {
    const outfile = join(scratch, `bundled-${name}.cjs`);
    await build({ entryPoints: [entry], outfile, bundle: true, platform: 'node', logLevel: 'error' });
    expectRightReport(await node(outfile));
  });
});

it.each(['node', 'jsdom'])('Jest, in its %s environment', async (environment) => {
  const output = join(scratch, `jest-${environment}.json`);
  const ending = `test('journey', () => require('node:fs').writeFileSync(${JSON.stringify(output)}, report()));`;
  const name = `${environment}.test.cjs`;
  write(name, commonJsProgram(ending));
  await run(project, tool('jest'), `--env=${environment}`, '--no-watchman', `--cacheDirectory=${scratch}/jest`, name);
  expectRightReport(readFileSync(output, 'utf8'));
});

describe('Bun', () => {
  const bun = (...args) => run(project, tool('bun'), ...args);

  it('by import and by require', async () => {
    for (const program of [esm, commonJs]) expectRightReport(await bun('--no-install', program));
  });

  // For Node, Bun resolves exactly as Node does, so no export condition can tell the two apart.
  it.each(['--target=browser', '--target=node --conditions=module'])('as a bundler, with %s', async (flags) => {
    const outfile = join(scratch, 'bundled-by-bun.mjs');
    await bun('build', esm, ...flags.split(' '), `--outfile=${outfile}`);
    expectRightReport(await node(outfile));
  });
});

it('Deno, with no permissions', async () => {
  expectRightReport(await run(project, tool('deno'), 'run', '--no-prompt', '--cached-only', '--no-lock', esm));
});

describe('Cloudflare Workers', () => {
  /** Bundles as Wrangler does, with each .wasm file left as a module of its own, and fetches once. */
  async function fetchFromWorker(name, program) {
    const wasmModules = {
      name: 'wasm',
      setup: (bundler) =>
        bundler.onResolve({ filter: /\.wasm$/ }, ({ path }) => ({ path: `./${basename(path)}`, external: true })),
    };
    const { outputFiles, metafile } = await build({
      entryPoints: [write(name, program)],
      bundle: true,
      format: 'esm',
      conditions: ['workerd', 'worker', 'browser'],
      plugins: [wasmModules],
      write: false,
      metafile: true,
    });
    const files = [...new Set(Object.values(metafile.outputs)[0].imports.map(({ path }) => basename(path)))];
    const modulesRoot = join(project, 'node_modules/fieldcurve/dist/wasm');
    const worker = new Miniflare({
      cf: false,
      host: '127.0.0.1',
      compatibilityDate: '2026-04-01',
      modulesRoot,
      modules: [
        { type: 'ESModule', path: join(modulesRoot, name), contents: outputFiles[0].text },
        ...files.map((file) => ({ type: 'CompiledWasm', path: join(modulesRoot, file) })),
      ],
    });
    try {
      return { text: await (await worker.dispatchFetch(await worker.ready)).text(), files };
    } finally {
      await worker.dispose();
    }
  }

  it('runs every entry', async () => {
    const { text } = await fetchFromWorker(
      'worker-all.js',
      esmProgram('export default { fetch: () => new Response(report()) };'),
    );
    expectRightReport(text);
  });

  it.each(['fieldcurve', 'fieldcurve/curves/p256'])('imports only the modules of p256 from %s', async (from) => {
    const program = p256Program(from, 'export default { fetch: () => new Response(attempt()) };');
    const { text, files } = await fetchFromWorker('worker-p256.js', program);
    expect(text).toBe('signed');
    expect(files.filter((file) => !file.startsWith('secp256r1'))).toEqual([]);
  });
});
