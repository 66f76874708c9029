// Every version of noble that the switch serves, on every curve.
import { join } from 'node:path';
import { DIALECTS } from '../../ts/switch/served.js';
import { describeCopy } from '../switch/copy.js';
import { project } from './project.js';

// Set a larger count after a change to the fast path.
const count = Number(process.env.FIELDCURVE_CASES ?? 20);
const counts = { secp256k1: count, p256: count, p384: count / 2, p521: count / 2, schemes: count };

for (const version of DIALECTS.keys()) {
  await describeCopy(project, join(import.meta.dirname, `node_modules/noble-${version}`), counts);
}
