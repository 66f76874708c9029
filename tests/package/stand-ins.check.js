// The installed tarball's stand-ins for noble: as ox's engine, as types, and in a bundle.
import { build as esbuild } from 'esbuild';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { ROOT } from '../../tools/root.js';
import { read, samplesOf } from '../docs/markdown.js';
import { appOf } from './app.js';
import { run } from './run.js';

const { folder: app, write, link, node } = appOf('stand-ins');
link('ox');
const samples = samplesOf(read('docs/compat.md')).map(({ code }) => code);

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

it('@scure/sr25519 gives its own outputs on them', async () => {
  link('@scure');
  const program = `import * as sr25519 from '@scure/sr25519';
    crypto.getRandomValues = (bytes) => bytes.fill(7);
    const [key, other] = [1, 2].map((byte) => sr25519.secretFromSeed(new Uint8Array(32).fill(byte)));
    const [publicKey, message] = [sr25519.getPublicKey(key), new Uint8Array(32)];
    const [signature, proof] = [sr25519.sign(key, message), sr25519.vrf.sign(message, key)];
    const verdicts = [sr25519.verify(message, signature, publicKey), sr25519.vrf.verify(message, proof, publicKey)];
    const derived = [sr25519.getSharedSecret(other, publicKey), sr25519.HDKD.publicSoft(publicKey, message)];
    console.log(JSON.stringify([verdicts, [signature, proof, ...derived].map(String)]));`;
  async function outputsWith(alias) {
    const stdin = { contents: program, resolveDir: app };
    const { outputFiles } = await esbuild({
      stdin,
      alias,
      absWorkingDir: app,
      bundle: true,
      format: 'esm',
      write: false,
    });
    expect(outputFiles[0].text.includes('KLUv/')).toBe(alias !== undefined);
    return JSON.parse(await node(write('polkadot.mjs', outputFiles[0].text)));
  }
  const expected = await outputsWith();
  expect(expected[0]).toEqual([true, true]);
  expect(await outputsWith({ '@noble/curves/ed25519.js': 'fieldcurve/compat/noble/ed25519' })).toEqual(expected);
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

    export const curves: ECDSA[] = [secp256k1, p256, p384, p521];
    export const schemes: [SecpSchnorr, EdDSA, MontgomeryECDH] = [schnorr, ed25519, x25519];
    // @ts-expect-error That format is the library's own.
    p256.sign(new Uint8Array(1), new Uint8Array(32), { format: 'ethereum' });`;
  link('@noble', ROOT);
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
    ['ristretto255', 'ed25519', 1],
    ['p256_hasher', 'nist', 1],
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
