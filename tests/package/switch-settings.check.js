// The hook on each way of loading noble, and the settings of the hook and the plugin.
import { build as esbuild } from 'esbuild';
import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build as viteBuild } from 'vite';
import { describe, expect, it, vi } from 'vitest';
import { ROOT } from '../../tools/root.js';
import { DIALECTS } from '../../ts/switch/served.js';
import { appOf } from './app.js';
import { run, runWith } from './run.js';
import { HOOKS, WATCH, reportIn } from './switch-ways.js';

const { folder, write, link } = appOf('settings');
for (const version of DIALECTS.keys()) link(`noble-${version}`);
for (const name of ['@scure', 'nostr-tools', 'ethers', 'viem', 'webpack', 'rollup']) link(name);
for (const name of ['vite', 'esbuild', 'tsx', '@types']) link(name, ROOT);

/** A program that logs which of its calls, given as text, enter WebAssembly. */
const programOf = (calls, setUp = '') => `${setUp}
  ${WATCH}
  const key = new Uint8Array(32).fill(7);
  (async () => {
    const fast = [];
    for (const call of [${calls.map((call) => `async () => ${call}`)}]) fast.push(await isFast(call));
    console.log(JSON.stringify(fast));
  })();`;

describe.each(Object.entries(HOOKS))('%s', (name, [program, ...flags]) => {
  const runHooked = (file, variables = {}, ...more) => runWith(variables, folder, program, ...more, ...flags, file);
  const fastIn = async (...args) => JSON.parse((await runHooked(...args)).stdout);

  it.each([
    ['require', 'require'],
    ['import', 'await import'],
  ])('every curve of every version, by %s', async (_, load) => {
    const calls = [...DIALECTS.keys()].flatMap((version) => {
      const of = (file) => `(${load}('noble-${version}/${file}${version < '2' ? '' : '.js'}'))`;
      const nist = (curve) => `${of(version < '2' ? curve : 'nist')}.${curve}`;
      const curves = [`${of('secp256k1')}.secp256k1`, ...['p256', 'p384', 'p521'].map(nist)];
      const schemes = [`${of('secp256k1')}.schnorr`, `${of('ed25519')}.ed25519`, `${of('ed25519')}.x25519`];
      return [
        ...curves.map((curve) => `${curve}.${version < '2' ? 'ProjectivePoint' : 'Point'}.BASE.multiply(77n)`),
        ...schemes.map((scheme) => `${scheme}.getPublicKey(key)`),
      ];
    });
    const { stdout, stderr } = await runHooked(write('versions.cjs', programOf(calls)), { FIELDCURVE_DEBUG: '1' });
    const fast = JSON.parse(stdout);
    expect(reportIn(stderr)).toEqual(
      [...DIALECTS.keys()].map((version) => expect.stringMatching(` ${version} .* is sped up`)),
    );
    expect(calls.filter((_, i) => !fast[i])).toEqual([]);
  });

  it('a required client, whether it is CommonJS or an ES module, with one line for a copy that is loaded both ways', async () => {
    const calls = [
      "require('nostr-tools/pure').getPublicKey(key)",
      "require('@scure/bip32').HDKey.fromMasterSeed(key).wipePrivateData().deriveChild(1)",
      "new (require('ethers').Wallet)('11'.repeat(32))",
      "new (await import('ethers')).Wallet('11'.repeat(32))",
    ];
    const file = write('required.cjs', programOf(calls));
    const { stdout, stderr } = await runHooked(file, { FIELDCURVE_DEBUG: '1' });
    expect(JSON.parse(stdout)).toEqual([true, true, true, true]);
    expect(reportIn(stderr).filter((line) => line.includes(' 1.2.0 '))).toHaveLength(1);
    expect((await runHooked(file)).stderr).toBe('');
  });

  const twoCurves = write(
    'two-curves.mjs',
    programOf(
      ['p256.sign(key, key)', 'p256.Point.BASE.multiply(77n)', 'p384.keygen()'],
      "import { p256, p384 } from 'noble-2.5.2/nist.js';",
    ),
  );

  it('FIELDCURVE_SKIP leaves a curve alone, and refuses a name that it does not know', async () => {
    expect(await fastIn(twoCurves)).toEqual([true, true, true]);
    const { stdout, stderr } = await runHooked(twoCurves, { FIELDCURVE_SKIP: 'p256, x25519', FIELDCURVE_DEBUG: '1' });
    expect(JSON.parse(stdout)).toEqual([false, false, true]);
    expect(stderr).toMatch(/is sped up, skipping p256, x25519\./);
    await expect(runHooked(twoCurves, { FIELDCURVE_SKIP: 'P-256' })).rejects.toThrow(
      /FIELDCURVE_SKIP must be one of .*'p256'/,
    );
  });

  // The rest need flags that only Node has.
  if (name === 'Bun') return;

  it('with no WebAssembly it is noble as before, and the report says so', async () => {
    const source =
      "import { p256 } from 'noble-2.5.2/nist.js'; const key = new Uint8Array(32).fill(7); console.log(p256.sign(key, key).join());";
    const file = write('jitless.mjs', source);
    const { stdout, stderr } = await runHooked(file, { FIELDCURVE_DEBUG: '1' }, '--jitless');
    expect(stdout).toBe(await run(folder, program, file));
    expect(reportIn(stderr)).toEqual([expect.stringMatching(/is not sped up: this engine has no WebAssembly\.$/)]);
  });

  it.each(['commonjs', 'module'])('beside tsx, in a project of the type %s', async (type) => {
    const imports = `import { Wallet } from 'ethers';
      import { p256 } from 'noble-2.5.2/nist.js';
      import * as nist from 'noble-2.0.1/nist.js';`;
    const calls = [
      "new Wallet('11'.repeat(32))",
      'p256.Point.BASE.multiply(77n)',
      'nist.p384.sign(key, new Uint8Array(48).fill(1))',
    ];
    write(`${type}/package.json`, JSON.stringify({ type }));
    const file = write(`${type}/index.ts`, programOf(calls, imports));
    expect(await fastIn(file, {}, '--import', 'tsx')).toEqual([true, true, true]);
    expect(await fastIn(file, {}, ...flags, '--import', 'tsx')).toEqual([true, true, true]);
  });

  it('in a worker thread, by --require, and twice over', async () => {
    const worker = write('worker.cjs', "new (require('node:worker_threads').Worker)('./two-curves.mjs');");
    expect(await fastIn(worker)).toEqual([true, true, true]);
    expect(JSON.parse(await run(folder, program, '--require', 'fieldcurve/register', twoCurves))).toEqual([
      true,
      true,
      true,
    ]);
    expect(await fastIn(twoCurves, {}, '--require', 'fieldcurve/register')).toEqual([true, true, true]);
  });
});

describe('the plugin', () => {
  const { noble } = createRequire(join(folder, 'index.js'))('fieldcurve/plugin');
  vi.spyOn(console, 'error').mockImplementation(() => {});

  const BUNDLERS = {
    async esbuild(input, isOn, options) {
      const plugins = isOn ? [noble.esbuild(options)] : [];
      const { outputFiles } = await esbuild({
        entryPoints: [input],
        bundle: true,
        minify: true,
        write: false,
        plugins,
      });
      return outputFiles[0].text;
    },
    async Vite(input, isOn, options) {
      const build = { write: false, rolldownOptions: { input } };
      const plugins = isOn ? [noble.vite(options)] : [];
      return (await viteBuild({ root: folder, configFile: false, logLevel: 'error', build, plugins })).output[0].code;
    },
  };
  const entryOf = (source) => join(folder, write('entry.mjs', source));
  // Zstandard's magic number, in base64.
  const framesIn = (code) => code.match(/KLUv\//g)?.length ?? 0;

  describe.each(Object.entries(BUNDLERS))('in %s', (_, bundle) => {
    it.for([
      ['p256', 'nist'],
      ['secp256k1', 'secp256k1'],
      ['schnorr', 'secp256k1'],
      ['ed25519', 'ed25519'],
      ['x25519', 'ed25519'],
      ['ristretto255', 'ed25519', 'ed25519'],
      ['p256_hasher', 'nist', 'p256'],
    ])('%s brings its own WebAssembly alone, and no key files', async ([name, file, curve = name], { annotate }) => {
      const input = entryOf(`import { ${name} } from 'noble-2.5.2/${file}.js'; console.log(${name});`);
      const [switched, skipped, original] = [
        await bundle(input, true),
        await bundle(input, true, { skip: [curve] }),
        await bundle(input),
      ];
      await annotate(`${name}: ${gzipSync(switched).length} bytes gzipped, and ${gzipSync(original).length} without`);
      expect([switched, skipped].map(framesIn)).toEqual([1, 0]);
      expect(switched).not.toContain('PRIVATE KEY');
    });

    it('a program without noble gains nothing', async () => {
      const input = entryOf("import { p256 } from 'fieldcurve'; console.log(p256);");
      const code = await bundle(input, true);
      expect(code).toBe(await bundle(input));
      expect(code).not.toContain('isNoble1');
    });
  });

  const signing = `import { p256 } from 'noble-1.9.8/p256';
    const key = new Uint8Array(32).fill(7);
    try { console.log(p256.sign(key, key).toCompactHex(), p256.Point.BASE.multiply(77n).toHex()); }
    catch (error) { console.log(error.code); }`;
  const outputOf = async (before, isOn) =>
    run(folder, process.execPath, write('bundle.cjs', `${before};\n${await BUNDLERS.esbuild(entryOf(signing), isOn)}`));

  it.each([
    ['is missing', 'delete globalThis.WebAssembly'],
    ['is forbidden', "WebAssembly.Module = function () { throw new Error('unsafe-eval'); }"],
  ])('where WebAssembly %s, the bundle is noble as before', async (_, before) => {
    const onNoble = await outputOf('', false);
    expect(await outputOf(before, true)).toBe(onNoble);
    expect(await outputOf('', true)).not.toBe(onNoble);
  });

  it('wrong arithmetic is never handed on to noble', async () => {
    const spoil = `const { Instance } = WebAssembly;
      WebAssembly.Instance = function (module) { return { exports: { ...new Instance(module).exports, base_is_on_curve: () => 0 } }; }`;
    expect(await outputOf(spoil, true)).toBe('WRONG_ANSWER\n');
  });

  it('reaches the workers of a Vite build', async () => {
    write('web-worker.js', signing);
    const input = entryOf("new Worker(new URL('./web-worker.js', import.meta.url), { type: 'module' });");
    const build = { write: false, rolldownOptions: { input } };
    const { output } = await viteBuild({
      root: folder,
      configFile: false,
      logLevel: 'error',
      build,
      plugins: [noble.vite()],
    });
    expect(framesIn(output.map(({ code, source }) => code ?? source).join())).toBe(1);
  });

  it('leaves alone a file that another tool has changed, and says so', () => {
    const file = realpathSync(join(folder, 'node_modules/noble-2.5.2/nist.js'));
    expect(noble.rollup().transform.handler('const p256 = 1; export { p256 };', file)).toBeNull();
    expect(console.error).toHaveBeenLastCalledWith(expect.stringMatching(/is not sped up: another tool/));
  });

  it('names a wrong option', () => {
    expect(() => noble.vite({ skip: ['p255'] })).toThrow(/skip must be one of .*'p256'/);
    expect(() => noble.rollup({ skip: 'p256' })).toThrow(/skip must be an array/);
    expect(() => noble.esbuild({ exclude: [] })).toThrow(/Unknown name 'exclude'/);
  });

  it('has types that each bundler takes', async () => {
    const program = `import 'fieldcurve/register';
      import { noble } from 'fieldcurve/plugin';
      export const vite: import('vite').UserConfig = { plugins: [noble.vite({ skip: ['p256'] })] };
      export const esbuild: import('esbuild').BuildOptions = { plugins: [noble.esbuild()] };
      export const webpack: import('webpack').Configuration = { plugins: [noble.webpack()] };
      export const rollup: import('rollup').RollupOptions = { plugins: [noble.rollup()] };
      // @ts-expect-error There is no such curve.
      noble.vite({ skip: ['p255'] });`;
    const compilerOptions = { module: 'node16', strict: true, noEmit: true, skipLibCheck: true, types: ['node'] };
    const config = write('tsconfig.json', JSON.stringify({ compilerOptions, files: [write('typed.mts', program)] }));
    expect(await run(folder, join(ROOT, 'node_modules/.bin/tsc'), '-p', config)).toBe('');
  });
});
