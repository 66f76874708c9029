// The JavaScript of dist/: the same self-contained code as ES modules and as CommonJS, and a build for edge runtimes.
import { basename, join, relative } from 'node:path';
import { rolldown, type InputOptions, type OutputChunk, type OutputOptions, type Plugin } from 'rolldown';
import * as curves from '../../ts/curves/index.js';
import { ROOT } from '../root.js';
import { BUILT, readFrame } from '../wasm/frames.js';
import { writeIfChanged } from '../wasm/output.js';
import { FAST_PATH, LIBRARY, SWITCH, WITH_LAB, upFrom } from './entries.js';
import { licencesOf } from './licences.js';

const BUNDLED_IN = ['fzstd', '@scure/base'];

async function bundle(
  input: Record<string, string>,
  output: OutputOptions,
  more: InputOptions = {},
): Promise<OutputChunk[]> {
  const build = await rolldown({
    cwd: ROOT,
    input,
    platform: 'neutral',
    // Node's own modules and the benchmark's optional peers stay outside.
    external: (id, importer) => importer !== undefined && /^[@a-z](?!:)/.test(id) && !BUNDLED_IN.includes(id),
    preserveEntrySignatures: 'strict',
    transform: { target: 'es2022' },
    onLog: (level, log, report) => report(level === 'warn' ? 'error' : level, log),
    ...more,
  });
  const extension = output.format === 'cjs' ? 'cjs' : 'js';
  const names = { entryFileNames: `[name].${extension}`, chunkFileNames: `internal/[name].${extension}` };
  const written = await build.write({ ...names, minifyInternalExports: false, ...output });
  await build.close();
  return written.output.filter((file) => file.type === 'chunk');
}

/** A file for each source file, so that any bundler drops the modules that a program does not use. */
function buildModules(dir: string): Promise<OutputChunk[]> {
  const entries = { ...WITH_LAB, ...FAST_PATH, command: 'bench/command/main.ts' };
  // Tools treat a folder named node_modules as other packages.
  const entryFileNames: OutputOptions['entryFileNames'] = ({ name }) =>
    name in entries ? `${name}.js` : `internal/${name.replace('node_modules/', '')}.js`;
  return bundle(entries, { dir, preserveModules: true, preserveModulesRoot: ROOT, entryFileNames });
}

const RARE_CURVES = Object.entries(curves).flatMap(([name, curve]) =>
  'status' in curve && curve.status !== 'current' ? `ts/curves/${name}.ts` : [],
);
const RARELY_USED = [...RARE_CURVES, 'ts/curve/define.ts'].map((source) => join(ROOT, source));

/**
 * Opening a file costs Node a quarter of a millisecond. So the code that curves share, and the rarely used curves, are
 * grouped into a few files.
 */
const FEWER_FILES = [
  { name: 'common', minShareCount: 40, priority: 1 },
  { name: 'schemes', test: /[\\/]ts[\\/]curve[\\/]protocols[\\/]/ },
  { name: 'rare', test: (id: string) => RARELY_USED.includes(id) },
];

/** Node's `import` gets the CommonJS build too, so that it gives the same objects as `require` under any loader. */
async function buildCommonJs(dir: string): Promise<void> {
  const chunks = await bundle(
    { ...WITH_LAB, ...FAST_PATH },
    { dir, format: 'cjs', strict: true, codeSplitting: { groups: FEWER_FILES } },
  );
  for (const { name, exports } of chunks.filter((chunk) => chunk.isEntry && chunk.name in WITH_LAB)) {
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
  // The relative path is filled in here, because only now is the importing chunk's folder known.
  renderChunk: (code, { fileName }) => code.replaceAll('edge-wasm/', `${upFrom(fileName)}wasm/`),
});

/** unplugin loads one library in a way that a bundler cannot follow, so this turns that into a plain `require`. */
const plainRequire: Plugin = {
  name: 'plain-require',
  transform: (code) => code.replace('__require("webpack-virtual-modules")', 'require("webpack-virtual-modules")'),
};

/**
 * Everything goes in one folder, because the hook and unplugin each look for a file relative to their own: the hook for
 * the script of its thread, and unplugin for its loader.
 */
async function buildSwitch(dir: string): Promise<OutputChunk[]> {
  const loader = 'webpack/loaders/transform';
  const entries = { ...SWITCH, hook: 'ts/switch/load/hook.ts', [loader]: `unplugin/${loader}` };
  const entryFileNames: OutputOptions['entryFileNames'] = ({ name }) => (name === loader ? '[name].mjs' : '[name].js');
  const more = { platform: 'node', external: [], plugins: [plainRequire] } satisfies InputOptions;
  const chunks = await bundle(entries, { dir, entryFileNames, chunkFileNames: '[name].js' }, more);
  // Every supported Node can `require` an ES module. These wrappers tell TypeScript and other tools that it works.
  writeIfChanged(join(dir, 'register.cjs'), "require('./register.js');\n");
  writeIfChanged(join(dir, 'plugin.cjs'), "exports.noble = require('./plugin.js').noble;\n");
  return chunks;
}

/** Writes dist/ in `folder`, except for the type declarations. */
export async function buildCode(folder: string): Promise<void> {
  const [esm, cjs, edge, loaders] = ['esm', 'cjs', 'edge', 'switch'].map((name) => join(folder, 'dist', name));
  const chunks = [...(await buildModules(esm)), ...(await buildSwitch(loaders))];
  await buildCommonJs(cjs);
  await bundle(LIBRARY, { dir: edge }, { plugins: [framesAsImports(edge)] });
  writeIfChanged(join(folder, 'dist/LICENSES.txt'), licencesOf(chunks.flatMap(({ moduleIds }) => moduleIds)));
}
