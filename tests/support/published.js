// Finds the test vectors that others published. They are not ours to commit, so they live outside the repository.
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, it } from 'vitest';

const folder = resolve(process.env.FIELDCURVE_VECTORS || join(import.meta.dirname, '../../../shared/vectors'));

export const publishedPath = (...names) => join(folder, ...names);

export const readPublished = (name) => JSON.parse(readFileSync(publishedPath(name), 'utf8'));

/** Like `describe`, but `body` runs only when the vectors are there. Without them: skipped, unless their folder was named. */
export function describePublished(title, body) {
  if (existsSync(folder)) return describe(title, body);
  return it.skipIf(!process.env.FIELDCURVE_VECTORS)(title, () => {
    throw new Error(`The published vectors are not in ${folder}. Set FIELDCURVE_VECTORS to their folder.`);
  });
}
