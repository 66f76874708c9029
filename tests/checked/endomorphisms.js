// Only tuned modules multiply by an endomorphism, so small curves get tuned modules of their own.
import { LOPEZ_DAHAB, tunedBinaryField } from '../../wasm/modules/binary.js';
import { glvAdditions } from '../../wasm/modules/glv.js';
import { TAU_WRAPPED, tauAdditions } from '../../wasm/modules/koblitz.js';
import { JACOBIAN, batchModule, curveModule } from '../../wasm/modules/module.js';
import { primeRepresentation } from '../../wasm/modules/prime.js';
import { findCurve } from '../support/small-curves.js';

/** Its scalars split into parts of two windows each. */
function glv(name, p) {
  const found = findCurve({ kind: 'prime', p }, 0n, 1n);
  const size = { bits: p.toString(2).length, numberWords: 2, p };
  const additions = glvAdditions({ field: found.definition, params: found.params }, size.numberWords);
  const scalar = primeRepresentation('montgomery', { limbs: 2, limbBits: 29 }, size);
  const lanes = primeRepresentation('montgomery_lanes', { limbs: 4, limbBits: 13 }, size);
  const modules = {
    scalar: curveModule(name, scalar, JACOBIAN, additions),
    lanes: batchModule(`${name}-lanes`, lanes, additions),
  };
  return { ...found, name, modules };
}

function koblitz(name, polynomial, a) {
  const found = findCurve({ kind: 'binary', polynomial }, a, 4n - 2n * a);
  const field = tunedBinaryField(polynomial).scalar;
  const additions = tauAdditions({ name, params: found.params }, field.bits, field.numberWords);
  const scalar = { ...curveModule(name, field, LOPEZ_DAHAB, additions), wrapped: TAU_WRAPPED };
  return { ...found, name, modules: { scalar } };
}

export const endomorphismCurves = () => [
  glv('small-glv', 16447n),
  koblitz('small-koblitz-11', [11, 2, 0], 1n),
  koblitz('small-koblitz-13', [13, 4, 3, 1, 0], 0n),
];
