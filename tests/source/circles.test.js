// ESLint keeps the rooms in order. Its rule against circles passes over imports of types, so this one follows those too.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { ROOT } from '../../tools/root.js';

const withoutExtension = (path) => path.replace(/\.[jt]sx?$/, '');

function importsOf(file) {
  const { importedFiles } = ts.preProcessFile(readFileSync(join(ROOT, file), 'utf8'));
  return importedFiles
    .filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => withoutExtension(join(dirname(file), fileName)));
}

function circlesIn(imports) {
  const done = new Set();
  function visit(file, path) {
    if (path.includes(file)) return [path.slice(path.indexOf(file))];
    if (done.has(file)) return [];
    done.add(file);
    return (imports.get(file) ?? []).flatMap((next) => visit(next, [...path, file]));
  }
  return [...imports.keys()].flatMap((file) => visit(file, []));
}

test.each(['ts', 'bench', 'web', 'tools'])('no files of %s import each other in a circle', (room) => {
  const files = readdirSync(join(ROOT, room), { recursive: true })
    .filter((file) => /(?<!\.d)\.tsx?$/.test(file))
    .map((file) => join(room, file));
  const imports = new Map(files.map((file) => [withoutExtension(file), importsOf(file)]));
  expect(circlesIn(imports)).toEqual([]);

  // One import the other way makes one.
  const [importer, targets] = [...imports].find(([, all]) => all.some((target) => imports.has(target)));
  imports.get(targets.find((target) => imports.has(target))).push(importer);
  expect(circlesIn(imports)).not.toEqual([]);
});
