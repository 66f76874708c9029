// From the import to the first P-256 signature, in a new process each time, on the built packages.
import { execFileSync } from 'node:child_process';
import { estimate, type Estimate } from '../../statistics.js';
import { runtimePath, type Runtime } from '../runtimes.js';

const ROUNDS = 61;

/** An import, and the folder of the package that it is made from. */
export type Entry = readonly [specifier: string, folder: string];

function millisecondsToSign(runtime: Runtime, [specifier, cwd]: Entry): number {
  const script = `
    const began = performance.now();
    const { p256 } = await import('${specifier}');
    const signature = p256.sign(new Uint8Array(32), new Uint8Array(32).fill(1));
    const took = performance.now() - began;
    const valid = p256.verify(signature, new Uint8Array(32), p256.getPublicKey(new Uint8Array(32).fill(1)));
    if (!valid) throw new Error('The signature does not verify');
    console.log(String(took));`;
  return Number(execFileSync(runtimePath(runtime), ['--input-type=module', '-e', script], { cwd, encoding: 'utf8' }));
}

/** For each entry, its milliseconds, and how many times as fast the first entry was in the same round. */
export function coldStarts(runtime: Runtime, entries: readonly Entry[]): { time: Estimate; ratio: Estimate }[] {
  const rounds = Array.from({ length: ROUNDS }, () => {
    // In a new order each round, so that no entry always follows the same other.
    const order = entries.map((_, i) => [Math.random(), i]).sort(([a], [b]) => a - b);
    const times: number[] = [];
    for (const [, i] of order) times[i] = millisecondsToSign(runtime, entries[i]);
    return times;
  });
  return entries.map((_, i) => ({
    time: estimate(rounds.map((round) => round[i])),
    ratio: estimate(rounds.map((round) => round[i] / round[0])),
  }));
}
