import { buildSync } from 'esbuild';
import { join } from 'node:path';
import { expect, it } from 'vitest';

function filesBundledFor(entry) {
  const entryPoints = [join(import.meta.dirname, '../../ts/keys', entry)];
  const { metafile } = buildSync({ entryPoints, bundle: true, format: 'esm', write: false, metafile: true });
  const inputs = Object.entries(Object.values(metafile.outputs)[0].inputs);
  return inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([path]) => path.split('/').at(-1));
}

it('the key-file code of a curve of SEC 1 has nothing about Ed25519 and X25519', () => {
  const files = filesBundledFor('index.ts');
  expect(files).toContain('pem.ts');
  expect(files.filter((name) => name.startsWith('okp'))).toEqual([]);
});

it('theirs has nothing about Weierstrass curves', () => {
  const files = filesBundledFor('okp.ts');
  expect(files).toContain('pem.ts');
  expect(files.filter((name) => /^(bare|cng|names|open|parameters|values)\./.test(name))).toEqual([]);
});
