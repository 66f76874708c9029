// The package as a program gets it, for tests that run one in a process of its own.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { buildCode } from '../../tools/package/code.js';
import { ROOT } from '../../tools/root.js';

/** A folder with today's code in its node_modules. It lasts as long as the test file. */
export async function projectWithPackage() {
  const project = mkdtempSync(join(tmpdir(), 'fieldcurve-'));
  afterAll(() => rmSync(project, { recursive: true }));
  const installed = join(project, 'node_modules/fieldcurve');
  cpSync(join(ROOT, 'package.json'), join(installed, 'package.json'));
  await buildCode(installed);
  return project;
}
