// What `exports` in package.json offers, with the source of each entry.
import * as curves from '../../ts/curves/index.js';

export const LIBRARY: Readonly<Record<string, string>> = {
  index: 'ts/index.ts',
  'compat/tiny-secp256k1': 'ts/compat/tiny-secp256k1.ts',
  'compat/webcrypto': 'ts/compat/webcrypto.ts',
  ...Object.fromEntries(Object.keys(curves).map((name) => [`curves/${name}`, `ts/curves/${name}.ts`])),
};

export const WITH_LAB: Readonly<Record<string, string>> = { ...LIBRARY, lab: 'bench/lab.ts' };
