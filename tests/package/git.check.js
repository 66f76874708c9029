// An install from the git URL, which builds the last commit rather than the working tree.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, it } from 'vitest';
import { scratch } from './project.js';
import { run } from './run.js';
import { ROOT } from '../../tools/root.js';

const folder = join(scratch, 'from-git');

beforeAll(async () => {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  await run(folder, 'npm', 'install', '--prefer-offline', `git+${pathToFileURL(ROOT)}`);
});

it('a five-line script signs on P-192, and node:crypto verifies it', async () => {
  const script = `import { verify } from 'node:crypto';
    import { p192 } from 'fieldcurve';
    const { secretKey, publicKey } = p192.keygen();
    const signature = p192.sign(Buffer.from('hello'), secretKey, { format: 'der' });
    console.log(verify('sha256', Buffer.from('hello'), p192.exportPublicKey(publicKey, 'spki-pem'), signature));`;
  writeFileSync(join(folder, 'sign.mjs'), script);
  expect(await run(folder, process.execPath, 'sign.mjs')).toBe('true\n');
});

const bench = async (experiment) => {
  await run(folder, join(folder, 'node_modules/.bin/fieldcurve'), 'bench', experiment, '--quick', '--json', 'run.json');
  return JSON.parse(readFileSync(join(folder, 'run.json'), 'utf8'));
};

it('`fieldcurve bench smart --quick` reaches its eleven verdicts', async () => {
  expect((await bench('smart')).claims).toHaveLength(11);
});

it('`fieldcurve bench peers --quick` runs with no other library installed', async () => {
  expect((await bench('peers')).results.length).toBeGreaterThan(0);
});
