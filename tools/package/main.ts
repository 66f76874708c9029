// Builds dist/, for `npm pack` and for an install from git.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../root.js';
import { buildCode } from './code.js';
import { buildTypes } from './types.js';

rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
await buildCode(ROOT);
buildTypes(ROOT);
