// Runs each ```js block of the manual, and each example script, as its own program against the built package.
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../../tools/root.js';
import { projectWithPackage } from '../support/installed.js';
import { failureOf, plainSamples } from './run-sample.js';

const project = await projectWithPackage();
for (const peer of ['@noble', 'elliptic', 'tiny-secp256k1']) {
  symlinkSync(join(ROOT, 'node_modules', peer), join(project, 'node_modules', peer), 'junction');
}

it('a sample that throws, or prints something else, is caught', () => {
  expect(failureOf(project, "import { p257 } from 'fieldcurve';")).toMatch(/p257/);
  expect(failureOf(project, 'console.log(1 + 1); // → 3')).toMatch(/'2' !== '3'/);
});

it.each(plainSamples)('%s', (_, code) => expect(failureOf(project, code)).toBe(''));
