// Runs each ```js block of the manual, and each example script, as its own program against the built package.
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { writeNode } from '../../ts/build/dist.js';
import { ROOT } from './markdown.js';
import { failureOf, plainSamples } from './run-sample.js';

const project = mkdtempSync(join(tmpdir(), 'fieldcurve-docs-'));

beforeAll(async () => {
  const installed = join(project, 'node_modules/fieldcurve');
  mkdirSync(installed, { recursive: true });
  copyFileSync(join(ROOT, 'package.json'), join(installed, 'package.json'));
  await writeNode(join(installed, 'dist'));
  for (const peer of ['@noble', 'elliptic', 'tiny-secp256k1']) {
    symlinkSync(join(ROOT, 'node_modules', peer), join(project, 'node_modules', peer), 'junction');
  }
});
afterAll(() => rmSync(project, { recursive: true }));

it('a sample that throws, or prints something else, is caught', () => {
  expect(failureOf(project, "import { p257 } from 'fieldcurve';")).toMatch(/p257/);
  expect(failureOf(project, 'console.log(1 + 1); // → 3')).toMatch(/'2' !== '3'/);
});

it.each(plainSamples)('%s', (_, code) => expect(failureOf(project, code)).toBe(''));
