// The installed tarball under the tools that resolve a package in a way of their own.
import { nodeFileTrace } from '@vercel/nft';
import { EdgeRuntime } from 'edge-runtime';
import { build as esbuild } from 'esbuild';
import { Miniflare } from 'miniflare';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build as rolldown } from 'rolldown';
import { describe, expect, it } from 'vitest';
import { appOf } from './app.js';
import { commonJsProgram, edgeProgram, esmProgram, expectRightReport, p256Program, scratch } from './project.js';
import { run, tool } from './run.js';

const TOOLS = join(import.meta.dirname, 'node_modules');
const ENTRIES = ['fieldcurve', 'fieldcurve/curves/p256'];
const PRINT = 'console.log(report());';
const node = (...args) => run(scratch, process.execPath, ...args);

function appWith(name, files) {
  const { folder, write } = appOf(name.replace(/\W+/g, '-'));
  for (const [file, text] of Object.entries(files)) write(file, text);
  return folder;
}

describe('Metro, as React Native sets it up', () => {
  async function bundled(name, program) {
    const folder = appWith(name, {
      'index.js': program,
      'babel.config.js': `module.exports = { presets: [${JSON.stringify(join(TOOLS, '@react-native/babel-preset'))}] };`,
      'metro.config.js': `const tools = ${JSON.stringify(TOOLS)};
        const load = require('node:module').createRequire(tools);
        const { resolver, transformer } = load('@react-native/metro-config').getDefaultConfig(__dirname);
        module.exports = {
          resolver: { ...resolver, useWatchman: false, nodeModulesPaths: [tools] },
          transformer,
          watchFolders: [tools],
          cacheStores: [],
        };`,
    });
    await run(folder, tool('metro'), 'build', 'index.js', '--out=out.js', '--platform=ios', '--minify=false');
    return join(folder, 'out.js');
  }

  it('by import', async () => expectRightReport(await node(await bundled('metro-import', esmProgram(PRINT)))));

  it('by require, and with no WebAssembly it says so', async () => {
    const program = p256Program(ENTRIES[1], 'console.log(attempt());');
    const bundle = await bundled('metro-require', program.replace(/import (.*) from (.*);/, 'const $1 = require($2);'));
    expect(await node(bundle)).toBe('signed\n');
    expect(await node('--jitless', bundle)).toMatch(/^NO_WEBASSEMBLY: .*missing/);
  });
});

it.each([false, true])('Parcel, with packageExports: %s', async (packageExports) => {
  const manifest = {
    '@parcel/resolver-default': { packageExports },
    targets: { app: { context: 'browser', outputFormat: 'global', distDir: 'out' } },
  };
  const folder = appWith(`parcel-${packageExports}`, {
    'package.json': JSON.stringify(manifest),
    'package-lock.json': '{}',
    'index.js': esmProgram(PRINT),
  });
  symlinkSync(join(TOOLS, '@parcel'), join(folder, 'node_modules/@parcel'), 'junction');
  await run(folder, tool('parcel'), 'build', 'index.js', '--no-autoinstall', '--no-source-maps', '--no-optimize');
  expectRightReport(await node(join(folder, 'out/index.js')));
});

it('Vercel’s edge runtime, where bytes cannot be compiled', async () => {
  const ending = "addEventListener('fetch', (event) => event.respondWith(new Response(report())));";
  const folder = appWith('edge', { 'index.js': edgeProgram(ending) });
  // As Vercel's build does, each `.wasm?module` becomes a compiled module that the runtime hands in.
  const modules = {};
  const wasm = {
    name: 'wasm',
    setup(bundler) {
      bundler.onResolve({ filter: /\.wasm\?module$/ }, ({ path, resolveDir }) => {
        modules[path] = new WebAssembly.Module(readFileSync(join(resolveDir, path.replace('?module', ''))));
        return { path, namespace: 'wasm' };
      });
      bundler.onLoad({ filter: /./, namespace: 'wasm' }, ({ path }) => ({
        contents: `export default modules[${JSON.stringify(path)}];`,
      }));
    },
  };
  const { outputFiles } = await esbuild({
    entryPoints: [join(folder, 'index.js')],
    bundle: true,
    conditions: ['edge-light', 'browser', 'module'],
    plugins: [wasm],
    write: false,
  });
  const runtime = new EdgeRuntime({
    codeGeneration: { strings: false, wasm: false },
    extend: (context) => Object.assign(context, { modules }),
  });
  expect(() => runtime.evaluate('new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0))')).toThrow(
    /disallowed/,
  );
  runtime.evaluate(outputFiles[0].text);
  expectRightReport(await (await runtime.dispatchFetch('http://localhost/')).text());
});

it.each([
  ['index.mjs', esmProgram(PRINT)],
  ['index.cjs', commonJsProgram(PRINT)],
])('the files that @vercel/nft finds are enough for %s', async (entry, program) => {
  const base = appWith(`nft-${entry}`, { [entry]: program });
  const deployed = `${base}-deployed`;
  const { fileList } = await nodeFileTrace([join(base, entry)], { base });
  for (const file of fileList) {
    mkdirSync(dirname(join(deployed, file)), { recursive: true });
    cpSync(join(base, file), join(deployed, file));
  }
  expectRightReport(await node(join(deployed, entry)));
});

it('a bundle in which ** has become Math.pow, as under Babel', async () => {
  const program = `${esmProgram(PRINT)}
    const { kind, ...parameters } = main.oef160.field.definition;
    main.defineCurve({ ...main.oef160.params, field: main.extensionField(parameters) }).keygen();`;
  const entryPoints = [join(appWith('math-pow', { 'index.js': program }), 'index.js')];
  const outfile = join(scratch, 'math-pow.cjs');
  await esbuild({ entryPoints, outfile, bundle: true, supported: { 'exponent-operator': false } });
  expect(readFileSync(outfile, 'utf8')).toContain('Math.pow');
  expectRightReport(await node(outfile));
});

it('Rolldown for Node, which knows neither `module` nor `module-sync`', async () => {
  const input = join(appWith('rolldown', { 'index.js': esmProgram(PRINT) }), 'index.js');
  const file = join(scratch, 'bundled-by-rolldown.cjs');
  await rolldown({ input, platform: 'node', output: { file, format: 'cjs' } });
  expectRightReport(await node(file));
});

describe('Wrangler', () => {
  const compatibilityDate = '2024-09-01';

  /** Builds what would be uploaded, and fetches once from that in a local runtime. */
  async function deployed(name, program) {
    const settings = { name: 'app', main: 'index.js', compatibility_date: compatibilityDate, send_metrics: false };
    const folder = appWith(name, { 'index.js': program, 'wrangler.json': JSON.stringify(settings) });
    await run(folder, tool('wrangler'), 'deploy', '--dry-run', '--minify', '--outdir=out');
    const modulesRoot = join(folder, 'out');
    const files = readdirSync(modulesRoot).filter((file) => file.endsWith('.wasm'));
    const modules = [
      { type: 'ESModule', path: join(modulesRoot, 'index.js') },
      ...files.map((file) => ({ type: 'CompiledWasm', path: join(modulesRoot, file) })),
    ];
    const size = gzipSync(Buffer.concat(modules.map(({ path }) => readFileSync(path)))).length;
    const worker = new Miniflare({ cf: false, host: '127.0.0.1', compatibilityDate, modulesRoot, modules });
    try {
      return { text: await (await worker.dispatchFetch(await worker.ready)).text(), files, size };
    } finally {
      await worker.dispose();
    }
  }

  it('uploads only the modules of p256 from its own entry', async ({ annotate }) => {
    const program = p256Program(ENTRIES[1], 'export default { fetch: () => new Response(attempt()) };');
    const { text, files, size } = await deployed('wrangler-p256', program);
    await annotate(`${size} bytes`);
    expect(text).toBe('signed');
    expect(files.filter((file) => !basename(file).includes('-secp256r1'))).toEqual([]);
  });

  it('runs every entry', async () => {
    const program = edgeProgram('export default { fetch: () => new Response(report()) };');
    expectRightReport((await deployed('wrangler-all', program)).text);
  });

  it('runs the main entry, even when a handler is the first to import it', async ({ annotate }) => {
    const program = `export default { async fetch() {
      const { secp256k1: curve } = await import('fieldcurve');
      return new Response(curve.isValidPublicKey(curve.keygen().publicKey));
    } };`;
    const { text, size } = await deployed('wrangler-main', program);
    await annotate(`${size} bytes`);
    expect(text).toBe('true');
  });

  it('refuses the lab when it builds', async () => {
    const program = "import * as lab from 'fieldcurve/lab'; export default { fetch: () => Response.json(lab) };";
    await expect(deployed('wrangler-lab', program)).rejects.toThrow(/Could not resolve "fieldcurve\/lab"/);
  });
});
