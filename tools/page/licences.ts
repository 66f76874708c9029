import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { ROOT } from '../root.js';

export const LICENCES = 'licences.txt';

const IN_WORKER = ['fzstd', '@scure/base', '@noble/curves', '@noble/hashes'];

/** Vite lists the licences of the page's libraries, but not those of its worker's. */
export const workerLicences = (): Plugin => ({
  name: 'fieldcurve:worker-licences',
  writeBundle({ dir = '' }) {
    for (const name of IN_WORKER) {
      const licence = readFileSync(join(ROOT, 'node_modules', name, 'LICENSE'), 'utf8');
      appendFileSync(join(dir, LICENCES), `\n## ${name}\n\n${licence}`);
    }
  },
});
