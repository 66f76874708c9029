import { expect, test } from 'vitest';
import { sheetsOf } from '../../bench/results/layout.js';
import { peerConclusions } from '../../bench/wording/peers.js';
import { htmlOf } from '../../tools/page/manual.js';
import { largestChange, mainFindings, reasonFor, tallyInWords } from '../../web/teach/findings.js';
import { focusOf } from '../../web/teach/focus.js';
import { termsIn } from '../../web/teach/glossary.js';
import { outlines, recordedRun } from './recorded.js';

const about = (value, by = 0.01) => ({ value, low: value * (1 - by), high: value * (1 + by) });
const outlineOf = (name) => outlines.find(({ id }) => id === name);

test('a term is found as a whole word, and the longer of two wins', () => {
  const text = 'The Montgomery ladder, Montgomery’s OEFs, I/M, Type II and wNAF combine in Algorithm 2.';
  expect(termsIn(text).map(({ term, start, end }) => [term, text.slice(start, end)])).toEqual([
    ['Montgomery ladder', 'Montgomery ladder'],
    ['Montgomery', 'Montgomery'],
    ['OEF', 'OEFs'],
    ['I/M', 'I/M'],
    ['Type II', 'Type II'],
    ['NAF', 'wNAF'],
    ['Algorithm 2', 'Algorithm 2'],
  ]);
});

test('every abbreviation in a question, a claim or a label is explained', () => {
  const texts = outlines.flatMap(({ question, claims, tables }) => [
    question,
    ...claims.map(({ says }) => says),
    ...tables.flatMap(({ rows, columns }) => [...rows, ...columns]),
  ]);
  const unexplained = texts.flatMap((text) =>
    [...text.matchAll(/\b[A-Z]{3,}\b/g)]
      .filter(({ index }) => !termsIn(text).some(({ start, end }) => start <= index && index < end))
      .map(([word]) => word),
  );
  expect([...new Set(unexplained)].filter((word) => !['XOR', 'NIST', 'SHIFT'].includes(word))).toEqual([]);
});

test.each(outlines)('$id has a lesson, whose reasons belong to its own claims', ({ claims, lesson }) => {
  expect(claims.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(lesson.reasons ?? {})));
});

test('a reason is given only for a change in its own direction', () => {
  const reasonAt = (verdict, value) =>
    reasonFor(outlineOf('oef'), { id: 'oef-reduction', verdict, then: 2, now: about(value) });
  expect([reasonAt('fails', 0.8), reasonAt('holds', 1.3)]).toEqual(
    Array(2).fill(expect.stringMatching(/divide in hardware/)),
  );
  expect([reasonAt('holds', 1.95), reasonAt('holds', 4)]).toEqual([undefined, undefined]);
});

test('a claim that fails comes before one that has moved further', () => {
  const claims = [
    { id: 'oef-binary', verdict: 'holds', then: 2, now: about(9) },
    { id: 'oef-reduction', verdict: 'fails', then: 1.2, now: about(0.9) },
  ];
  expect(largestChange(outlineOf('oef'), { claims }).sentence).toMatch(/division.*no longer holds.*1\.20×.*0\.900×/);
  expect(mainFindings(outlineOf('oef'), { claims })).toEqual([expect.stringMatching(/division.*fails, at 0\.900×/)]);
  expect(tallyInWords(['holds', 'fails', 'holds', 'too close'])).toBe(
    'Of 4 claims, 2 hold, 1 fails and 1 is too close to call.',
  );
});

test('the race’s conclusion names its losses, and counts no tie as a win', () => {
  const results = [
    ['sign-ratio', 'noble', 20, 'holds'],
    ['verify-ratio', 'noble', 12, 'holds'],
    ['sign-ratio', 'WebCrypto', 2, 'holds'],
    ['verify-ratio', 'WebCrypto', 0.5, 'fails'],
    ['ecdh-ratio', 'WebCrypto', 1.2, 'too close'],
    ['shortcuts-ratio', 'verifyMany', 3],
  ].map(([table, column, value, verdict]) => ({
    experiment: 'peers',
    table,
    row: 'P-256',
    column,
    verdict,
    ...about(value),
  }));
  expect(peerConclusions({ results })).toEqual([
    { peer: 'noble', range: '12 to 20×', sentence: expect.stringMatching(/every.*verifying on P-256 \(12\.0×\)/) },
    {
      peer: 'WebCrypto',
      range: '0.50 to 2.0×',
      sentence: expect.stringMatching(/1 of 3.*1 too close.*slower at verifying/),
    },
  ]);
});

test('a chart opens on what its verdict is about, and stresses no reduction among products', () => {
  const run = recordedRun('chromium');
  const focusIn = (id, table, shown = run) =>
    focusOf(
      sheetsOf(outlineOf(id), shown).find((sheet) => sheet.id === table),
      outlineOf(id).claims,
      shown,
    );
  expect(focusIn('oef', 'reduction').facet).toBe('(2^32−5)^5');
  expect(focusIn('comb', 'times').namesIn('m = 163')).toContain('Algorithm 4, comb');
  expect(focusIn('comb', 'times').namesIn('m = 163')).not.toContain('Algorithm 2, reduction');

  const cells = [{ table: 'printed-fields', row: 'OEF', column: 'Invert' }];
  const saved = { ...run, claims: [{ id: 'smart-oef-inversion', deciding: { cells } }] };
  expect(focusIn('smart', 'printed-fields', saved).facet).toBe('Invert');
});

test('the manual’s links become routes, or plain words where the site has no such file', () => {
  expect(htmlOf('[a](api.md#errors) [b](#top) [c](../ts/index.ts)', 'keys').trim()).toBe(
    '<p><a href="#/manual/api?section=errors">a</a> <a href="#/manual/keys?section=top">b</a> c</p>',
  );
});
