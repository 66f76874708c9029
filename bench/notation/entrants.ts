// What someone typed, as the library's own curve or field.

import type { FieldDefinition } from '../../ts/field/definition.js';
import { binaryField, extensionField, getCurve, primeField, type Curve, type Field } from '../../ts/index.js';
import { messageOf } from '../results/run.js';
import { fieldIn, isHexadecimal } from './fields.js';
import { primeNamed } from './named-primes.js';
import { readPlainly } from './plain.js';

export function fieldOf(definition: FieldDefinition): Field {
  if (definition.kind === 'prime') return primeField(definition.p);
  if (definition.kind === 'binary') return binaryField(definition.polynomial);
  return extensionField({ p: definition.p, m: definition.m, omega: definition.omega });
}

/**
 * Matches a name such as P-256 or sect233k1, or a dotted OID. It excludes a field like F2239 and a polynomial like
 * x6-7.
 */
const CURVE_NAME = /^(?!g?f_?\d|[tuxz]\d+-)[a-z][a-z\d-]+$|^\d+(\.\d+){2,}$/;

/** The words that stand around a curve's name in a sentence. */
const AROUND_A_NAME = /\b(the|curve|labelled|by|in|nist|secg|ansi|x9\.62|fips)\b/g;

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

/** One name, or several of one curve, as in "P-384 = secp384r1". Undefined for anything but names. */
function curveIn(source: string): Curve | undefined {
  const names = source
    .replace(AROUND_A_NAME, ' ')
    .split(/[=(),/]|\b(?:or|and)\b/)
    .map((name) => name.replace(/\s/g, ''))
    .filter(Boolean);
  if (names.length === 0 || names.some((name) => !CURVE_NAME.test(name) || name === 'gf' || isHexadecimal(name)))
    return undefined;
  const [curve, ...others] = names.map(curveNamed);
  if (others.some((other) => other !== curve)) throw new Error('That names more than one curve. Add each by itself.');
  return curve;
}

function entrantIn(source: string): Curve | Field {
  if (/\by\s*\^?\(?2\)?\s*(\+\s*xy\s*)?=/.test(source))
    throw new Error('A curve cannot race by its equation. Name it, or give only its field.');
  // A named prime may also begin an extension, as in BabyBear^4.
  const written = source.replace(/^[a-z]+[ -]?[a-z\d]+/, (name) => String(primeNamed(name) ?? name));
  return curveIn(written) ?? fieldOf(fieldIn(written));
}

/** Errors quote the text, so that the user knows which of a race's entrants is wrong. */
export function parseEntrant(text: string): Curve | Field {
  try {
    return readPlainly(text, entrantIn);
  } catch (cause) {
    throw new Error(`“${text.length > 60 ? `${text.slice(0, 59)}…` : text}”: ${messageOf(cause)}`, { cause });
  }
}
