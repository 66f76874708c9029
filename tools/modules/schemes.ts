// Curves that come with one protocol and its own encodings, in place of a `Curve`'s.
import type { CurveDescription } from '../../ts/curve/parameters.js';
import { EDWARDS25519, FIELD_25519, LADDER_25519 } from './curve25519.js';
import { EDWARDS, JACOBIAN } from './groups.js';
import { edwardsParts } from './maps.js';
import { curveModule, wholeModules, type GroupLaw, type ModuleList, type ModuleSpec } from './module.js';
import { joined, type Part } from './part.js';
import { namedCurve, type NamedCurve } from './named-curves.js';
import { glvPart, tunedPrimeField, type PrimeKernels } from './prime.js';
import type { ProtocolName } from './protocols.js';

export interface Scheme extends Pick<NamedCurve, 'name' | 'field' | 'params'>, Pick<CurveDescription, 'encoding'> {
  /** The file of ts/curve/protocols that makes it, and the function there. */
  readonly protocol: string;
  /** Its TypeScript type, beside the protocol. */
  readonly type: string;
  readonly modules: readonly ModuleSpec[];
}

/** The first of the protocols is the scheme's own. */
function scheme(
  [name, type, ...protocols]: readonly [string, string, ...ProtocolName[]],
  { field, params }: Pick<NamedCurve, 'field' | 'params'>,
  [kernels, group, additions]: readonly [PrimeKernels, GroupLaw, Part],
): Scheme {
  const modules = wholeModules(name, kernels, (module, each) => curveModule(module, each, group, protocols, additions));
  return { name, type, protocol: protocols[0], field, params, modules };
}

const { encoding, maps } = edwardsParts(EDWARDS25519.params);

const ed25519 = scheme(['ed25519', 'Ed25519', 'eddsa', 'points', 'scalars'], EDWARDS25519, [
  FIELD_25519,
  EDWARDS,
  joined(encoding, maps, { defines: { POINT_TABLE_WIDTH: 7, RUNS_OF_SQUARES: 1 } }),
]);

export const SCHEMES: readonly Scheme[] = [
  { ...ed25519, encoding: 'rfc8032' },
  { ...ed25519, name: 'ristretto255', type: 'Ristretto255', protocol: 'ristretto', encoding: 'ristretto' },
  scheme(['x25519', 'X25519', 'xdh'], EDWARDS25519, [FIELD_25519, EDWARDS, joined(encoding, LADDER_25519)]),
  scheme(['schnorr', 'Schnorr', 'bip340'], namedCurve('secp256k1'), [
    tunedPrimeField('secp256k1'),
    JACOBIAN,
    glvPart('secp256k1'),
  ]),
];

export const schemes: ModuleList = {
  // ristretto255 runs in Ed25519's modules.
  modules: [...new Set(SCHEMES.flatMap(({ modules }) => modules))],
  curves: Object.fromEntries(SCHEMES.map(({ name, modules }) => [name, modules])),
};
