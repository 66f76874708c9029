// npm run bench:cold. From the import to the first P-256 signature, in a new process each time, on the built package.
import { execFileSync } from 'node:child_process';
import { median } from '../statistics.js';

const ROUNDS = 21;
const ENTRIES = ['@noble/curves/nist.js', 'fieldcurve/curves/p256', 'fieldcurve'];

function millisecondsToSign(entry: string): number {
  const script = `
    const began = performance.now();
    const { p256 } = await import('${entry}');
    const signature = p256.sign(new Uint8Array(32), new Uint8Array(32).fill(1));
    const took = performance.now() - began;
    const valid = p256.verify(signature, new Uint8Array(32), p256.getPublicKey(new Uint8Array(32).fill(1)));
    if (!valid) throw new Error('The signature does not verify');
    console.log(took);`;
  return Number(execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' }));
}

const rounds = Array.from({ length: ROUNDS }, () => ENTRIES.map(millisecondsToSign));
const times = ENTRIES.map((_, i) => median(rounds.map((round) => round[i])));
ENTRIES.forEach((entry, i) => {
  console.log(`${entry.padEnd(24)} ${times[i].toFixed(1).padStart(6)} ms  ${(times[0] / times[i]).toFixed(1)}× noble`);
});
