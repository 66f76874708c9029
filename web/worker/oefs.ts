// The search for optimal extension fields.

import { fieldName } from '../../bench/notation/names.js';
import { MAX_FIELD_BITS, bitsOf } from '../../ts/field/definition.js';
import { MAX_DEGREE, MAX_SUBFIELD_BITS, MIN_DEGREE } from '../../ts/field/extension-binomial.js';
import { formInDoubles } from '../../ts/field/extension-doubles.js';
import { searchOefs, type OefSearch } from '../../ts/lab/index.js';
import { MAX_FOUND, SEARCH_LABELS, type Search } from '../explore/limits.js';

const LIMIT = 3 * MAX_FOUND;

/**
 * The library's search measures a field as word size times degree. That overstates the size, because the prime is below
 * 2^wordBits, so the range of degrees is widened here and the caller filters by true size.
 */
function searchOnWord(wordBits: number, from: number, to: number): OefSearch {
  const shortestPrime = Math.log2(2 ** wordBits - 2 ** (wordBits / 2));
  const lowest = Math.max(MIN_DEGREE, Math.ceil(from / wordBits));
  const highest = Math.min(MAX_DEGREE, Math.floor(to / shortestPrime), Math.floor(MAX_FIELD_BITS / wordBits));
  if (lowest > highest) return { fields: [], complete: true };
  return searchOefs({ wordBits, minBits: lowest * wordBits, maxBits: highest * wordBits, limit: LIMIT });
}

export function findOefs(search: Search) {
  const bits = (name: keyof Search, most: number, otherwise = ''): number => {
    const value = /^\s*\d+\s*$/.test(search[name]) ? Number(search[name]) : 0;
    if (value >= 2 && value <= most) return value;
    throw new Error(`“${SEARCH_LABELS[name]}” must be a whole number from 2 to ${most}${otherwise}.`);
  };
  const word = /^\s*double\s*$/i.test(search.word) ? 'double' : bits('word', MAX_SUBFIELD_BITS, ', or “double”');
  const [from, to] = [bits('from', MAX_FIELD_BITS), bits('to', MAX_FIELD_BITS)];
  if (from > to) throw new Error('“From” must not be above “To”.');

  const { fields, complete } =
    word === 'double'
      ? searchOefs({ wordBits: word, minBits: from, maxBits: to, limit: LIMIT })
      : searchOnWord(word, from, to);
  const found = fields.flatMap(({ p, m, omega }) => {
    const field = { kind: 'extension', p, m, omega } as const;
    const types = [
      ...((p & (p + 1n)) === 0n ? ['Type I'] : []),
      ...(omega === 2n ? ['Type II'] : []),
      ...(formInDoubles(field) === 'whole' ? ['fits a double'] : []),
    ];
    return bitsOf(field) >= from && bitsOf(field) <= to ? { name: fieldName(field), bits: bitsOf(field), types } : [];
  });
  return { fields: found.slice(0, MAX_FOUND), complete: complete && found.length <= MAX_FOUND };
}
