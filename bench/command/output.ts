import { accessSync, constants, lstatSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { messageOf } from '../results/run.js';
import { misuse } from './arguments.js';

const REASONS: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'part of its path is a file',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the file system is read-only',
  ENOSPC: 'the disk is full',
  ELOOP: 'its links go round in a circle',
  ENAMETOOLONG: 'the name is too long',
};

export function cannotWrite(path: string, error: unknown): string {
  return `Cannot write "${path}": ${REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error)}.`;
}

/** Identifies the file that writing to `path` would make or replace, past any links. Throws if that would fail. */
function destinationOf(path: string): string {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing?.isDirectory() || path.endsWith(sep) || path.endsWith('/')) throw new Error('it names a folder');
  if (existing) {
    accessSync(path, constants.W_OK);
    return `${existing.dev}:${existing.ino}`;
  }
  const folder = realpathSync.native(dirname(path) + sep);
  if (lstatSync(path, { throwIfNoEntry: false })) {
    const target = readlinkSync(path);
    return destinationOf(isAbsolute(target) ? target : folder + sep + target);
  }
  accessSync(folder, constants.W_OK);
  return join(folder, basename(path));
}

/** Refuses, before a minute is spent measuring, any path that could not be written afterwards. Touches no file. */
export function checkWritable(paths: readonly string[]): void {
  const destinations = paths.map((path) => {
    try {
      return destinationOf(path);
    } catch (error) {
      throw misuse(cannotWrite(path, error));
    }
  });
  if (new Set(destinations).size < paths.length) throw misuse('--json and --csv name the same file.');
}
