import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { LICENCES } from './licences.js';

/** Other libraries are fetched only when the experiment that races them runs, and are kept from then on. */
export const PEERS_FOLDER = 'assets/peers/';

/** Writes the service worker, headed by the list of files that it keeps. */
export function offline(): Plugin {
  let root = '';
  return {
    name: 'fieldcurve:offline',
    apply: 'build',
    enforce: 'post',
    configResolved(config) {
      root = config.root;
    },
    generateBundle(_, bundle) {
      const assets = Object.keys(bundle).filter((file) => file.startsWith('assets/'));
      const files = ['./', 'icon.svg', LICENCES, ...assets.filter((file) => !file.startsWith(PEERS_FOLDER))].sort();
      const page = readFileSync(join(root, 'index.html'));
      const version = createHash('sha256').update(assets.sort().join()).update(page).digest('hex').slice(0, 12);
      const code = readFileSync(join(root, 'service-worker.js'), 'utf8');
      const source = `const BUILD = ${JSON.stringify({ version, files })};\n${code}`;
      this.emitFile({ type: 'asset', fileName: 'service-worker.js', source });
    },
  };
}
