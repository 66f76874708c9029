// What an engine may lack for a kind of kernel. A cell or a claim that needs it is left out, which is no failure.

import type { KernelName } from '../ts/runtime/features.js';
import { addressesIn, keyOf, placeKey } from './cells.js';
import type { Claim } from './experiment.js';
import type { Omission, Run } from './results/run.js';

export interface Lack {
  readonly cause: Omission['cause'];
  readonly why: string;
}

export const LACKS: Readonly<Record<Exclude<KernelName, 'scalar'>, Lack>> = {
  simd: { cause: 'needs SIMD', why: 'this engine has no WebAssembly SIMD.' },
  wide: { cause: 'needs wide arithmetic', why: 'this engine’s WebAssembly has no 128-bit products.' },
  fma: { cause: 'needs fused multiply-add', why: 'this engine’s WebAssembly has no fused multiply-add.' },
};

type Judged = Pick<Run, 'claims' | 'omitted'>;

const lackOf = (gap?: Omission): Lack | undefined => Object.values(LACKS).find(({ cause }) => gap?.cause === cause);

/** If a claim has no verdict because the engine lacked a feature, this returns one of the cells that were left out. */
export function gapBehind(experiment: string, claim: Claim, run: Judged): Omission | undefined {
  if (run.claims.some(({ id }) => id === claim.id)) return undefined;
  const needed = new Set(claim.tests.flatMap(addressesIn).map((address) => keyOf([experiment, ...address])));
  return run.omitted.find((gap) => needed.has(placeKey(gap)) && lackOf(gap));
}

export const lackBehind = (experiment: string, claim: Claim, run: Judged): Lack | undefined =>
  lackOf(gapBehind(experiment, claim, run));
