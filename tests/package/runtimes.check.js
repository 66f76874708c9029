// The installed tarball signs and verifies outside browsers, with no configuration.
import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { commonJsProgram, esmProgram, expectRightReport, p256Program, project, scratch, write } from './project.js';
import { run, tool } from './run.js';

const node = (...args) => run(project, process.execPath, ...args);
const esm = write('print.js', esmProgram('console.log(report());'));
const commonJs = write('print.cjs', commonJsProgram('console.log(report());'));

describe('Node', () => {
  it('by import', async () => expectRightReport(await node(esm)));

  it('by require', async () => expectRightReport(await node(commonJs)));

  it('where require cannot load ES modules', async () => {
    for (const program of [esm, commonJs]) expectRightReport(await node('--no-experimental-require-module', program));
  });

  it('in a worker thread', async () => {
    write('thread.js', esmProgram("(await import('node:worker_threads')).parentPort.postMessage(report());"));
    expectRightReport(await node('-e', "new worker_threads.Worker('./thread.js').on('message', console.log)"));
  });

  it('gives import and require the same objects', async () => {
    const program = `import('fieldcurve').then((imported) => {
      const required = require('fieldcurve');
      console.log(imported.p256 === required.p256, imported.FieldcurveError === required.FieldcurveError);
    })`;
    expect(await node(write('both.cjs', program))).toBe('true true\n');
  });

  it('compiles only the modules that it uses', async () => {
    // The probes of the engine are a few dozen bytes.
    const spy = `WebAssembly.Module = new Proxy(WebAssembly.Module, {
      construct: (Module, [bytes]) => (bytes.length > 256 && console.log('compiled'), new Module(bytes)),
    });`;
    const program = write('lazy.js', p256Program('fieldcurve', 'attempt();'));
    // One kernel for secrets, and at most one other for public work.
    expect(await node('--require', write('spy.cjs', spy), program)).toMatch(/^(compiled\n){1,2}$/);
  });

  it('says what is missing when there is no WebAssembly', async () => {
    const program = write('jitless.js', p256Program('fieldcurve', 'console.log(attempt());'));
    expect(await node('--jitless', program)).toMatch(/^NO_WEBASSEMBLY: .*WebAssembly/);
  });

  it.each([
    ['import', esm],
    ['require', commonJs],
  ])('bundled by esbuild from %s, away from node_modules', async (name, entry) => {
    const outfile = join(scratch, `bundled-${name}.cjs`);
    await build({ entryPoints: [entry], outfile, bundle: true, platform: 'node', logLevel: 'error' });
    expectRightReport(await node(outfile));
  });
});

it.each(['node', 'jsdom'])('Jest, in its %s environment', async (environment) => {
  const output = join(scratch, `jest-${environment}.json`);
  const ending = `test('journey', () => require('node:fs').writeFileSync(${JSON.stringify(output)}, report()));`;
  const name = `${environment}.test.cjs`;
  write(name, commonJsProgram(ending));
  await run(project, tool('jest'), `--env=${environment}`, '--no-watchman', `--cacheDirectory=${scratch}/jest`, name);
  expectRightReport(readFileSync(output, 'utf8'));
});

describe('Bun', () => {
  const bun = (...args) => run(project, tool('bun'), ...args);

  it('by import and by require', async () => {
    for (const program of [esm, commonJs]) expectRightReport(await bun('--no-install', program));
  });

  it.each(['--target=browser', '--target=node'])('as a bundler, with %s', async (target) => {
    const outfile = join(scratch, 'bundled-by-bun.mjs');
    await bun('build', esm, target, `--outfile=${outfile}`);
    expectRightReport(await node(outfile));
  });
});

it('Deno, with no permissions', async () => {
  expectRightReport(await run(project, tool('deno'), 'run', '--no-prompt', '--cached-only', '--no-lock', esm));
});
