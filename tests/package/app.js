// A project of its own, with the installed tarball, for tools that read their settings from its root.
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { project, scratch } from './project.js';
import { run } from './run.js';

const INSTALLED = 'node_modules/fieldcurve';

export function appOf(name, { isInstalled = true } = {}) {
  const folder = join(scratch, name);
  function placeFor(path) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    return join(folder, path);
  }
  function write(path, text) {
    writeFileSync(placeFor(path), text);
    return path;
  }
  write('package.json', '{ "private": true }');
  if (isInstalled) cpSync(join(project, INSTALLED), placeFor(INSTALLED), { recursive: true });
  return {
    folder,
    write,
    /** Adds a package of this folder or of another. Its own imports still resolve there. */
    link: (name, from = import.meta.dirname) =>
      symlinkSync(join(from, 'node_modules', name), placeFor(`node_modules/${name}`), 'junction'),
    node: (...args) => run(folder, process.execPath, ...args),
  };
}
