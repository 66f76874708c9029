// npx tsx tools/race/wallet.ts
// Races fieldcurve/compat/tiny-secp256k1 against tiny-secp256k1 at deriving keys under bip32.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import * as theirs from 'tiny-secp256k1';
import { estimate } from '../../bench/statistics.js';
import * as ours from '../../ts/compat/tiny-secp256k1.js';
import { ROOT } from '../root.js';
import { formatReading } from './readings.js';

interface WalletKey {
  readonly publicKey: Uint8Array;
  derive(index: number): WalletKey;
  neutered(): WalletKey;
}
interface Bip32 {
  BIP32Factory(ecc: object): { fromSeed(seed: Uint8Array): WalletKey };
}

const [ROUNDS, KEYS] = [15, 300];

// The package tests install it: npm ci --prefix tests/package.
const bip32 = createRequire(join(ROOT, 'tests/package/package.json'))('bip32') as Bip32;

function derivationsOn(ecc: object): Record<string, (index: number) => Uint8Array> {
  const account = bip32.BIP32Factory(ecc).fromSeed(new Uint8Array(32).fill(1)).derive(0);
  const watching = account.neutered();
  return {
    'a secret key and its public key': (index) => account.derive(index).publicKey,
    'a public key from a public key': (index) => watching.derive(index).publicKey,
  };
}

function timed(derive: (index: number) => Uint8Array): { time: number; keys: string } {
  const start = performance.now();
  const keys = Array.from({ length: KEYS }, (_, index) => derive(index));
  return { time: performance.now() - start, keys: keys.join() };
}

const [onOurs, onTheirs] = [ours, theirs].map(derivationsOn);
for (const name of Object.keys(onOurs)) {
  const rounds = Array.from({ length: 2 + ROUNDS }, () => [timed(onOurs[name]), timed(onTheirs[name])]).slice(2);
  if (rounds.some(([own, rival]) => own.keys !== rival.keys)) throw new Error(`The two differ on ${name}.`);
  const ratio = estimate(rounds.map(([own, rival]) => rival.time / own.time));
  console.log(`${name}: ${formatReading(ratio)} times as fast`);
}
