// The switch on one version of noble of each kind. `npm run test:package` takes every version, and every curve.
import { join } from 'node:path';
import { ROOT } from '../../tools/root.js';
import { projectWithPackage } from '../support/installed.js';
import { describeCopy } from './copy.js';

const project = await projectWithPackage();

for (const name of ['noble-1.2', 'noble-1.4', 'noble-1.9', 'noble-2.0', '@noble/curves']) {
  await describeCopy(project, join(ROOT, 'node_modules', name), { secp256k1: 20, p256: 20, schemes: 20 });
}
