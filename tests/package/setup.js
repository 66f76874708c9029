// Packs the checkout and installs the tarball in an empty project outside it.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from './run.js';
import { ROOT } from '../../tools/root.js';

export default async function setup({ provide }) {
  const here = import.meta.dirname;
  await run(here, 'npm', 'ls').catch(() => run(here, 'npm', 'ci', '--include=dev'));

  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'fieldcurve-package-')));
  const [packed] = JSON.parse(await run(ROOT, 'npm', 'pack', '--json', '--pack-destination', scratch));
  const tarball = join(scratch, packed.filename);
  const project = join(scratch, 'project');
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  await run(project, 'npm', 'install', '--offline', tarball);

  provide('paths', { scratch, tarball, project });
  return () => rmSync(scratch, { recursive: true });
}
