// What `exports` in package.json offers, with the source of each entry.
import * as curves from '../../ts/curves/index.js';
import { CURVE_NAMES } from '../../ts/switch/served.js';

const STAND_INS = ['tiny-secp256k1', 'webcrypto', 'noble/secp256k1', 'noble/nist', 'noble/ed25519'];
const ENTRIES = [
  'index',
  ...STAND_INS.map((name) => `compat/${name}`),
  ...Object.keys(curves).map((name) => `curves/${name}`),
];

type Entries = Readonly<Record<string, string>>;

const inTs = (entries: readonly string[]): Entries =>
  Object.fromEntries(entries.map((entry) => [entry, `ts/${entry}.ts`]));

export const LIBRARY = inTs(ENTRIES);

export const WITH_LAB: Entries = { ...LIBRARY, lab: 'bench/lab.ts' };

/** These run in Node or Bun, and rewrite noble's files. */
export const SWITCH: Entries = { register: 'ts/switch/register.ts', plugin: 'ts/switch/plugin.ts' };

/** What those files then import, by path. `exports` does not offer them. */
export const FAST_PATH = inTs(['switch/fast/open', ...CURVE_NAMES.map((name) => `switch/curves/${name}`)]);

/** The relative path from a built file up to the root folder of its build, ending in a slash. */
export const upFrom = (file: string): string => '../'.repeat(file.split('/').length - 1) || './';
