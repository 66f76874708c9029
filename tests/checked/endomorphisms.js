// Only tuned modules multiply by an endomorphism, so small curves get tuned modules of their own.
import { tunedBinaryField } from '../../tools/modules/binary.js';
import { glvAdditions } from '../../tools/modules/glv.js';
import { LOPEZ_DAHAB } from '../../tools/modules/groups.js';
import { tauAdditions } from '../../tools/modules/koblitz.js';
import { curveModule } from '../../tools/modules/module.js';
import { ecdsaModule, primeRepresentation } from '../../tools/modules/prime.js';
import { SEC1 } from '../../tools/modules/protocols.js';
import { findCurve } from '../support/small-curves.js';

/** Its scalars split into parts of two windows each. */
function glv(name, p) {
  const found = findCurve({ kind: 'prime', p }, 0n, 1n);
  const size = { bits: p.toString(2).length, numberWords: 2, p };
  const additions = glvAdditions({ field: found.definition, params: found.params }, size.numberWords);
  const scalar = primeRepresentation('montgomery', { limbs: 2, limbBits: 29 }, size);
  return { ...found, name, modules: [ecdsaModule(name, scalar, additions)] };
}

function koblitz(name, polynomial, a) {
  const found = findCurve({ kind: 'binary', polynomial }, a, 4n - 2n * a);
  const field = tunedBinaryField(polynomial).scalar;
  const additions = tauAdditions({ name, params: found.params }, field.bits, field.numberWords);
  return { ...found, name, modules: [curveModule(name, field, LOPEZ_DAHAB, SEC1, additions)] };
}

export const endomorphismCurves = () => [
  glv('small-glv', 16447n),
  koblitz('small-koblitz-11', [11, 2, 0], 1n),
  koblitz('small-koblitz-13', [13, 4, 3, 1, 0], 0n),
];
