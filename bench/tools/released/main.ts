// npm run fixture:released. Writes tests/released/fixture from the released commit, and from nothing of today's library.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { buildReleased, ROOT } from '../builds.js';
import type { Library } from './calls.js';
import { releasedProgram } from './declarations.js';
import { storedFiles } from './stored.js';
import { mapValues, subjectsOf } from './subjects.js';

const released = buildReleased();
const load = createRequire(join(released, 'package.json'));
const library = { main: load('fieldcurve') as unknown, lab: load('fieldcurve/lab') as unknown } as Library;
const curves = readdirSync(join(released, 'dist/esm/curves')).map((file) => basename(file, '.js'));

// A group's calls are named once, and each subject has a line of their outcomes.
const groups = mapValues(subjectsOf(library, curves), (subjects) => {
  const outcomes = mapValues(subjects, (run) => run('simd'));
  return {
    calls: Object.keys(Object.values(outcomes)[0]).join('; '),
    outcomes: mapValues(outcomes, (each) => Object.values(each).join(' ')),
  };
});
const names = { fieldcurve: Object.keys(library.main), 'fieldcurve/lab': Object.keys(library.lab), curves };

const files = {
  'exports.json': JSON.stringify(names),
  'calls.json': JSON.stringify(groups, undefined, 1),
  'program.ts': releasedProgram(released, curves),
  ...(await storedFiles(released)),
};
const folder = join(ROOT, 'tests/released/fixture');
mkdirSync(folder, { recursive: true });
for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), `${text}\n`);
