import { nistNames } from '../../bench/notation/curve-names.js';
import * as library from '../../ts/index.js';
import { KERNEL_NAMES, runsHere } from '../../ts/runtime/features.js';
import { bitLength } from '../../ts/runtime/integers.js';

const STATUSES = { current: 'In use today', legacy: 'Legacy', study: 'For study' };

export function listCurves(): { name: string; nist?: string; group: string; about: string }[] {
  const nist = nistNames();
  return Object.entries(STATUSES).flatMap(([status, group]) =>
    library.namedCurves
      .filter((curve) => curve.status === status)
      .map(({ name, field, params }) => ({ name, kind: field.kind, bits: bitLength(params.n) }))
      .sort((a, b) => a.bits - b.bits)
      .map(({ name, kind, bits }) => ({ name, nist: nist.get(name), group, about: `${bits} bits, ${kind}` })),
  );
}

/** The name may come from a link. */
export function curveNamed(name: string): library.Curve {
  try {
    return library.getCurve(name);
  } catch (cause) {
    throw new Error(`There is no curve called “${name.slice(0, 40)}”. Choose one from the list.`, { cause });
  }
}

const SAMPLES = {
  'P-256': library.p256,
  'P-384': library.p384,
  secp256k1: library.secp256k1,
  Ed25519: library.ed25519,
  'B-283': library.sect283r1,
};

export function listKernels() {
  return {
    engine: KERNEL_NAMES.map((name) => ({ name, runs: runsHere(name) })),
    curves: Object.entries(SAMPLES).map(([name, { kernels }]) => ({ name, kernels })),
  };
}
