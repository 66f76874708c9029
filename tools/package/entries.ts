// What `exports` in package.json offers, with the source of each entry.
import * as curves from '../../ts/curves/index.js';

const STAND_INS = ['tiny-secp256k1', 'webcrypto', 'noble/secp256k1', 'noble/nist', 'noble/ed25519'];
const ENTRIES = [
  'index',
  ...STAND_INS.map((name) => `compat/${name}`),
  ...Object.keys(curves).map((name) => `curves/${name}`),
];

export const LIBRARY: Readonly<Record<string, string>> = Object.fromEntries(
  ENTRIES.map((entry) => [entry, `ts/${entry}.ts`]),
);

export const WITH_LAB: Readonly<Record<string, string>> = { ...LIBRARY, lab: 'bench/lab.ts' };

/** The way from a file of a build back to that build's folder, with its last slash. */
export const upFrom = (file: string): string => '../'.repeat(file.split('/').length - 1) || './';
