// The JavaScript of dist/: the same self-contained code as ES modules and as CommonJS, and a build for edge runtimes.
import { readFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { rolldown, type OutputChunk, type OutputOptions, type Plugin } from 'rolldown';
import * as curves from '../../ts/curves/index.js';
import { ROOT } from '../root.js';
import { BUILT, readFrame } from '../wasm/frames.js';
import { writeIfChanged } from '../wasm/output.js';
import { LIBRARY, WITH_LAB, upFrom } from './entries.js';

async function bundle(input: Record<string, string>, output: OutputOptions, plugin?: Plugin): Promise<OutputChunk[]> {
  const build = await rolldown({
    cwd: ROOT,
    input,
    plugins: [plugin],
    platform: 'neutral',
    // Node's own modules and the benchmark's optional peers stay outside.
    external: (id, importer) => importer !== undefined && /^[@a-z](?!:)/.test(id) && id !== 'fzstd',
    preserveEntrySignatures: 'strict',
    transform: { target: 'es2022' },
    onLog: (level, log, report) => report(level === 'warn' ? 'error' : level, log),
  });
  const extension = output.format === 'cjs' ? 'cjs' : 'js';
  const names = { entryFileNames: `[name].${extension}`, chunkFileNames: `internal/[name].${extension}` };
  const written = await build.write({ ...names, minifyInternalExports: false, ...output });
  await build.close();
  return written.output.filter((file) => file.type === 'chunk');
}

/** A file for each source file, so that any bundler drops the modules that a program does not use. */
async function buildModules(dir: string): Promise<void> {
  const entries = { ...WITH_LAB, command: 'bench/command/main.ts' };
  // Tools treat a folder named node_modules as other packages.
  const entryFileNames: OutputOptions['entryFileNames'] = ({ name }) =>
    name in entries ? `${name}.js` : `internal/${name.replace('node_modules/', '')}.js`;
  await bundle(entries, { dir, preserveModules: true, preserveModulesRoot: ROOT, entryFileNames });
}

const RARE_CURVES = Object.entries(curves).flatMap(([name, curve]) =>
  'status' in curve && curve.status !== 'current' ? `ts/curves/${name}.ts` : [],
);
const RARELY_USED = [...RARE_CURVES, 'ts/curve/define.ts'].map((source) => join(ROOT, source));

/** Opening a file costs Node a quarter of a millisecond. So two hold the code that curves share, and the rare curves. */
const FEWER_FILES = [
  { name: 'common', minShareCount: 40, priority: 1 },
  { name: 'rare', test: (id: string) => RARELY_USED.includes(id) },
];

/** Node's `import` gets the CommonJS build too, so that it gives the same objects as `require` under any loader. */
async function buildCommonJs(dir: string): Promise<void> {
  const chunks = await bundle(WITH_LAB, { dir, format: 'cjs', strict: true, codeSplitting: { groups: FEWER_FILES } });
  for (const { name, exports } of chunks.filter(({ isEntry }) => isEntry)) {
    writeIfChanged(join(dir, `${name}.js`), `export { ${exports.join(', ')} } from './${basename(name)}.cjs';\n`);
  }
}

/** The edge runtimes cannot probe for these kernels, and would fail to load one that they lack. */
const NEEDS_PROBE = /-(relaxed|wide|fma)$/;

/** Cloudflare Workers and Vercel's edge refuse to compile bytes, so each frame becomes imports of .wasm files. */
const framesAsImports = (dir: string): Plugin => ({
  name: 'frames-as-imports',
  load(id) {
    if (relative(BUILT, id) !== basename(id)) return null;
    const modules = [...readFrame(basename(id, '.js'))].filter(([name]) => !NEEDS_PROBE.test(name));
    for (const [name, bytes] of modules) writeIfChanged(join(dir, `wasm/${name}.wasm`), bytes);
    const imports = modules.map(([name], i) => `import module${i} from 'edge-wasm/${name}.wasm?module';`);
    const members = modules.map(([name], i) => `'${name}': module${i}`);
    return `${imports.join('\n')}\nexport default { ${members.join(', ')} };`;
  },
  // Only now is it known in which folder an import stands.
  renderChunk: (code, { fileName }) => code.replaceAll('edge-wasm/', `${upFrom(fileName)}wasm/`),
});

/** Writes dist/ in `folder`, but for the types. */
export async function buildCode(folder: string): Promise<void> {
  const [esm, cjs, edge] = ['esm', 'cjs', 'edge'].map((name) => join(folder, 'dist', name));
  await buildModules(esm);
  await buildCommonJs(cjs);
  await bundle(LIBRARY, { dir: edge }, framesAsImports(edge));
  const licence = readFileSync(join(ROOT, 'node_modules/fzstd/LICENSE'), 'utf8');
  writeIfChanged(join(folder, 'dist/LICENSES.txt'), `This folder includes fzstd, under this licence.\n\n${licence}`);
}
