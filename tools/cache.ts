// Large tools live outside the clone, in a folder that every clone shares.
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'fieldcurve');

/** The folder of that name, which `fill` fills the first time. It appears whole or not at all. */
export function cached(name: string, fill: (folder: string) => void): string {
  const home = join(CACHE, name);
  if (existsSync(home)) return home;
  mkdirSync(CACHE, { recursive: true });
  const partial = mkdtempSync(`${home}.partial-`);
  try {
    console.error(`Preparing ${home}`);
    fill(partial);
    // Another process may have been quicker.
    if (!existsSync(home)) renameSync(partial, home);
  } finally {
    rmSync(partial, { recursive: true, force: true });
  }
  return home;
}

/** `@scope/name@1.0` as `name-1.0`. */
export const folderNameOf = (source: string): string => source.replace(/^@.*\//, '').replace('@', '-');
