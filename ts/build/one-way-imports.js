// The ESLint rule that keeps imports pointing one way. Static, dynamic and type imports all count.
import { dirname, relative, resolve, sep } from 'node:path';

/** Lowest first. A file may import from its own layer and from those before it. */
const LAYERS = [
  'wasm/',
  'ts/runtime/',
  'ts/field/',
  'ts/keys/',
  'ts/curve/',
  'ts/curves/',
  'ts/',
  'ts/lab/',
  'bench/',
  'web/',
];

/** Build scripts are not shipped: they may use the library, and the library never uses them. */
const BUILD_SCRIPT = /^(ts\/build\/|wasm\/build\/)/;
const MAY_USE_LIBRARY = /^(ts\/build\/|wasm\/(build|modules)\/)/;
/** The parts of bench/ that are tied to Node or to other libraries. */
const BENCH_HOST = /^bench\/(command|peers|tools)[/.]/;

const layerOf = (path) => LAYERS.filter((layer) => path.startsWith(layer)).sort((a, b) => b.length - a.length)[0];

function packageFault(from, specifier) {
  if (specifier.startsWith('#') || MAY_USE_LIBRARY.test(from) || BENCH_HOST.test(from)) return undefined;
  if (from.startsWith('ts/')) return 'The library has no dependency and runs outside Node.';
  if (from.startsWith('bench/'))
    return 'Only bench/command, bench/peers and bench/tools import packages or node: modules.';
  return undefined;
}

function fileFault(from, to) {
  const [source, target] = [layerOf(from), layerOf(to)];
  if (to.startsWith('tests/')) return 'Nothing imports the tests.';
  if (target === undefined) return undefined;
  if (MAY_USE_LIBRARY.test(from)) return /^(wasm|ts)\//.test(to) ? undefined : `Build scripts never import ${target}.`;
  if (BUILD_SCRIPT.test(to) && !from.startsWith('bench/tools/')) return 'Shipped code never imports a build script.';
  if (LAYERS.indexOf(target) > LAYERS.indexOf(source)) return `${target} sits above ${source}: imports point down.`;
  if (source === 'bench/' && !BENCH_HOST.test(from) && BENCH_HOST.test(to)) {
    return 'The runner is handed its peers by the command or the page.';
  }
  return undefined;
}

export const oneWayImports = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const fromRoot = (path) => relative(resolve(import.meta.dirname, '../..'), path).replaceAll(sep, '/');
    const from = fromRoot(context.filename);
    function check({ source }) {
      const specifier = source?.value;
      if (typeof specifier !== 'string' || layerOf(from) === undefined) return;
      const message = specifier.startsWith('.')
        ? fileFault(from, fromRoot(resolve(dirname(context.filename), specifier)))
        : packageFault(from, specifier);
      if (message) context.report({ node: source, message });
    }
    return { 'ImportDeclaration, ImportExpression, TSImportType, ExportAllDeclaration, ExportNamedDeclaration': check };
  },
};
