import { buildSync } from 'esbuild';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';

function bundle(entry) {
  const entryPoints = [join(import.meta.dirname, '../../ts/keys', entry)];
  const { outputFiles, metafile } = buildSync({
    entryPoints,
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  const inputs = Object.entries(Object.values(metafile.outputs)[0].inputs);
  const files = inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([path]) => path.split('/').at(-1));
  return { size: gzipSync(outputFiles[0].contents).length, files };
}

it('the key-file code of a curve of SEC 1 is at most 12.5 kB minified and gzipped', () => {
  const { size, files } = bundle('index.ts');
  expect(size).toBeLessThanOrEqual(12_500);
  expect(files).not.toContain('okp.ts');
});

it('that of Ed25519 and X25519 is at most 9.5 kB, with nothing about Weierstrass curves', () => {
  const { size, files } = bundle('okp.ts');
  expect(size).toBeLessThanOrEqual(9500);
  expect(files).toContain('pem.ts');
  expect(files.filter((name) => /^(bare|cng|names|open|parameters|values)\./.test(name))).toEqual([]);
});
