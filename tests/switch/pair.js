// One copy of noble twice: as it is, and as the package's plugin leaves it.
import { build } from 'esbuild';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, vi } from 'vitest';
import { sample } from '../api/support.js';
import fc from 'fast-check';
import { withRandomSource } from '../support/nonces.js';

const FILES = ['secp256k1', 'nist', 'p256', 'p384', 'p521', 'ed25519', 'abstract/curve'];

/** The names of the WebAssembly functions that have been called. */
export const entered = new Set();

const { Instance } = WebAssembly;
vi.spyOn(WebAssembly, 'Instance').mockImplementation(function (module) {
  const noted =
    (name, call) =>
    (...args) => (entered.add(name), call(...args));
  const members = Object.entries(new Instance(module).exports);
  return { exports: Object.fromEntries(members.map(([name, each]) => [name, each.call ? noted(name, each) : each])) };
});

/** Gives `[switched, original]`, each with noble's `files` by name, and all of their exports as its own members. */
export async function pairOf(project, folder) {
  const require = createRequire(join(project, 'index.js'));
  const { version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const pathOf = (name) => join(folder, version < '2' ? 'esm' : '', `${name}.js`);
  const names = FILES.filter((name) => existsSync(pathOf(name)));
  const contents = `module.exports = { ${names.map((name) => `'${name}': require(${JSON.stringify(pathOf(name))})`)} };`;
  async function load(kind, plugins) {
    const outfile = join(project, `noble-${version}-${kind}.cjs`);
    await build({
      stdin: { contents, resolveDir: folder },
      bundle: true,
      format: 'cjs',
      keepNames: true,
      outfile,
      plugins,
    });
    const files = require(outfile);
    return Object.assign({ files }, ...Object.values(files));
  }
  const report = vi.spyOn(console, 'error').mockImplementation(() => {});
  const pair = [await load('switched', [require('fieldcurve/plugin').noble.esbuild()]), await load('original', [])];
  expect(report.mock.calls).toEqual([[expect.stringMatching(`${version} .* is sped up`)]]);
  report.mockRestore();
  return { version, pair };
}

export const pointClassOf = (curve) => curve.Point ?? curve.ProjectivePoint ?? curve.ExtendedPoint;

/** What can be compared across the two, with the class of each object. */
function plain(value, curve) {
  if (ArrayBuffer.isView(value)) return `${value.constructor.name} ${Buffer.from(value).toString('hex')}`;
  if (Array.isArray(value)) return value.map((each) => plain(each, curve));
  if (!(value instanceof Object)) return value;
  const kind = [pointClassOf(curve), curve.Signature, Object].findIndex((each) => value.constructor === each);
  const members = Object.entries(kind === 0 ? (value.ep ?? value).toAffine() : value);
  return [kind, Object.isFrozen(value), members.map(([name, member]) => [name, plain(member, curve)])];
}

function outcomeOf(call, curve) {
  try {
    return {
      value: plain(
        withRandomSource(
          (bytes) => bytes.fill(7),
          () => call(curve),
        ),
        curve,
      ),
    };
  } catch (error) {
    return { error: `${error.name}: ${error.message}` };
  }
}

/** The same result of the same class, or the same error in the same words. Gives which it was. */
export function expectSame(call, [ours, theirs], label) {
  const expected = outcomeOf(call, theirs);
  expect(outcomeOf(call, ours), label).toStrictEqual(expected);
  return expected.error ? 'error' : typeof expected.value === 'boolean' ? String(expected.value) : 'value';
}

/** `call` takes one of the pair, and then a case. The cases must reach each of `kinds`. */
export function expectSameOnAll(pair, { call, cases, count, kinds = 'error value' }) {
  const reached = sample(fc.noBias(cases), count).map((args) =>
    expectSame((curve) => call(curve, ...args), pair, fc.stringify(args)),
  );
  expect(reached).toEqual(expect.arrayContaining(kinds.split(' ')));
}
