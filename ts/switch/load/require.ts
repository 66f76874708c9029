// Rewrites the files that `require` loads without calling the loader's hook. Before Node 22.15 that is all of them. In
// later versions it is those that a tool such as tsx reads by itself.
import { existsSync, realpathSync } from 'node:fs';
import Module, { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { DIALECTS } from '../served.js';
import { NOBLE, packageAround, type Package } from './copies.js';
import { sourceOf, type HookSettings } from './hook.js';

type Compile = (this: unknown, source: string, file: string, ...rest: unknown[]) => unknown;

const CLASSES = ['abstract/weierstrass', 'abstract/edwards'];
/** Each comes after those that it imports. */
const CURVE_FILES = [...CLASSES, 'secp256k1', 'nist', 'p256', 'p384', 'p521', 'ed25519'];

function requireModules({ folder, version = '' }: Package, names: readonly string[]): void {
  const dialect = DIALECTS.get(version);
  if (!dialect) return;
  for (const name of names) {
    const file = join(folder, dialect.isNoble1 ? 'esm' : '', `${name}.js`);
    try {
      createRequire(file)(file);
    } catch {
      // This version has no such file, or an `import` is loading it now, through the loader's hook.
    }
  }
}

const searched = new Set<string>();

/** The copies of noble that a package depends on, however far down. */
function copiesBelow(folder: string): Package[] {
  const own = packageAround(folder);
  if (searched.has(own?.folder ?? folder)) return [];
  searched.add(own?.folder ?? folder);
  if (own?.name === NOBLE) return [own];
  const places = createRequire(join(folder, 'index.js')).resolve.paths(NOBLE) ?? [];
  return [NOBLE, ...Object.keys({ ...own?.dependencies, ...own?.peerDependencies })].flatMap((name) => {
    const installed = places.map((place) => join(place, name)).find((path) => existsSync(path));
    return installed ? copiesBelow(realpathSync(installed)) : [];
  });
}

/**
 * When `require` loads an ES module, an older Node passes only that file to `_compile`, and not its imports. So noble's
 * modules are required first, one by one, which rewrites them. The imports then find them already loaded.
 */
function requireNobleFirst(file: string): void {
  const own = packageAround(dirname(file));
  if (own?.name !== NOBLE) for (const copy of copiesBelow(dirname(file))) requireModules(copy, CURVE_FILES);
  else if (!/(weierstrass|edwards)\.js$/.test(file)) requireModules(own, CLASSES);
}

export function hookRequire(settings: HookSettings, isOlderNode: boolean): void {
  const prototype = Module.prototype as unknown as { _compile: Compile };
  const compile = prototype._compile;
  prototype._compile = function (source, file, ...rest) {
    if (isOlderNode && rest[0] === 'module') requireNobleFirst(file);
    return compile.call(this, sourceOf(file, () => source, settings) ?? source, file, ...rest);
  };
}
