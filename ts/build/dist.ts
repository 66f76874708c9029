// Lays out dist/, as the `exports` of package.json expects it.
import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { buildImporting, buildInlined, buildNode, LIBRARY, ROOT } from './bundles.js';

function write(path: string, ...lines: string[]): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${lines.join('\n')}\n`);
}

const upFrom = (entry: string) => (entry.includes('/') ? '../' : '');

/** An ES module over a CommonJS file. A plain `import` of it would make Node scan all its text for export names. */
function writeNodeFacade(path: string, commonJs: string, names: string[]): void {
  write(
    path,
    "import { createRequire } from 'node:module';",
    // File tracers follow it only under this name.
    'const require = createRequire(import.meta.url);',
    `export const { ${names.join(', ')} } = require('${commonJs}');`,
  );
}

/** Writes dist/node and dist/wasm, which is all that Node needs, and returns the named curves' exports. */
export async function writeNode(dist: string): Promise<string[]> {
  const { chunks, modules } = await buildNode(dist);
  mkdirSync(join(dist, 'wasm'), { recursive: true });
  for (const name of modules) copyFileSync(join(ROOT, `wasm/built/${name}.wasm`), join(dist, `wasm/${name}.wasm`));

  const entries = chunks.filter((chunk) => chunk.isEntry);
  for (const { name, exports } of entries)
    writeNodeFacade(join(dist, `node/${name}.js`), `./${basename(name)}.cjs`, exports);
  const curves = entries
    .flatMap((entry) => (entry.name === 'index' ? entry.exports : []))
    .filter((name) => existsSync(join(ROOT, `ts/curves/${name}.ts`)));
  for (const curve of curves) {
    writeNodeFacade(join(dist, `node/curves/${curve}.js`), '../index.cjs', [curve]);
    write(join(dist, `node/curves/${curve}.cjs`), `exports.${curve} = require('../index.cjs').${curve};`);
  }
  return curves;
}

export async function writeModules(dist: string, curves: string[]): Promise<void> {
  await buildInlined(dist, (name) => readFileSync(join(ROOT, `wasm/inline/${name}.js`), 'utf8'));
  await buildImporting(join(dist, 'workerd'));
  await buildImporting(join(dist, 'edge'), '?module');
  for (const folder of ['esm', 'workerd', 'edge']) {
    for (const curve of curves) {
      write(join(dist, folder, `curves/${curve}.js`), `export { ${curve} } from '../internal/ts/curves/${curve}.js';`);
    }
  }
}

/**
 * For tools that know the condition `node` but not `module-sync`. A bundler among them needs the inlined build. A file
 * tracer such as @vercel/nft must also find Node's, which is what will run, and it follows the URL to it.
 */
export function writeTraced(dist: string, curves: string[]): void {
  for (const entry of [...Object.keys(LIBRARY), ...curves.map((curve) => `curves/${curve}`)]) {
    write(
      join(dist, `traced/${entry}.js`),
      `export * from '${upFrom(entry)}../esm/${entry}.js';`,
      `function neverCalled() { new URL('${upFrom(entry)}../node/${entry}.js', import.meta.url); }`,
    );
  }
}

/** One set of declarations, marked as CommonJS so that both kinds of module may import it and see the same classes. */
export function writeTypes(dist: string, curves: string[]): void {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  const internal = join(dist, 'types/internal');
  execFileSync(process.execPath, [tsc, '-p', join(ROOT, 'tsconfig.types.json'), '--outDir', internal], {
    stdio: ['ignore', 2, 2],
  });
  write(join(internal, 'package.json'), '{ "type": "commonjs" }');
  for (const extension of ['d.ts', 'd.cts']) {
    for (const [entry, source] of Object.entries(LIBRARY)) {
      const declarations = `${upFrom(entry) || './'}internal/${source.replace(/ts$/, 'js')}`;
      write(join(dist, `types/${entry}.${extension}`), `export * from '${declarations}';`);
    }
    for (const curve of curves) {
      write(join(dist, `types/curves/${curve}.${extension}`), `export { ${curve} } from '../internal/ts/index.js';`);
    }
  }
}
