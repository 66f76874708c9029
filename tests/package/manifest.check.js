// The tarball's contents, entries and types.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { project, tarball, write } from './project.js';
import { run, tool } from './run.js';
import { ROOT } from '../../tools/root.js';

const installed = join(project, 'node_modules/fieldcurve');

it('publint finds nothing', async () => {
  expect(await run(project, tool('publint'), 'run', tarball, '--strict', '--level', 'warning')).toMatch(/All good/);
});

it('arethetypeswrong finds nothing', async () => {
  const entries = [
    '--include-entrypoints',
    './curves/p256',
    './compat/webcrypto',
    './compat/tiny-secp256k1',
    './compat/noble/nist',
  ];
  expect(await run(project, tool('attw'), tarball, '--no-definitely-typed', ...entries)).toMatch(/No problems found/);
});

it('has no dependency, and holds only the build', () => {
  expect(readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['fieldcurve']);
  expect(readdirSync(installed).sort()).toEqual(['LICENSE', 'README.md', 'dist', 'package.json']);
});

it.each(['fzstd', '@scure/base', 'unplugin', 'picomatch'])('carries the licence of %s, which it includes', (name) => {
  const licence = readFileSync(join(ROOT, 'node_modules', name, 'LICENSE'), 'utf8');
  expect(readFileSync(join(installed, 'dist/LICENSES.txt'), 'utf8')).toContain(licence);
});

it('has an entry for each named curve and for nothing else', async () => {
  const exported = ['standard', 'paper']
    .flatMap((kind) => JSON.parse(readFileSync(join(ROOT, `tools/modules/curves/${kind}-curves.json`), 'utf8')).curves)
    .map(({ name }) => name.replace(/^secp(192|224|256|384|521)r1$/, 'p$1'))
    .concat('ed25519', 'ristretto255', 'x25519', 'schnorr');
  expect(exported).toHaveLength(51);
  expect(readdirSync(join(installed, 'dist/esm/curves')).sort()).toEqual(exported.map((name) => `${name}.js`).sort());

  const program = `import * as main from 'fieldcurve';
    for (const name of ${JSON.stringify(exported)}) {
      const { [name]: curve, ...rest } = await import('fieldcurve/curves/' + name);
      const isRight = curve === main[name] && Object.keys(rest).length === 0;
      const key = curve.keygen?.().publicKey ?? curve.Point.BASE.double().toBytes();
      console.log(isRight && key.some(Boolean) && (curve.isValidPublicKey?.(key) ?? true));
    }`;
  // The `module` condition selects the build that bundlers get.
  for (const flags of [[], ['--conditions=module']]) {
    expect(await run(project, process.execPath, ...flags, write('entries.js', program))).toBe('true\n'.repeat(51));
  }
});

const TYPED_PROGRAM = `
  import { FieldcurveError, importKey, p384 } from 'fieldcurve';
  import { p256 } from 'fieldcurve/curves/p256';
  import { searchOefs } from 'fieldcurve/lab';
  import { isPoint } from 'fieldcurve/compat/tiny-secp256k1';
  import { createCrypto } from 'fieldcurve/compat/webcrypto';

  const { secretKey, publicKey } = p256.keygen();
  const pem: string = p256.exportSecretKey(secretKey, 'pkcs8-pem');
  const jwk: JsonWebKey = p256.exportPublicKey(publicKey, 'jwk');
  const der: BufferSource = p256.exportPublicKey(publicKey, 'spki-der');
  const curves: (typeof p384)[] = [p256, importKey(pem).curve, importKey(jwk).curve];
  const standIn: Crypto = createCrypto(curves);
  export const used = [isPoint(publicKey), standIn, der, curves, FieldcurveError, searchOefs];
  // @ts-expect-error A public key has no PKCS #8 form.
  p256.exportPublicKey(publicKey, 'pkcs8-pem');
  // @ts-expect-error The option is misspelt.
  p256.sign(publicKey, secretKey, { preHash: false });
`;

it.each([
  ['node16', 'node16', ['typed.mts', 'typed.cts']],
  ['bundler', 'preserve', ['typed.ts']],
])('types resolve under %s, and catch mistakes', async (moduleResolution, module, files) => {
  for (const file of files) write(file, TYPED_PROGRAM);
  const compilerOptions = { module, moduleResolution, target: 'es2022', strict: true, noEmit: true, types: [] };
  const config = write(`tsconfig.${moduleResolution}.json`, JSON.stringify({ compilerOptions, files }));
  expect(await run(project, join(ROOT, 'node_modules/.bin/tsc'), '-p', config)).toBe('');
});
