// Fields as people type them, and as papers and PDFs print them.

import { bitsOf, type FieldDefinition } from '../../ts/field/definition.js';
import { binaryExponents, binaryField, fieldOfOrder, quotientField, refuse } from './field-of-order.js';
import { parseInteger } from './integers.js';
import { flattened, plain } from './plain.js';
import { parsePolynomial, type Term } from './polynomials.js';

const FORMS = 'Write a field like 2^255 - 19, GF(2^233), x^233 + x^74 + 1 or (2^31 - 19)^6, x^6 - 2.';

const BETWEEN_CLAUSES = /(?:[,;]\s*|\s+)(?:with|where|and|mod|modulo)\s+|[,;]\s*(?=\p{L})/u;

/** In "GF(p^6), p = 7", the second clause only says what stands for p in the others. */
function clausesOf(source: string): string[] {
  let clauses = source.replace(/^g?f(?=[pq])/, '$&_').split(BETWEEN_CLAUSES);
  for (let place = clauses.length - 1; place >= 0; place--) {
    const [, letter, value] = /^(\p{L})\s*:?=\s*(.+)/su.exec(clauses[place]) ?? [];
    if (!letter) continue;
    const others = clauses.toSpliced(place, 1);
    const uses = new RegExp(`(?<![\\p{L}\\d])${letter}(?!\\p{L})`, 'gu');
    const filled = others.map((clause) => clause.replace(uses, () => (/^\d+$/.test(value) ? value : `(${value})`)));
    if (filled.some((clause, i) => clause !== others[i])) clauses = filled.map(flattened);
  }
  return clauses;
}

const IN_GF = /^g?f_?\s*([(\d].*)/s;

/** An integer, which may stand in GF( ) or under an F. */
function orderIn(clause: string): bigint {
  const order = IN_GF.exec(clause)?.[1] ?? clause;
  const word = /(?<![\w\\])(?![\da-f]+\b)[\p{L}\\]+|[[/]/u.exec(order)?.[0];
  return word ? refuse(`“${word}” cannot be read. ${FORMS}`) : parseInteger(order);
}

const polynomialIn = (clause: string): Term[] =>
  parsePolynomial(clause) ?? refuse(`“${clause}” is not a polynomial. ${FORMS}`);

function asWritten(source: string): FieldDefinition {
  if (/^\[?\s*(\d+\s*,\s*)+0\s*\]?$/.test(plain(source))) {
    const exponents = plain(source)
      .split(',')
      .map((part) => Number(part.replace(/\D/g, '')));
    return binaryField(exponents.sort((a, b) => b - a));
  }
  const [named, modulus, extra] = clausesOf(source) as [string, string?, string?];
  const first = plain(named);
  const [, base, ideal] = /^(.+?)\s*\[\p{L}\]\s*\/\s*\((.+)\)$/su.exec(first) ?? [];
  const unused = base ? modulus : extra;
  if (unused) refuse(`“${unused}” is left over. ${FORMS}`);
  if (base) return quotientField(orderIn(base), polynomialIn(ideal));
  const terms = modulus || IN_GF.test(first) ? undefined : parsePolynomial(first);
  if (terms) return binaryField(binaryExponents(terms));
  return fieldOfOrder(orderIn(first), modulus ? polynomialIn(modulus) : undefined);
}

function orNothing(source: string): FieldDefinition | undefined {
  try {
    return asWritten(source);
  } catch {
    return undefined;
  }
}

/** A field this large was surely not meant as the small one that its digits spell. */
const SURELY_MEANT_BITS = 100;

/** A PDF's text loses its superscripts: 2²⁵⁵ − 19 becomes 2255 − 19, and GF(2²³⁹) becomes GF(2239), which is a field too. */
function refuseLostExponents(source: string): void {
  const restored = source
    .replace(/(?<!\w)2(\d{1,3})(?=\s*[-+])/g, '2^$1')
    .replace(/(?<=^g?f[\s(]*)2(\d{3})(?![\d^])/, '2^$1')
    .replace(/\)(\d+)/, ')^$1');
  const meant = source.includes('^') || restored === source ? undefined : orNothing(restored);
  if (!meant) return;
  const literal = orNothing(source);
  if (literal && bitsOf(meant) < SURELY_MEANT_BITS) return;
  const otherwise = literal?.kind === 'prime' ? ` For the prime ${literal.p}, write that number alone.` : '';
  const suggestion = restored.replace(/^g?f/, (letters) => letters.toUpperCase());
  refuse(`Did you mean ${suggestion}? Text copied from a PDF loses its superscripts.${otherwise}`);
}

/** A field's order, perhaps with its polynomial; a quotient such as GF(2)[x]/(…); a binary polynomial; or its exponents. */
export function parseField(text: string): FieldDefinition {
  const source = flattened(text);
  refuseLostExponents(source);
  return asWritten(source);
}
