// Finds the installed copy of noble that a file belongs to.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const NOBLE = '@noble/curves';

/**
 * The files that may need rewriting. `modular.js` never does, but it is matched so that a copy of noble that is used
 * only for other curves is still reported.
 */
export const NOBLE_FILE =
  /[\\/](secp256k1|nist|p256|p384|p521|ed25519|abstract[\\/](?:weierstrass|edwards|modular))\.js(?:\?.*)?$/;

export interface Manifest {
  readonly name?: string;
  readonly version?: string;
  readonly dependencies?: object;
  readonly peerDependencies?: object;
}

export interface Package extends Manifest {
  readonly folder: string;
}

function readManifest(folder: string): Manifest {
  try {
    return Object(JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))) as Manifest;
  } catch {
    return {};
  }
}

const packages = new Map<string, Package | undefined>();

/** The nearest package with a name, at or above `folder`. noble 1's `esm` folder has a manifest without one. */
export function packageAround(folder: string): Package | undefined {
  if (packages.has(folder)) return packages.get(folder);
  const [manifest, parent] = [readManifest(folder), dirname(folder)];
  const found = manifest.name ? { ...manifest, folder } : parent === folder ? undefined : packageAround(parent);
  packages.set(folder, found);
  return found;
}

/**
 * The copy of noble that a file belongs to. It is recognised by its package.json, because its path differs under an npm
 * alias and between package managers.
 */
export function copyWith(file: string): Package | undefined {
  const found = NOBLE_FILE.test(file) ? packageAround(dirname(file)) : undefined;
  return found?.name === NOBLE ? found : undefined;
}
