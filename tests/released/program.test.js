// Programs written against the released package, run on today's through its own package.json.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import ts from 'typescript';
import { afterAll, describe, expect, test } from 'vitest';
import { buildToday } from '../../bench/tools/builds.js';
import { BACKENDS } from '../../bench/tools/released/calls.js';
import { subjectsOf } from '../../bench/tools/released/subjects.js';
import { fixture, fixturePath } from './fixture.js';

const root = buildToday();
const load = createRequire(join(root, 'package.json'));
const library = { main: load('fieldcurve'), lab: load('fieldcurve/lab') };
const { curves, ...entries } = fixture('exports.json');
const EXPERIMENTS = ['smart', 'glv', 'oef', 'comb', 'miyaji', 'simd'];

test('every entry has its released exports', () => {
  for (const [entry, names] of Object.entries(entries)) {
    expect(
      names.filter((name) => load(entry)[name] === undefined),
      entry,
    ).toEqual([]);
  }
  for (const name of curves) expect(load(`fieldcurve/curves/${name}`)[name]).toBe(library.main[name]);
});

test('the released types still hold', () => {
  const options = { module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ES2022, strict: true, types: [] };
  const program = ts.createProgram([fixturePath('program.ts')], { ...options, skipLibCheck: true });
  expect(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), ts.createCompilerHost(options))).toBe('');
});

const subjects = subjectsOf(library, curves);

describe.each(Object.entries(fixture('calls.json')))('calls on %s', (group, { calls, outcomes }) => {
  test.each(Object.entries(outcomes))('%s', (subject, line) => {
    const released = Object.fromEntries(calls.split('; ').map((call, i) => [call, line.split(' ')[i]]));
    for (const backend of BACKENDS) expect(subjects[group][subject](backend), backend).toEqual(released);
  });
});

test('runExperiment takes its released names and options', async () => {
  const { runExperiment } = library.lab;
  for (const name of EXPERIMENTS) {
    expect(await runExperiment(name, { signal: AbortSignal.abort() })).toMatchObject({
      mode: 'thorough',
      stopped: true,
    });
  }
  const reports = [];
  const run = await runExperiment('glv', { quick: true, seconds: 0.3, onProgress: (report) => reports.push(report) });
  expect(run).toMatchObject({ mode: 'quick', device: { simd: true }, experiments: [{ id: 'glv' }] });
  expect(reports[0]).toMatchObject({ experiment: 'glv', done: expect.any(Number), secondsLeft: expect.any(Number) });
});

describe('the command', () => {
  const program = join(root, load('./package.json').bin.fieldcurve);
  const cwd = mkdtempSync(join(tmpdir(), 'fieldcurve-'));
  afterAll(() => rmSync(cwd, { recursive: true }));

  test.each([
    ['', 0],
    ['help', 0],
    ['--help', 0],
    ['bench glv -h', 0],
    ['bnech', 2],
    ['bench --json', 2],
  ])('"%s" exits with %i', (line, status) => {
    expect(spawnSync(process.execPath, [program, ...line.split(' ').filter(Boolean)], { cwd }).status).toBe(status);
  });

  test('takes every experiment and flag, and saves both files on Ctrl-C', async () => {
    const words = ['bench', 'GLV', ...EXPERIMENTS, 'peers', '--quick', '--json', 'run.json', '--csv=run.csv'];
    const command = spawn(process.execPath, [program, ...words], { cwd, stdio: ['ignore', 'ignore', 'pipe'] });
    command.stderr.once('data', () => command.kill('SIGINT'));
    expect((await once(command, 'close'))[0]).toBe(130);
    const saved = (name) => readFileSync(join(cwd, name), 'utf8');
    expect(JSON.parse(saved('run.json'))).toMatchObject({ mode: 'quick', stopped: true });
    expect(saved('run.csv')).toMatch(/^\uFEFFexperiment,table,row,column,value,low,high,unit,remark,engine,machine\b/);
  });
});
