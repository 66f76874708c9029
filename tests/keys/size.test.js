import { buildSync } from 'esbuild';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';

it('the key-file code, which every curve carries, is at most 8 kB minified and gzipped', () => {
  const entryPoints = [join(import.meta.dirname, '../../ts/keys/index.ts')];
  const { outputFiles } = buildSync({ entryPoints, bundle: true, minify: true, format: 'esm', write: false });
  expect(gzipSync(outputFiles[0].contents).length).toBeLessThanOrEqual(8000);
});
