// Runs a sample as its own program. A line `console.log(x); // → text` must print exactly that text.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileNameOf, listed, pages, read, samplesOf } from './markdown.js';

const samples = [
  ...pages.flatMap((page) => samplesOf(read(page)).map(({ line, code }) => [`${page}:${line}`, code])),
  ...listed('docs/examples', '.js').map((script) => [script, read(script)]),
].filter(([, code]) => !fileNameOf(code));

/** Only the package tests install these. */
const needsClient = ([, code]) => /from '(viem|ox|piscina|bip32|@peculiar\/x509|pkijs)\b/.test(code);
export const plainSamples = samples.filter((sample) => !needsClient(sample));
export const samplesWithClients = samples.filter(needsClient);

/** Gives the reason that `code` failed in `project`, or '' if it ran and printed what it promises. */
export function failureOf(project, code) {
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
