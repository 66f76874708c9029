// A project of its own, with the installed tarball, for tools that read their settings from its root.
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { project, scratch } from './project.js';
import { run } from './run.js';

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
  const copy = (from, path) => cpSync(from, placeFor(path), { recursive: true });
  write('package.json', '{ "private": true }');
  if (isInstalled) copy(join(project, 'node_modules/fieldcurve'), 'node_modules/fieldcurve');
  return {
    folder,
    write,
    copy,
    /** Adds a package of this folder or of another. Its own imports still resolve there. */
    link: (name, from = import.meta.dirname) =>
      symlinkSync(join(from, 'node_modules', name), placeFor(`node_modules/${name}`), 'junction'),
    node: (...args) => run(folder, process.execPath, ...args),
  };
}
