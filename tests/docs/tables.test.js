import { describe, expect, it } from 'vitest';
import { highest, lowest, microseconds, range } from '../../tools/figures/passage.js';
import { PASSAGES } from '../../tools/figures/passages.js';
import { PAGES_WITH_FIGURES, PLACE, printed, readMeasured } from '../../tools/figures/print.js';
import { pages, read, tablesOf } from './markdown.js';

const unevenRowsOf = (text) => tablesOf(text).flatMap((rows) => rows.filter((row) => row.length !== rows[0].length));

it('a row with a cell too many or too few is noticed', () => {
  const table = '| a | b |\n| - | - |\n| 1 | 2 | 3 |\n| 4 |\n| 5 \\| 6 | |\n';
  expect(unevenRowsOf(table)).toEqual([['1', '2', '3'], ['4']]);
});

it.each(pages)('every row of a table in %s has as many cells as its header', (page) => {
  expect(unevenRowsOf(read(page))).toEqual([]);
});

describe('the tables of figures', () => {
  it.each(PAGES_WITH_FIGURES)('in %s are those that the kept measurements print', async (page) => {
    expect(read(page)).toBe(await printed(page, readMeasured()));
  });

  it('each stand once in the manual', () => {
    const placed = pages.flatMap((page) => [...read(page).matchAll(PLACE)].map(([, name]) => name));
    expect(placed.sort()).toEqual(Object.keys(PASSAGES).sort());
  });

  it.each([
    ['15', lowest, [25.2, 15.9, 21]],
    ['1.1', lowest, [1.1]],
    ['100', lowest, [107]],
    ['**0.99**', lowest, [1.2, 0.998]],
    ['75', highest, [73.9, 74.1]],
    ['27', microseconds, [18_000, 26_100]],
    ['0.82', microseconds, [811]],
    ['0.88–1.02', range, [1.02, 0.881, 0.9]],
  ])('quote the least flattering run, as in %s', (expected, quote, values) => {
    expect(quote({ id: 'source' }, 'name').text({ figures: { source: { name: values } } })).toBe(expected);
  });
});
