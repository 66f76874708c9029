// Fields as people type them, and as papers and PDFs print them.

import { MAX_FIELD_BITS, bitsOf, type FieldDefinition } from '../../ts/field/definition.js';
import { bitLength } from '../../ts/runtime/integers.js';
import { isPrime } from '../../ts/runtime/primality.js';
import { clausesOf, type Clause } from './clauses.js';
import { binaryExponents, binaryField, fieldOfOrder, orderOfExtension, refuse } from './field-of-order.js';
import { LOST_SUPERSCRIPTS, integerIn, withSpacedExponents } from './integers.js';
import { fieldName } from './names.js';
import { readPlainly, withoutName } from './plain.js';
import { parsePolynomial, type Term } from './polynomials.js';

const FORMS = 'Write a field like 2^255 - 19, GF(2^233), x^233 + x^74 + 1 or (2^31 - 19)^6, x^6 - 2.';

const IN_GF = /^g?f\s*(?:_\s*|(?=[(\d]))(.+)/s;

/**
 * Standards print primes in hexadecimal with no 0x. Eight or more hex digits that include a letter are read that way.
 */
export const isHexadecimal = (source: string): boolean =>
  /^(?!0b[01\s]+$)(?=.*[a-f])(?:[\da-f][\s:]*){8,}$/s.test(source);

/** Reads an integer, which may be written as GF(…) or as the subscript of an F. */
function orderIn(clause: string): bigint {
  const order = isHexadecimal(clause) ? clause : (IN_GF.exec(clause)?.[1] ?? clause);
  const digits = order.replace(/^\(+|\)+$/g, '');
  if (isHexadecimal(digits)) return BigInt(`0x${digits.replace(/[\s:]/g, '')}`);
  const word = /(?<![\w\\])(?![\da-f]+\b)[\p{L}\\]+|[[/]/u.exec(order)?.[0];
  return word ? refuse(`“${word}” cannot be read. ${FORMS}`) : integerIn(order);
}

const polynomialIn = (clause: string): Term[] =>
  parsePolynomial(clause) ?? refuse(`“${clause}” is not a polynomial. ${FORMS}`);

/** Takes out the clause that defines one of these letters, and gives its value. */
function takeValue(clauses: Clause[], letters: string): bigint | undefined {
  const place = clauses.findIndex(({ letter }) => letter !== undefined && letters.includes(letter));
  return place < 0 ? undefined : integerIn(clauses.splice(place, 1)[0].value);
}

/** A prime with a degree or a polynomial is the subfield of an extension. */
function extensionOf(p: bigint, m: bigint | undefined, omega: bigint | undefined, given: Term[] | undefined) {
  const degree = Number(m ?? given?.[0].exponent);
  const binomial =
    omega === undefined
      ? undefined
      : [
          { coefficient: 1n, exponent: degree },
          { coefficient: -omega, exponent: 0 },
        ];
  if (given && binomial) refuse('Give the polynomial or ω, and not both.');
  return fieldOfOrder(orderOfExtension(p, degree), given ?? binomial);
}

function asWritten(source: string): FieldDefinition {
  const exponents = /^\[?\s*((\d+\s*,\s*)+0)\s*\]?$/.exec(withoutName(source))?.[1].split(',');
  if (exponents) return binaryField(exponents.map(Number).sort((a, b) => b - a));

  const clauses = clausesOf(source);
  if (clauses.length === 1 && clauses[0].letter === 'm')
    refuse(`A degree alone is no field. Did you mean GF(2^${integerIn(clauses[0].value)})?`);
  const m = clauses.length > 1 ? takeValue(clauses, 'mndk') : undefined;
  const omega = clauses.length > 1 ? takeValue(clauses, 'ωw') : undefined;
  const [first, modulus, extra] = clauses.map(({ value }) => value) as [string, string?, string?];
  const [, base, ideal] = /^(.+?)\s*\[\p{L}\]\s*\/\s*\((.+)\)$/su.exec(first) ?? [];
  const unused = base ? modulus : extra;
  if (unused) refuse(`“${unused}” is left over. ${FORMS}`);
  if (base) return extensionOf(orderIn(base), m, omega, polynomialIn(ideal));

  const alone = modulus || IN_GF.test(first) || isHexadecimal(first) ? undefined : parsePolynomial(first);
  if (alone) return m === undefined ? binaryField(binaryExponents(alone)) : extensionOf(2n, m, omega, alone);
  const [order, terms] = [orderIn(first), modulus ? polynomialIn(modulus) : undefined];
  if ((m !== undefined || terms) && bitLength(order) <= MAX_FIELD_BITS && isPrime(order))
    return extensionOf(order, m, omega, terms);
  const field = fieldOfOrder(order, terms);
  const degree = field.kind === 'extension' ? field.m : field.kind === 'binary' ? field.polynomial[0] : 1;
  if (m !== undefined && Number(m) !== degree) refuse(`That field has degree ${degree}, and not ${m}.`);
  if (omega === undefined) return field;
  if (field.kind !== 'extension') refuse('Only an extension field takes an ω.');
  return extensionOf(field.p, BigInt(degree), omega, terms);
}

function orNothing(source: string): FieldDefinition | undefined {
  try {
    return asWritten(source);
  } catch {
    return undefined;
  }
}

/**
 * If restoring lost superscripts gives a field of at least this many bits, that field is taken to be what was meant.
 */
const SURELY_MEANT_BITS = 100;

/**
 * Refuses text that seems to have lost its superscripts, as text copied from a PDF does. 2²⁵⁵ − 19 becomes 2255 − 19 or
 * 2 255 − 19, and GF(2²³⁹) becomes GF(2239), which is a valid field too.
 */
function refuseLostExponents(source: string): void {
  if (source.includes('^') || isHexadecimal(withoutName(source))) return;
  const spaced = withSpacedExponents(source);
  const restored = spaced
    .replace(/(?<![\w^])2(\d{1,3})(?=\s*[-+])/g, '2^$1')
    .replace(/(?<=^g?f[\s(_]*)2(\d{3})(?![\d^])/, '2^$1')
    .replace(/\)\s?(\d+)/, ')^$1')
    .replace(/(?<!\p{L})([tuxz]) ?(\d+)(?=\s*-)/u, '$1^$2');
  if (restored === source) return;
  const [meant, literal] = [orNothing(restored), orNothing(source)];
  const isPlain = literal && (!meant || bitsOf(meant) < SURELY_MEANT_BITS || fieldName(meant) === fieldName(literal));
  if (isPlain || (!meant && spaced === source && !/^[tuxz]/.test(source))) return;
  const otherwise = literal?.kind === 'prime' ? ` For the prime ${literal.p}, write that number alone.` : '';
  const suggestion = restored.replace(/^g?f(\s*_)?/, (letters) => letters.replace(/[\s_]/g, '').toUpperCase());
  refuse(`Did you mean ${suggestion}? ${LOST_SUPERSCRIPTS}${otherwise}`);
}

/**
 * Reads a field in any of these forms: its order, perhaps with its polynomial; a quotient such as GF(2)[x]/(…); a
 * binary polynomial; or that polynomial's exponents.
 */
export function fieldIn(source: string): FieldDefinition {
  refuseLostExponents(source);
  return asWritten(source);
}

export const parseField = (text: string): FieldDefinition => readPlainly(text, fieldIn);
