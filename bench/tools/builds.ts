// The package as users get it: today's, and the released one that it must keep up with.
import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { cached } from './cache.js';

export const ROOT = join(import.meta.dirname, '../..');

export const RELEASED_COMMIT = '2b6e9f3';

/** Builds dist/, and gives the package's folder. */
export function buildToday(): string {
  execFileSync(process.execPath, ['--import', 'tsx', 'ts/build/main.ts'], { cwd: ROOT, stdio: ['ignore', 2, 2] });
  return ROOT;
}

/** Gives the folder of the released commit, installed from its own lock file and built by its own scripts. */
export function buildReleased(): string {
  return cached(`released-${RELEASED_COMMIT}`, (cwd) => {
    if (spawnSync('git', ['archive', '-o', join(cwd, 'source.tar'), RELEASED_COMMIT], { cwd: ROOT }).status !== 0) {
      throw new Error(`This needs commit ${RELEASED_COMMIT}. In a shallow clone, run git fetch --unshallow.`);
    }
    execFileSync('tar', ['xf', 'source.tar'], { cwd });
    execFileSync('npm', ['run', '--silent', 'prepare'], { cwd, stdio: ['ignore', 2, 2] });
  });
}
