// The curves of the race.
import type { Curve } from '../../../ts/curve/curve.js';
import type { CurveEquation } from '../../../ts/curve/parameters.js';
import { brainpoolP256r1 } from '../../../ts/curves/brainpoolP256r1.js';
import { p256 } from '../../../ts/curves/p256.js';
import { secp256k1 } from '../../../ts/curves/secp256k1.js';
import { sect283k1 } from '../../../ts/curves/sect283k1.js';
import { sect283r1 } from '../../../ts/curves/sect283r1.js';
import type { Kernels } from '../../../ts/field/kernel.js';
import { mainKernel } from '../../../ts/field/selection.js';
import { describeFourQ } from '../../../ts/lab/fourq.js';
import { describeGls254 } from '../../../ts/lab/gls254.js';
import { once } from '../../../ts/runtime/once.js';
import type { Strength } from '../../experiment.js';
import { strengthOf } from '../../standings.js';
import type { FieldModel } from '../workloads/field-model.js';
import { curveInstance, mappedReference, remembered, type CurveReference } from '../workloads/index.js';
import { BRAINPOOL, CURVE25519, GF283, P256, SECP256K1 } from './kernels.js';
import { towerModel } from './tower-model.js';

export interface Contender {
  readonly group: Strength;
  readonly kernels: Kernels;
  readonly reference: () => CurveReference;
  /** The reference arithmetic, for a field that a `FieldDefinition` cannot describe. */
  readonly model?: FieldModel;
  /** For a curve that has only a variable-base method, the export that times that method. */
  readonly onlyLoop?: string;
}

function standard(curve: Curve, kernels: Kernels, automorphisms?: number): Contender {
  return { group: strengthOf(curve.params.n, automorphisms), kernels, reference: once(() => mappedReference(curve)) };
}

/**
 * For a curve with no reference in the library. The expected answers come from plain double-and-add in its own module,
 * which uses no table and no endomorphism.
 */
function selfChecked(curve: CurveEquation & Pick<Contender, 'kernels'>, automorphisms?: number): Contender {
  const reference: CurveReference = {
    definition: curve.definition,
    params: curve.params,
    multiple: remembered((k: bigint) => {
      const instance = curveInstance(mainKernel(curve.kernels), reference);
      const { io, numberBytes } = instance;
      instance.writeNumber(io + 2 * numberBytes, k);
      instance.call.double_and_add_var(io);
      return [instance.readNumber(io), instance.readNumber(io + numberBytes)];
    }),
  };
  return { group: strengthOf(curve.params.n, automorphisms), kernels: curve.kernels, reference: () => reference };
}

const P25519 = (1n << 255n) - 19n;

const edwards25519 = selfChecked({
  definition: { kind: 'prime', p: P25519 },
  params: {
    a: P25519 - 1n,
    b: 0x52036cee2b6ffe738cc740797779e89800700a4d4141d8ab75eb4dca135978a3n,
    gx: 0x216936d3cd6e53fec0a4e231fdd6dc5c692cc7609525a7b2c9562d608f25d51an,
    gy: 0x6666666666666666666666666666666666666666666666666666666666666658n,
    n: (1n << 252n) + 0x14def9dea2f79cd65812631a5cf5d3edn,
    h: 8n,
  },
  kernels: CURVE25519,
});

/** The ladder computes a point only up to its sign. The Edwards y says just as much, so only y is checked. */
const x25519: Contender = {
  ...edwards25519,
  onlyLoop: 'loop_ladder',
  reference: once(() => {
    const edwards = edwards25519.reference();
    return { ...edwards, multiple: (k) => [0n, edwards.multiple(k)[1]] };
  }),
};

const ENTRANTS = {
  brainpoolP256r1: standard(brainpoolP256r1, BRAINPOOL),
  'P-256': standard(p256, P256),
  secp256k1: standard(secp256k1, SECP256K1, 6),
  Curve25519: edwards25519,
  X25519: x25519,
  FourQ: selfChecked(describeFourQ()),
  'B-283': standard(sect283r1, GF283),
  'K-283': standard(sect283k1, GF283, 2 * 283),
  GLS254: { ...selfChecked(describeGls254(), 4), model: towerModel() },
};

export type CurveName = keyof typeof ENTRANTS;

export const CURVES: Readonly<Record<CurveName, Contender>> = ENTRANTS;
