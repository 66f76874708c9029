// The builds of the code. They differ in how `#wasm/NAME` gets its bytes.
import { join, relative, sep } from 'node:path';
import { rolldown, type OutputChunk, type OutputOptions, type Plugin } from 'rolldown';

export const ROOT = join(import.meta.dirname, '../..');

export const LIBRARY = {
  index: 'ts/index.ts',
  lab: 'bench/lab.ts',
  'compat/tiny-secp256k1': 'ts/compat/tiny-secp256k1.ts',
  'compat/webcrypto': 'ts/compat/webcrypto.ts',
};
const COMMAND = { command: 'bench/command/main.ts' };
const WASM = '\0wasm/';

/** Replaces each `#wasm/NAME` with the JavaScript that `moduleFor` gives. */
function wasmAs(moduleFor: (name: string) => string): Plugin {
  return {
    name: 'wasm',
    resolveId: {
      filter: { id: /^#wasm\// },
      handler: (id) => ({ id: id.replace('#wasm/', WASM), moduleSideEffects: false }),
    },
    load: (id) => (id.startsWith(WASM) ? moduleFor(id.slice(WASM.length)) : null),
  };
}

async function bundle(input: Record<string, string>, plugin: Plugin, output: OutputOptions): Promise<OutputChunk[]> {
  const build = await rolldown({
    cwd: ROOT,
    input,
    plugins: [plugin],
    platform: 'neutral',
    // Node's own modules and the benchmark's optional peers stay outside.
    external: (id, _importer, isResolved) =>
      !isResolved && (id.includes('.wasm') || (/^[@a-z]/.test(id) && !/^(ts|bench)\//.test(id))),
    makeAbsoluteExternalsRelative: false,
    preserveEntrySignatures: 'strict',
    transform: { target: 'es2022' },
    onLog: (level, log, report) => report(level === 'warn' ? 'error' : level, log),
  });
  const written = await build.write(output);
  await build.close();
  return written.output.filter((file) => file.type === 'chunk');
}

/** A file for each source file, so that any bundler drops the curves that a program does not use. */
function modulePerFile(dir: string, entries: Record<string, string>): OutputOptions {
  const entryFileNames: OutputOptions['entryFileNames'] = ({ facadeModuleId, name }) => {
    const id = facadeModuleId ?? name;
    const source = id.startsWith(WASM) ? id.slice(1) : relative(ROOT, id).replaceAll(sep, '/');
    const entry = Object.keys(entries).find((key) => entries[key] === source);
    return entry ? `${entry}.js` : `internal/${source.replace(/\.ts$|\0/g, '')}.js`;
  };
  return { dir, format: 'esm', preserveModules: true, entryFileNames };
}

/** For browsers, bundlers, Bun and Deno: modules inlined as text, and only relative imports. */
export function buildInlined(dist: string, readInlined: (name: string) => string): Promise<OutputChunk[]> {
  const entries = { ...LIBRARY, ...COMMAND };
  return bundle(entries, wasmAs(readInlined), modulePerFile(join(dist, 'esm'), entries));
}

/** For Cloudflare Workers and Vercel's edge, which refuse to compile bytes. `query` asks the bundler for a module. */
export function buildImporting(dir: string, query = ''): Promise<OutputChunk[]> {
  const plugin = wasmAs((name) =>
    // They could not probe for the newer kernels either, and would fail to load one that they lack.
    /-(relaxed|wide|fma)$/.test(name)
      ? 'export default undefined;'
      : `import module from '../../../wasm/${name}.wasm${query}';\nexport default module;`,
  );
  return bundle(LIBRARY, plugin, modulePerFile(dir, LIBRARY));
}

/**
 * For Node, where opening files is most of a cold start: the library in one file, which reads a module on first use.
 * It is CommonJS so that `import`, `require` and test runners with loaders of their own all get the same objects.
 */
export async function buildNode(dist: string): Promise<{ chunks: OutputChunk[]; modules: string[] }> {
  const modules: string[] = [];
  const plugin = wasmAs((name) => {
    modules.push(name);
    return `import { readFileSync } from 'node:fs';
      import { join } from 'node:path';
      export default () => readFileSync(join(__dirname, '../wasm/${name}.wasm'));`;
  });
  const chunks = await bundle(LIBRARY, plugin, {
    dir: join(dist, 'node'),
    format: 'cjs',
    entryFileNames: '[name].cjs',
    chunkFileNames: '[name].cjs',
    codeSplitting: { groups: [{ name: 'shared', minShareCount: 2 }] },
    strict: true,
    comments: false,
    // Parsing is a quarter of a cold start. Lines and function names stay for stack traces, and statements for tracers.
    minify: { compress: false, mangle: { keepNames: true, toplevel: false }, codegen: { removeWhitespace: false } },
  });
  return { chunks, modules };
}
