// Runs each ```js block of the manual, and each example script, as its own program against the built package.
// A line `console.log(x); // → text` must print exactly that text.
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { writeNode } from '../../ts/build/dist.js';
import { listed, pages, read, ROOT, samplesOf } from './markdown.js';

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

/** Gives the reason that `code` failed, or '' if it ran and printed what it promises. */
function failureOf(code) {
  const checked = code.replace(
    /console\.log\((.*)\); \/\/ → (.*)/g,
    (_, values, promised) => `$equal($format(${values}), ${JSON.stringify(promised)});`,
  );
  const helpers = "import { strictEqual as $equal } from 'node:assert'; import { format as $format } from 'node:util';";
  const cwd = mkdtempSync(join(project, 'sample-'));
  writeFileSync(join(cwd, 'sample.mjs'), `${checked}\n${helpers}`);
  const { status, stderr } = spawnSync(process.execPath, ['sample.mjs'], { cwd, encoding: 'utf8', timeout: 100_000 });
  return status === 0 ? '' : stderr || 'timed out';
}

it('a sample that throws, or prints something else, is caught', () => {
  expect(failureOf("import { p257 } from 'fieldcurve';")).toMatch(/p257/);
  expect(failureOf('console.log(1 + 1); // → 3')).toMatch(/'2' !== '3'/);
});

describe('the manual', () => {
  const samples = pages.flatMap((page) => samplesOf(read(page)).map(({ line, code }) => [`${page}:${line}`, code]));
  it.each(samples)('%s', (_, code) => expect(failureOf(code)).toBe(''));

  it.each(listed('docs/examples', '.js'))('%s', (script) => expect(failureOf(read(script))).toBe(''));
});
