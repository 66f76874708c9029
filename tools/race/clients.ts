// Packages that are built on noble, with the stand-ins aliased in, against the same packages as they come.
import { execFileSync } from 'node:child_process';
import type { Estimate } from '../../bench/statistics.js';
import { runtimePath, type Runtime } from '../runtimes.js';
import { bundleForRuntime, fetchPackages } from './bundle.js';

export const CLIENT_PACKAGES = [
  '@scure/bip32',
  'nostr-tools',
  'micro-eth-signer',
  '@scure/btc-signer',
  '@libp2p/crypto',
];

const ALIAS = Object.fromEntries(
  ['secp256k1', 'nist', 'ed25519'].map((name) => [`@noble/curves/${name}.js`, `./ts/compat/noble/${name}.ts`]),
);

/** By client and call, how many times as fast it is under the alias. */
export function clientRatios(runtime: Runtime): Record<string, Estimate> {
  const nodePaths = [fetchPackages(CLIENT_PACKAGES)];
  const [ours, theirs] = [ALIAS, {}].map((alias) =>
    JSON.stringify(bundleForRuntime("export * from './tests/package/noble-clients.js';", { alias, nodePaths })),
  );
  const source = `
    import * as ours from ${ours};
    import * as theirs from ${theirs};
    import { takeTurns } from './tools/race/client-turns.ts';
    console.log(JSON.stringify(await takeTurns(ours, theirs)));`;
  const main = bundleForRuntime(source, { nodePaths });
  return JSON.parse(execFileSync(runtimePath(runtime), [main], { encoding: 'utf8' })) as Record<string, Estimate>;
}
