// Builds dist/. `npm pack` and an install from git run it through `prepare`.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './bundles.js';
import { writeModules, writeNode, writeTypes } from './dist.js';

const dist = join(ROOT, 'dist');
rmSync(dist, { recursive: true, force: true });
const curves = await writeNode(dist);
await writeModules(dist, curves);
writeTypes(dist, curves);
