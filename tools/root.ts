import { join } from 'node:path';

/** The clone's top folder. */
export const ROOT = join(import.meta.dirname, '..');
