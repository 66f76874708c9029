// Splits a phrase about a field, such as "GF(p⁶), where p = 2³¹ − 19", into clauses. The text has already been through
// `flattened` in plain.ts.

import { withinLimit, withoutName } from './plain.js';

const BETWEEN_CLAUSES = new RegExp(
  [
    /(?:[,;]\s*|\s+)(?:with|where|and|mod|modulo)\s+/u,
    /[,;]\s*(?=\p{L})|\s*:\s*(?=\p{L}\s*=)/u,
    // A space alone, as between two cells of a table.
    /(?<=[\d)])\s+(?=\p{L}\s*(?:\(\p{L}\)\s*)?=|[tuxz]\s*[\^\d])/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'u',
);

export interface Clause {
  /** The one letter that it defines, as p in "p = 7". */
  readonly letter?: string;
  readonly value: string;
}

/**
 * In a chain such as "K₂ = Fₚⁿ = Fₚ[z]/(z⁶ − 2)", this takes the quotient, which says most. If there is no quotient, it
 * takes the first value.
 */
function clauseOf(text: string): Clause {
  const parts = text.split('=').map((part) => part.trim());
  const [first] = parts;
  const isNamed = parts.length > 1 && withoutName(`${first}=`) === '';
  const value = parts.find((part) => part.includes('/')) ?? parts[isNamed ? 1 : 0];
  return { letter: isNamed ? /^(\p{L})\s*:?$/u.exec(first)?.[1] : undefined, value };
}

/** Where one clause defines a letter that others use, its value is substituted into them, and the clause is dropped. */
export function clausesOf(source: string): Clause[] {
  let clauses = source
    .replace(
      /^(?:(?:the|an?)\s+)?(?:(?:prime|binary|finite|extension|definition)\s+)?(?:field|prime)\s+|^e_?\d?\s*\//,
      '',
    )
    .replace(/(?<!\p{L})([pq])_\d+/gu, '$1')
    .replace(/\((\p{L}\s*=.*)\)$/su, ', $1')
    .replace(/^g?f(?=[pq])/, '$&_')
    .split(BETWEEN_CLAUSES)
    .map(clauseOf);
  for (let place = clauses.length - 1; place >= 0; place--) {
    const { letter, value } = clauses[place];
    if (!letter) continue;
    const uses = new RegExp(`(?<![\\p{L}\\d])${letter}(?!\\p{L})`, 'gu');
    const others = clauses.toSpliced(place, 1);
    const filling = /^\d+$/.test(value) ? value : `(${value})`;
    if (others.some((other) => other.value.match(uses)))
      clauses = others.map((other) => ({ ...other, value: withinLimit(other.value.replace(uses, () => filling)) }));
  }
  return clauses;
}
