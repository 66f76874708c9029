import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterAll, expect, test } from 'vitest';
import { bench } from '../../bench/command/bench.js';
import { readRun } from '../../bench/results/read.js';
import manifest from '../../package.json' with { type: 'json' };
import { A_BEATS_B, experimentOf, raceOf, simulatedDevice } from './simulation.js';

const MAIN = join(import.meta.dirname, '../../bench/command/main.ts');

const folder = mkdtempSync(join(tmpdir(), 'fieldcurve-'));
const [json, csv, plain] = ['run.json', 'run.csv', 'plain'].map((name) => join(folder, name));
writeFileSync(plain, 'kept');
function linkTo(target) {
  const link = join(folder, `to ${target.replaceAll('/', ' ')}`);
  symlinkSync(target, link);
  return link;
}
afterAll(() => rmSync(folder, { recursive: true }));

async function command(...words) {
  const device = simulatedDevice({ noise: 0, spikes: 0, tick: 1e-4 });
  const race = experimentOf([device.cell('A', 40), device.cell('B', 5000)], [A_BEATS_B]);
  const figures = { values: { A: { Multiply: 9e6 } }, corrected: { A: { Multiply: 9000 } } };
  race.tables[0].printed = [{ source: 'Table 1', machine: 'a Pentium', ...figures }];
  race.races = [raceOf(['A', 'B'])];
  const broken = { id: 'broken', title: 'Broken', timedCells: 1, load: () => Promise.reject(new Error('no kernel')) };
  const output = { stdout: '', stderr: '' };
  const stream = (name) => ({ write: (text) => (output[name] += text) });
  const terminal = { stdout: stream('stdout'), stderr: stream('stderr') };
  const status = await bench(words, [broken, race], terminal, { now: device.now });
  return { status, ...output, measured: device.time > 1 };
}

test('prints tables beside the printed figures, and saves both files', async () => {
  const { status, stdout, stderr } = await command('bench', 'race', '--quick', '--json', json, `--csv=${csv}`);
  expect(status).toBe(0);
  expect(stdout).toMatch(/A +40\.0 ns ±1%\n +paper +9\.00 ms\n +corrected +9\.00 µs\n +B +5\.00 µs/);
  expect(stdout).toMatch(/All of them: A \(96 bits of security\) is 125× \(119 to 131\) as fast as B/);
  expect(stdout).toMatch(/paper: Table 1, a Pentium/);
  expect(stdout).toMatch(/holds +a-beats-b: A beats B/);
  expect(stdout).not.toMatch(/Measuring/);
  expect(stderr).toMatch(/Measuring race/);
  expect(readRun(readFileSync(json))).toMatchObject({ mode: 'quick', claims: [{ verdict: 'holds' }] });
  expect(readFileSync(csv, 'utf8')).toMatch(/\r\nrace,times,B,Multiply,[\d.]+,/);
});

test('runs everything by default, and exits with 1 after a failure', async () => {
  const { status, stdout } = await command('bench');
  expect(status).toBe(1);
  expect(stdout).toMatch(/could not run: no kernel[^]*holds/);
});

test.each([[[]], [['--help']], [['bench', 'race', '-h']]])('%j gives help', async (words) => {
  expect(await command(...words)).toMatchObject({ status: 0, measured: false, stdout: expect.stringMatching(/race/) });
});

test('--version gives the version', async () => {
  expect(await command('--version')).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
});

test('a link to a file that is yet to be made is written through', async () => {
  expect((await command('bench', 'race', '--quick', '--json', linkTo('new.json'))).status).toBe(0);
  expect(readRun(readFileSync(join(folder, 'new.json'))).claims).toHaveLength(1);
});

test('a write that fails after all is reported, and the other file is still saved', async () => {
  const other = join(folder, 'other.csv');
  const { status, stderr } = await command('bench', 'RACE', '--json', linkTo('absent/run.json'), '--csv', other);
  expect([status, existsSync(other)]).toEqual([1, true]);
  expect(stderr).toMatch(/no such file or directory.*run\.json/);
});

test.each([
  [['bnech'], /Unknown command "bnech"/],
  [['bench', 'rac'], /Unknown experiment "rac". Choose from broken, race/],
  [['race'], /at least one curve or field/],
  [['race', ...Array(9).fill('P-256')], /at most 8/],
  [['race', 'P-256', 'P-257'], /“P-257”: No curve of this name/],
  [['race', 'Curve25519'], /for its field, write 2\^255 - 19/],
  [['race', 'P-256', '2^255 - 18'], /“2\^255 - 18”: .*neither a prime/],
  [['race', 'GF(2239)'], /Did you mean GF\(2\^239\)/],
  [['race', '2^255', '-', '19'], /Quote it/],
  [['race', ''], /Type a number/],
  [['race', '251'], /too small to race/],
  [['race', 'P-256', '--csv', folder], /--csv needs the name of a file/],
  [['bench', '--fast'], /Unknown option '--fast'/],
  [['bench', '--json'], /--json.*missing/],
  [['bench', '--json', '--quick'], /--json.*ambiguous/],
  [['bench', '--json='], /--json needs the name of a file/],
  [['bench', '--csv', 'race'], /--csv needs the name of a file/],
  [['bench', '--json', plain, '--csv', `${folder}/./plain`], /the same file/],
  [['bench', '--json', folder], /--json needs the name of a file/],
  [['bench', '--json', join(plain, 'run.json')], /not a directory.*plain/],
  [['bench', '--json', plain, '--csv', join(folder, 'absent', 'run.csv')], /no such file or directory.*absent/],
])('bad usage is refused before anything is measured or written (%#)', async (words, message) => {
  const outcome = await command(...words);
  expect(outcome).toEqual({ status: 2, measured: false, stdout: '', stderr: expect.stringMatching(message) });
  expect(readFileSync(plain, 'utf8')).toBe('kept');
  expect(existsSync(join(folder, 'absent'))).toBe(false);
});

test('the real command races curves and fields as papers print them, and names each kernel', () => {
  const words = ['race', 'P-192', '2¹²⁷ − 1', '--quick', '--json', json, '--csv', csv];
  const stdout = execFileSync(process.execPath, ['--import', 'tsx', MAIN, ...words], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
  expect(stdout).toMatch(
    /P-192 = secp192r1 +\d.*\n +192 bits, tuned \w+ kernel\n +GF\(2¹²⁷ − 1\) +\d.*\n +127 bits, general 199-bit/,
  );
  expect(stdout.replace(/\s+/g, ' ')).toContain('This race is not even');
  expect(readRun(readFileSync(json)).races).toMatchObject([{ id: 'any-point', standings: { length: 2 } }]);
  expect(readFileSync(csv, 'utf8')).toMatch(
    /\r\nrace,protocols,secp192r1,MQV,.*,192,\w+,special prime,true,,GF\(2¹⁹² − 2⁶⁴ − 1\),secp192r1\r\n/,
  );
});

test('the real command saves its run after its readers have left and Ctrl-C is pressed again and again', async () => {
  const file = join(folder, 'stopped.json');
  const child = spawn(process.execPath, ['--import', 'tsx', MAIN, 'bench', 'comb', '--json', file]);
  const exit = once(child, 'exit');
  await once(child.stderr, 'data');
  for (const stream of [child.stdout, child.stderr]) stream.destroy();
  while (!existsSync(file) && child.kill('SIGINT')) await setTimeout(10);
  await exit;
  expect(readRun(readFileSync(file))).toMatchObject({ stopped: true, experiments: [{ id: 'comb' }] });
});
