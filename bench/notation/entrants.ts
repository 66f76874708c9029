// What someone typed, as the library's own curve or field.

import type { FieldDefinition } from '../../ts/field/definition.js';
import { binaryField, extensionField, getCurve, primeField, type Curve, type Field } from '../../ts/index.js';
import { messageOf } from '../results/run.js';
import { parseField } from './fields.js';
import { primeNamed } from './named-primes.js';

export function fieldOf(definition: FieldDefinition): Field {
  if (definition.kind === 'prime') return primeField(definition.p);
  if (definition.kind === 'binary') return binaryField(definition.polynomial);
  return extensionField({ p: definition.p, m: definition.m, omega: definition.omega });
}

/** A word such as P-256 or sect233k1, or a dotted OID. F2239 is no such word, but a field that has lost its layout. */
const CURVE_NAME = /^(?!g?f_?\d)[a-z][a-z\d-]*$|^\d+(\.\d+){2,}$/i;

function curveNamed(name: string): Curve {
  try {
    return getCurve(name);
  } catch (cause) {
    const others = /25519/.test(name)
      ? 'Races are on Weierstrass curves: for its field, write 2^255 - 19'
      : 'Name one such as P-256, secp256k1 or K-283, or a field such as BabyBear or GF(2^233)';
    throw new Error(`No curve of this name can race. ${others}.`, { cause });
  }
}

/** An error quotes the text, since a race has several. */
export function parseEntrant(text: string): Curve | Field {
  try {
    // A named prime may also begin an extension, as in BabyBear^4.
    const written = text.trim().replace(/^[a-z]+[ -]?[a-z\d]+/i, (name) => String(primeNamed(name) ?? name));
    return CURVE_NAME.test(written) ? curveNamed(written) : fieldOf(parseField(written));
  } catch (cause) {
    throw new Error(`“${text.length > 60 ? `${text.slice(0, 59)}…` : text}”: ${messageOf(cause)}`, { cause });
  }
}
