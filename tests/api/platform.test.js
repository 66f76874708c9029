// A platform that refuses something gets an error that names the cause, and the curve works once it relents.
import { execFileSync } from 'node:child_process';
import { afterEach, expect, test, vi } from 'vitest';
import { ed25519, p192, p224, p256, p384, p521, schnorr, x25519 } from '../../ts/index.js';
import { projectWithPackage } from '../support/installed.js';
import { expectRefusal } from './support.js';

const cwd = await projectWithPackage();

afterEach(() => vi.restoreAllMocks());

const POLICY = "Refused to create a WebAssembly object because 'unsafe-eval' is not an allowed source of script";

test.each([
  [p192, 'Module', new WebAssembly.CompileError(POLICY), /refused to compile.*wasm-unsafe-eval/],
  [p224, 'Instance', new EvalError(POLICY), /refused to start.*wasm-unsafe-eval/],
  [p384, 'Module', new WebAssembly.CompileError('invalid opcode'), /^(?!.*Policy).*could not compile.*invalid opcode/],
  [p521, 'Instance', new RangeError('Out of memory: Cannot allocate Wasm memory'), /no memory.*ulimit -v/],
])('case %#: a failure of WebAssembly', (curve, step, cause, words) => {
  vi.spyOn(WebAssembly, step).mockImplementation(function () {
    throw cause;
  });
  expect(expectRefusal(curve.keygen, 'NO_WEBASSEMBLY', words).cause).toBe(cause);
  vi.restoreAllMocks();
  expect(curve.isValidPublicKey(curve.keygen().publicKey)).toBe(true);
});

test.runIf(process.platform === 'linux' && process.arch === 'x64')('a real limit on address space is named', () => {
  const script = `
    const { p256 } = await import('fieldcurve/curves/p256');
    try { p256.keygen(); console.log('works'); } catch ({ code, message }) { console.log(code, message); }`;
  const command = 'ulimit -v 4000000 && exec "$0" --input-type=module -e "$1"';
  const said = execFileSync('sh', ['-c', command, process.execPath, script], { cwd, encoding: 'utf8' });
  // Later Nodes fall back on explicit bounds checks, and need no reservation.
  expect(said).toMatch(
    process.version.startsWith('v20.') ? /^NO_WEBASSEMBLY .*no memory/ : /^(works|NO_WEBASSEMBLY .*no memory)/,
  );
});

test('randomness that is forbidden for now is named, with its cause', () => {
  const cause = new Error('Disallowed operation called within global scope');
  vi.spyOn(crypto, 'getRandomValues').mockImplementation(() => {
    throw cause;
  });
  expect(expectRefusal(p192.keygen, 'NO_RANDOMNESS', /inside a handler.*global scope/).cause).toBe(cause);
});

test.each([
  ['gives its bytes back untouched', (bytes) => bytes],
  ['gives nothing', () => undefined],
  ['gives too few bytes', () => new Uint8Array(16).fill(7)],
])('no key comes from a mock that %s', (_, mock) => {
  vi.spyOn(crypto, 'getRandomValues').mockImplementation(mock);
  for (const curve of [p256, schnorr, ed25519, x25519]) expectRefusal(() => curve.keygen(), 'NO_RANDOMNESS', /mock/);
});
