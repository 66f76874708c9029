// From the import to the first P-256 signature, in a new process each time, on the package in dist/.
import { execFileSync } from 'node:child_process';
import { estimate, median, type Estimate } from '../../bench/statistics.js';
import { ROOT } from '../root.js';
import { runtimePath, type Runtime } from '../runtimes.js';

const ROUNDS = 41;

/** The two ways to import P-256. */
export const ENTRIES = ['fieldcurve', 'fieldcurve/curves/p256'];

function millisecondsToSign(runtime: Runtime, specifier: string): number {
  const script = `
    const began = performance.now();
    const { p256 } = await import('${specifier}');
    const signature = p256.sign(new Uint8Array(32), new Uint8Array(32).fill(1));
    const took = performance.now() - began;
    const valid = p256.verify(signature, new Uint8Array(32), p256.getPublicKey(new Uint8Array(32).fill(1)));
    if (!valid) throw new Error('The signature does not verify');
    console.log(String(took));`;
  const words = ['--input-type=module', '-e', script];
  return Number(execFileSync(runtimePath(runtime), words, { cwd: ROOT, encoding: 'utf8' }));
}

/** How many times as soon as noble that entry signs. The two take turns. */
export function coldStartRatio(runtime: Runtime, entry: string): Estimate {
  const round = (): number => millisecondsToSign(runtime, '@noble/curves/nist.js') / millisecondsToSign(runtime, entry);
  return estimate(Array.from({ length: ROUNDS }, round));
}

/** The milliseconds that `fieldcurve/register` adds to the start of an empty program. */
export function registerCost(runtime: Runtime): number {
  function milliseconds(...words: string[]): number {
    const began = performance.now();
    execFileSync(runtimePath(runtime), [...words, '--input-type=module', '-e', '0'], { cwd: ROOT });
    return performance.now() - began;
  }
  return median(Array.from({ length: ROUNDS }, () => milliseconds('--import', 'fieldcurve/register') - milliseconds()));
}
