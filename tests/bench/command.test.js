import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { bench } from '../../bench/command/bench.js';
import { readRun } from '../../bench/results/read.js';
import { A_BEATS_B, experimentOf, simulatedDevice } from './simulation.js';

const folder = mkdtempSync(join(tmpdir(), 'fieldcurve-'));
const [json, csv, plain] = ['run.json', 'run.csv', 'plain'].map((name) => join(folder, name));
writeFileSync(plain, 'kept');
afterAll(() => rmSync(folder, { recursive: true }));

async function command(...words) {
  const device = simulatedDevice({ noise: 0, spikes: 0, tick: 1e-4 });
  const race = experimentOf([device.cell('A', 40), device.cell('B', 5000)], [A_BEATS_B]);
  race.tables[0].printed = [{ source: 'Table 1', machine: 'a Pentium', values: { A: { Multiply: 9000 } } }];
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
  expect(stdout).toMatch(/A +40\.0 ns ±1%\n +paper +9\.00 µs\n +B +5\.00 µs/);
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

test.each([
  [['bnech'], /Unknown command "bnech"/],
  [['bench', 'rac'], /Unknown experiment "rac". Choose from broken, race/],
  [['bench', '--fast'], /Unknown option "--fast"/],
  [['bench', '--json'], /--json needs the name of a file/],
  [['bench', '--json', '--quick'], /--json needs the name of a file/],
  [['bench', '--csv', 'race'], /--csv needs the name of a file/],
  [['bench', '--csv', csv, '--csv', json], /given twice/],
  [['bench', '--json', plain, '--csv', plain], /the same file/],
  [['bench', '--json', folder], /names a folder/],
  [['bench', '--json', join(plain, 'run.json')], /Cannot write/],
  [['bench', '--json', plain, '--csv', join(folder, 'absent', 'run.csv')], /folder does not exist/],
])('bad usage is refused before anything is measured or written (%#)', async (words, message) => {
  const outcome = await command(...words);
  expect(outcome).toEqual({ status: 2, measured: false, stdout: '', stderr: expect.stringMatching(message) });
  expect(readFileSync(plain, 'utf8')).toBe('kept');
  expect(existsSync(join(folder, 'absent'))).toBe(false);
});
