// Curves that come with one protocol and its own encodings, in place of a `Curve`'s.
import { toDigits, modPow } from '../../ts/runtime/integers.js';
import { EDWARDS25519, FIELD_25519, LADDER_25519 } from './curve25519.js';
import { EDWARDS, JACOBIAN } from './groups.js';
import { curveModule, type GroupLaw, type ModuleList, type ModuleSpec } from './module.js';
import { joined, type Part } from './part.js';
import { namedCurve, type NamedCurve } from './named-curves.js';
import { glvPart, tunedPrimeField, wholeModules, type PrimeKernels } from './prime.js';
import type { ProtocolName } from './protocols.js';

export interface Scheme extends Pick<NamedCurve, 'name' | 'field' | 'params'> {
  readonly protocol: ProtocolName;
  /** Its TypeScript type, beside the protocol. */
  readonly type: string;
  readonly modules: readonly ModuleSpec[];
}

function scheme(
  [name, type, protocol]: readonly [string, string, ProtocolName],
  { field, params }: Pick<NamedCurve, 'field' | 'params'>,
  [kernels, group, additions]: readonly [PrimeKernels, GroupLaw, Part],
): Scheme {
  const modules = wholeModules(name, kernels, (module, each) =>
    curveModule(module, each, group, [protocol], additions),
  );
  return { name, type, protocol, field, params, modules };
}

const p = EDWARDS25519.params.a + 1n;
const RFC_8032: Part = {
  sources: ['group/rfc8032.c', 'field/ratio_root.c'],
  defines: { LITTLE_ENDIAN_SCALARS: 1, SQRT_MINUS_ONE: `{${toDigits(modPow(2n, (p - 1n) / 4n, p), 8).join()}}` },
};

export const SCHEMES: readonly Scheme[] = [
  scheme(['ed25519', 'Ed25519', 'eddsa'], EDWARDS25519, [
    FIELD_25519,
    EDWARDS,
    joined(RFC_8032, { defines: { POINT_TABLE_WIDTH: 7 } }),
  ]),
  scheme(['x25519', 'X25519', 'xdh'], EDWARDS25519, [FIELD_25519, EDWARDS, joined(RFC_8032, LADDER_25519)]),
  scheme(['schnorr', 'Schnorr', 'bip340'], namedCurve('secp256k1'), [
    tunedPrimeField('secp256k1'),
    JACOBIAN,
    glvPart('secp256k1'),
  ]),
];

export const schemes: ModuleList = {
  modules: SCHEMES.flatMap(({ modules }) => modules),
  curves: Object.fromEntries(SCHEMES.map(({ name, modules }) => [name, modules])),
};
