// Builds dist/, for `npm pack` and for an install from git.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './bundles.js';
import { writeModules, writeNode, writeTraced, writeTypes } from './dist.js';

const dist = join(ROOT, 'dist');
rmSync(dist, { recursive: true, force: true });
const curves = await writeNode(dist);
await writeModules(dist, curves);
writeTraced(dist, curves);
writeTypes(dist, curves);
