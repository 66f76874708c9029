import { accessSync, constants, statSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import { messageOf } from '../results/run.js';
import { misuse } from './arguments.js';

const REASONS: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'part of its path is a file',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the file system is read-only',
  ENOSPC: 'the disk is full',
  ENAMETOOLONG: 'the name is too long',
};

export function cannotWrite(path: string, error: unknown): string {
  return `Cannot write "${path}": ${REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error)}.`;
}

/** Refuses, before a minute is spent measuring, any path that could not be written afterwards. Touches no file. */
export function checkWritable(paths: readonly string[]): void {
  if (new Set(paths.map((path) => resolve(path))).size < paths.length) {
    throw misuse('--json and --csv name the same file.');
  }
  for (const path of paths) {
    try {
      const existing = statSync(path, { throwIfNoEntry: false });
      if (existing?.isDirectory() || path.endsWith(sep) || path.endsWith('/')) throw new Error('it names a folder');
      accessSync(existing ? path : dirname(resolve(path)) + sep, constants.W_OK);
    } catch (error) {
      throw misuse(cannotWrite(path, error));
    }
  }
}
