// The installed tarball in noble's place, set up by the files that docs/noble.md shows.
import { build as esbuild } from 'esbuild';
import { cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { CLIENT_PACKAGES } from '../../tools/race/clients.js';
import { ROOT } from '../../tools/root.js';
import { runtimePath } from '../../tools/runtimes.js';
import { fileNameOf, read, samplesOf } from '../docs/markdown.js';
import { project, scratch } from './project.js';
import { run } from './run.js';
import { visitorOf, withViteServer } from './visitor.js';

const here = import.meta.dirname;
const app = join(scratch, 'on-noble');
const samples = samplesOf(read('docs/noble.md')).map(({ code }) => code);
const node = (...args) => run(app, process.execPath, ...args);
const visit = visitorOf(app);

function write(name, text) {
  mkdirSync(dirname(join(app, name)), { recursive: true });
  writeFileSync(join(app, name), text);
  return name;
}

/** Copies, since a link would resolve its imports in this folder. noble 2 loses the files that the alias replaces. */
async function installClients() {
  const selectors = [...CLIENT_PACKAGES.map((name) => `:root > #${name}`), '#viem > #@noble/curves'];
  const query = selectors.flatMap((selector) => [selector, `${selector} *`]).join();
  const packages = JSON.parse(await run(here, 'npm', 'query', query));
  for (const { location } of packages) cpSync(join(here, location), join(app, location), { recursive: true });
  const copiesOf = (major) => packages.filter(({ name, version }) => name === '@noble/curves' && version[0] === major);
  for (const { location } of copiesOf('2')) {
    for (const file of ['secp256k1.js', 'nist.js', 'ed25519.js']) rmSync(join(app, location, file));
  }
  return { besideNoble1: join(copiesOf('1')[0].location, '../..') };
}

const { besideNoble1 } = await installClients();
cpSync(join(project, 'node_modules/fieldcurve'), join(app, 'node_modules/fieldcurve'), { recursive: true });
symlinkSync(join(ROOT, 'node_modules/esbuild'), join(app, 'node_modules/esbuild'), 'junction');
for (const name of ['webpack', 'ox'])
  symlinkSync(join(here, 'node_modules', name), join(app, 'node_modules', name), 'junction');
for (const code of samples.filter(fileNameOf)) write(fileNameOf(code), code);
write('package.json', '{ "private": true }');
write('src/clients.js', read('tests/package/noble-clients.js'));
const onNoble1 = write(join(besideNoble1, 'on-noble-1.mjs'), "export * from '@noble/curves/secp256k1';");

const PROGRAM = `
  import { p256 } from '@noble/curves/nist.js';
  import { secp256k1 as first } from '../${onNoble1}';
  import { report } from './clients.js';
  const one = new Uint8Array(32).fill(1);
  report().then((outputs) => console.log(JSON.stringify({
    clients: JSON.parse(outputs),
    p256: [...p256.sign(one, one)],
    isNoble1: 'ProjectivePoint' in first,
  })));`;
const page = (name, script) =>
  write(name, `<!doctype html><link rel="icon" href="data:,"><script type="module" src="${script}"></script>`);
page('index.html', './src/index.js');

const expected = {
  clients: JSON.parse(
    await run(here, process.execPath, '-e', "import('./noble-clients.js').then((m) => m.report()).then(console.log)"),
  ),
  // From the root, since this folder has noble 1 on top.
  p256: [...createRequire(ROOT + '/')('@noble/curves/nist.js').p256.sign(...Array(2).fill(new Uint8Array(32).fill(1)))],
  isNoble1: true,
};

const WEBPACK = `import webpack from 'webpack';
  import config from './webpack.config.mjs';
  webpack({ ...config, optimization: { minimize: false } }, (error, stats) => {
    if (error || stats.hasErrors()) throw error ?? new Error(stats.toString('errors-only'));
  });`;
const underHook = (runtime, file = 'src/index.js') => run(app, runtimePath(runtime), '--import', './hook.mjs', file);

/** Each runs src/index.js as the manual says, and gives what it logs. */
const WAYS = {
  async Vite() {
    await node(join(ROOT, 'node_modules/vite/bin/vite.js'), 'build', '--base=./');
    return visit('dist/index.html');
  },
  async esbuild() {
    await node('build.mjs');
    return visit(page('esbuild.html', './dist/index.js'));
  },
  async webpack() {
    await node(write('run-webpack.mjs', WEBPACK));
    return visit(page('webpack.html', './dist/main.js'));
  },
  'this Node': () => underHook('node'),
  'Node 26': () => underHook('node26'),
};

it('on noble, the clients accept what is right and refuse what is wrong', () => {
  const { clients } = expected;
  const verdicts = [
    clients['nostr-tools: verify an event'],
    clients['@libp2p/crypto: secp256k1 verify'],
    clients.refusals,
  ];
  expect(new Set(verdicts.flat())).toEqual(new Set([true]));
});

it('control: with no alias the program cannot start', async () => {
  await expect(node(write('src/index.js', PROGRAM))).rejects.toThrow(/ERR_MODULE_NOT_FOUND/);
});

describe.each(Object.entries(WAYS))('%s', (_, runProgram) => {
  it('five clients give noble’s outputs, and noble 1 is left alone', async () => {
    write('src/index.js', PROGRAM);
    expect(JSON.parse(await runProgram())).toEqual(expected);
  });

  it('an export that is lacking stops the program before it runs', async () => {
    write(
      'src/index.js',
      "import { ristretto255 } from '@noble/curves/ed25519.js'; console.log(String(ristretto255));",
    );
    await expect(runProgram()).rejects.toThrow(/ristretto255/);
  });
});

it('Vite’s development server', async () => {
  write('src/index.js', PROGRAM);
  const logged = await withViteServer({ root: app }, 'index.html', (origin) => visit('index.html', origin));
  expect(JSON.parse(logged)).toEqual(expected);
});

it('Node 26 aliases require too', async () => {
  const program =
    "const { getPublicKey } = require('nostr-tools/pure'); console.log(getPublicKey(new Uint8Array(32).with(31, 1)));";
  expect(await underHook('node26', write('required.cjs', program))).toMatch(/^79be667e/);
});

it.each([
  ['Secp256k1', (code) => code],
  [
    'P256',
    (code) =>
      code.replace('noble/secp256k1', 'noble/nist').replaceAll('secp256k1', 'p256').replace('Secp256k1', 'P256'),
  ],
])('as the %s engine of ox, it gives ox’s own outputs', async (slot, adapt) => {
  const calls = `import { ${slot} as Curve } from 'ox';
    const [privateKey, payload] = ['11', '22'].map((byte) => '0x' + byte.repeat(32));
    let entered = 0;
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct: (...args) => (entered++, Reflect.construct(...args)) });
    const publicKey = Curve.getPublicKey({ privateKey });
    const signatures = [false, true].map((hash) => Curve.sign({ payload, privateKey, hash, extraEntropy: hash && payload }));
    const outputs = [
      publicKey,
      signatures,
      signatures.map((signature) => Curve.verify({ payload, publicKey, signature })),
      Curve.recoverPublicKey({ payload, signature: signatures[0] }),
      Curve.getSharedSecret({ privateKey: payload, publicKey }),
    ];
    console.log(JSON.stringify([entered > 0, outputs], (_, value) => (typeof value === 'bigint' ? String(value) : value)));`;
  const engine = adapt(samples.find((code) => code.includes("from 'ox'")));
  const [, outputs] = JSON.parse(await node(write('ox-alone.mjs', calls)));
  expect(outputs[2]).toEqual([true, false]);
  expect(JSON.parse(await node(write('ox-engine.mjs', engine + calls)))).toEqual([true, outputs]);
});

it('the declarations fit noble’s', async () => {
  const program = `
    import type { EdDSA } from '@noble/curves/abstract/edwards.js';
    import type { MontgomeryECDH } from '@noble/curves/abstract/montgomery.js';
    import type { ECDSA } from '@noble/curves/abstract/weierstrass.js';
    import type { SecpSchnorr } from '@noble/curves/secp256k1.js';
    import { ed25519, x25519 } from 'fieldcurve/compat/noble/ed25519';
    import { p256, p384, p521 } from 'fieldcurve/compat/noble/nist';
    import { schnorr, secp256k1 } from 'fieldcurve/compat/noble/secp256k1';

    type Extended = Omit<ReturnType<EdDSA['utils']['getExtendedPublicKey']>, 'point'>;
    type Utils = Omit<EdDSA['utils'], 'getExtendedPublicKey'> & { getExtendedPublicKey(key: Uint8Array): Extended };
    type WithoutPoints = Omit<EdDSA, 'Point' | 'utils'> & { utils: Utils };
    export const curves: ECDSA[] = [secp256k1, p256, p384, p521];
    export const schemes: [SecpSchnorr, WithoutPoints, MontgomeryECDH] = [schnorr, ed25519, x25519];
    // @ts-expect-error It has no points.
    export const whole: EdDSA = ed25519;
    // @ts-expect-error That format is the library's own.
    p256.sign(new Uint8Array(1), new Uint8Array(32), { format: 'ethereum' });`;
  mkdirSync(join(app, 'typed/node_modules'), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules/@noble'), join(app, 'typed/node_modules/@noble'), 'junction');
  write('typed/program.mts', program);
  const compilerOptions = { module: 'node16', target: 'es2022', strict: true, noEmit: true, types: [] };
  const config = write('typed/tsconfig.json', JSON.stringify({ compilerOptions }));
  expect(await run(app, join(ROOT, 'node_modules/.bin/tsc'), '-p', config)).toBe('');
});

describe('a bundle', () => {
  async function bundled(member, from, resolveDir = app) {
    const stdin = { contents: `export { ${member} } from '${from}';`, resolveDir };
    const options = { stdin, bundle: true, minify: true, format: 'esm', write: false, metafile: true };
    const { outputFiles, metafile } = await esbuild(options);
    const [{ text }] = outputFiles;
    return { text, size: gzipSync(text).length, inputs: Object.keys(metafile.inputs) };
  }

  it.for([
    ['secp256k1', 'secp256k1', 1],
    ['schnorr', 'secp256k1', 2],
    ['p256', 'nist', 1],
    ['ed25519', 'ed25519', 1],
    ['x25519', 'ed25519', 1],
  ])('of %s has only its own frames, and nothing of noble', async ([member, file, frames], { annotate }) => {
    const ours = await bundled(member, `fieldcurve/compat/noble/${file}`);
    const theirs = await bundled(member, `@noble/curves/${file}.js`, ROOT);
    await annotate(`${member}: ${ours.size} bytes gzipped, and ${theirs.size} from noble`);
    // Zstandard's magic number, in base64.
    expect(ours.text.match(/KLUv\//g)).toHaveLength(frames);
    expect(ours.inputs.filter((path) => path.includes('@noble'))).toEqual([]);
  });

  it('of the whole library has nothing of the stand-ins', async () => {
    const { inputs } = await bundled('getCurve, importKey, defineCurve', 'fieldcurve');
    expect(inputs.filter((path) => path.includes('/compat/'))).toEqual([]);
  });
});
