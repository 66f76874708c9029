import { expect, test } from 'vitest';
import { cellsByPriority } from '../../bench/cells.js';
import { sheetsOf } from '../../bench/results/layout.js';
import { conclusionsOf } from '../../bench/wording/conclusions.js';
import { peerConclusions } from '../../bench/wording/peers.js';
import { leadsBySize } from '../../bench/wording/growth.js';
import { adviceOn } from '../../bench/wording/races.js';
import {
  changeAmong,
  detailsOf,
  failedOrMoved,
  notableAmong,
  reasonFor,
  tallyInWords,
} from '../../bench/wording/rulings.js';
import { htmlOf } from '../../tools/page/manual.js';
import { definitionOf, termsIn } from '../../web/teach/glossary.js';
import { peers } from '../../web/worker/peers.js';
import { accountIn, outlines, recordedRun } from './recorded.js';

const about = (value, by = 0.01) => ({ value, low: value * (1 - by), high: value * (1 + by) });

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

test('a term is explained in its paper’s sense', () => {
  expect(definitionOf('Algorithm 1', 'comb')).toMatch(/^López/);
  expect(definitionOf('Algorithm 1', 'oef')).toMatch(/^Bailey/);
  const text = 'Scalar code splits the scalar; rho, automorphisms, Frobenius, ω, lanes';
  expect(termsIn(text).map(({ term }) => term)).toEqual([
    'Scalar code',
    'Scalar',
    'Rho',
    'Automorphism',
    'Frobenius',
    'ω',
    'Lane',
  ]);
});

test.each(outlines)('the lesson of $id names only its own claims, cells and rows', (outline) => {
  const { reasons = {}, answers = [], pictures = [], families = {} } = outline.lesson;
  const run = recordedRun('chromium');
  const sheets = sheetsOf(outline, run);
  expect(outline.claims.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(reasons)));
  expect(sheets.flatMap(({ rows, columns }) => [...rows, ...columns])).toEqual(
    expect.arrayContaining(Object.keys(families)),
  );
  if (answers.length > 0)
    expect(conclusionsOf(accountIn(run, outline.id)).filter((text) => !text.includes('{'))).toHaveLength(
      answers.length,
    );
  const cells = pictures.flatMap(({ lines = [] }) => lines.flatMap(({ points }) => points.map(([, cell]) => cell)));
  expect(cells.filter(([table, ...at]) => !sheets.find(({ id }) => id === table).result(...at))).toEqual([]);
});

const EMPTY = { experiments: [], results: [], claims: [], races: [], growth: [], omitted: [] };

const findingIn = (name, claim) => accountIn({ ...EMPTY, claims: [claim] }, name).claims.find(({ result }) => result);

test('a reason is given only for a change in its own direction, and between its own rivals', () => {
  const reasonAt = (verdict, value) =>
    reasonFor(findingIn('oef', { id: 'oef-reduction', verdict, then: 2, now: about(value) }));
  expect([reasonAt('fails', 0.8), reasonAt('holds', 1.3)]).toEqual(
    Array(2).fill(expect.stringMatching(/divide in hardware/)),
  );
  expect([reasonAt('holds', 1.95), reasonAt('holds', 4)]).toEqual([undefined, undefined]);

  const reasonWith = (row) =>
    reasonFor(
      findingIn('oef', { id: 'oef-word', verdict: 'holds', then: 3, now: about(1.5), deciding: { cells: [{ row }] } }),
    );
  expect([reasonWith('(2^63−259)^3'), reasonWith('(2^16−243)^12')]).toEqual([
    expect.stringMatching(/63-bit/),
    undefined,
  ]);
});

test('a ratio inside the paper’s own range has not moved, and our own claims have no paper', () => {
  const at = (value) =>
    findingIn('comb', {
      id: 'comb-window',
      verdict: 'holds',
      then: 3.07,
      now: about(value),
      deciding: { printed: [3.07, 5.55] },
    });
  expect([5, 6.5, 8].map((value) => failedOrMoved(at(value)))).toEqual([false, false, true]);
  expect(findingIn('simd', { id: 'simd-p174', verdict: 'holds', then: 1.3, now: about(2) }).printed).toEqual([]);
});

test('a claim that fails comes before one that has moved further, and its rivals are named', () => {
  const cells = ['(2^61−1)^3', 'GF(2^155)'].map((row) => ({ table: 'rivals', row, column: 'Multiply' }));
  const moved = findingIn('oef', {
    id: 'oef-binary',
    verdict: 'holds',
    then: 2,
    now: about(9),
    deciding: { cells, comparisons: 2 },
  });
  const failed = findingIn('oef', { id: 'oef-reduction', verdict: 'fails', then: 1.2, now: about(0.9) });
  expect(changeAmong([moved, failed])[0]).toMatch(/division.*fails.*1\.20×.*0\.900×/);
  expect(changeAmong([moved])).toEqual([expect.stringContaining('Between (2⁶¹−1)³ and GF(2¹⁵⁵)')]);
  expect(tallyInWords(['holds', 'fails', 'holds', 'too close', undefined])).toBe(
    'Of 5 claims, 2 hold, 1 fails, 1 is too close to call and 1 has no verdict.',
  );
});

test('a failure is a change even without its ratio, and then no list of moved claims passes for whole', () => {
  const bare = findingIn('glv', { id: 'glv-square', verdict: 'fails' });
  const moved = findingIn('oef', { id: 'oef-binary', verdict: 'holds', then: 2, now: about(9) });
  expect(changeAmong([bare])).toEqual([expect.stringMatching(/^“Squaring.*” fails\.$/)]);
  expect(notableAmong([moved, bare])).toEqual({ title: 'Those that failed', notable: [bare] });
  expect(notableAmong([moved])).toEqual({ title: expect.stringMatching(/or moved/), notable: [moved] });
});

test('an undecided claim is too close only if its interval is narrow, and an odd ratio is explained', () => {
  const cells = [11.6, 12.4].map((value, row) => ({ table: 'rivals', row: `${row}`, column: 'Multiply', value }));
  const deciding = { cells, unit: 'ns', factor: 2, comparisons: 1, alike: 1 };
  const at = (now) => findingIn('oef', { id: 'oef-binary', verdict: 'too close', now, deciding });
  expect([at(about(2.05, 0.06)).status, at({ value: 3.04, low: 1.9, high: 4 }).status]).toEqual([
    'too close',
    'too noisy',
  ]);
  expect(detailsOf(at(about(2.05, 0.06))).evidence).toMatch(/not the quotient/);
  expect(detailsOf(at(about(1.07))).evidence).not.toMatch(/not the quotient/);
});

const placed = (name, behind) => ({
  name,
  bits: 256,
  security: 127,
  time: about(behind),
  behind: about(behind, behind > 1 ? 0.05 : 0),
});

test('every usable curve that may be the fastest is named', () => {
  const adviceWith = (second) => {
    const standings = [placed('FourQ', 1), placed('secp256k1', 1.3), placed('X25519', second), placed('P-256', 2)];
    return adviceOn(
      accountIn({ ...EMPTY, races: [{ experiment: 'today', id: 'variable-base', standings }] }, 'today').races[0],
    );
  };
  expect(adviceWith(1.31)).toMatch(
    /^FourQ, on an extension field, is for study.* are secp256k1 and X25519, on special primes\.$/,
  );
  expect(adviceWith(1.6)).toMatch(/ is secp256k1, on a special prime\.$/);
});

test('the lead by size names its operation, and draws nothing from noise or from a gap', () => {
  const race = (size, noisy) => ({
    experiment: 'sizes',
    id: `size-${size}`,
    standings: [placed('binary', 1), placed('extension', 2)],
    noisy,
  });
  const said = (...races) => leadsBySize(accountIn({ ...EMPTY, races }, 'sizes'));
  expect(said(race(160, false), race(192, true))).toBe(
    'At multiplying a point, Binary leads in fields of 160 bits; it is too noisy to call in fields of 192 bits; ' +
      'there is no result in fields of 256, 384 and 512 bits.',
  );
  expect(said()).toBeUndefined();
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
  expect(peerConclusions({ results, omitted: [] })).toEqual([
    { peer: 'noble', range: '12 to 20×', sentence: expect.stringMatching(/every.*verifying on P-256 \(12\.0×\)/) },
    {
      peer: 'WebCrypto',
      range: '0.50 to 2.0×',
      sentence: expect.stringMatching(/1 of 3.*slower at verifying.*Too close to call: ECDH on P-256 \(1\.20×\)/),
    },
  ]);
});

test('the library’s range has its ties and no noisy figure, and what was left out is named', () => {
  const place = (table) => ({ experiment: 'peers', table, row: 'P-256', column: 'WebCrypto' });
  const wild = { ...place('sign-ratio'), value: 80, low: 0.29, high: 158, verdict: 'too close', noisy: true };
  const loose = { ...wild, low: 2, verdict: 'holds' };
  const steady = { ...place('verify-ratio'), ...about(1.5), verdict: 'holds' };
  const omitted = [{ ...place('ecdh-ratio'), cause: 'out of time' }];
  for (const unsure of [wild, loose]) {
    const [{ range, sentence }] = peerConclusions({ results: [unsure, steady], omitted });
    expect([range, sentence]).toEqual([
      '1.5×',
      expect.stringMatching(/^[^8]*Too noisy to quote: signing on P-256\. Not measured: ECDH on P-256\.$/),
    ]);
    expect(peerConclusions({ results: [unsure], omitted })[0].range).toBeUndefined();
  }
  const tie = { ...place('ecdh-ratio'), ...about(1.02), verdict: 'too close' };
  expect(peerConclusions({ results: [steady, tie], omitted: [] })[0].range).toBe('1.0 to 1.5×');
});

test('a run that is short of time measures ECDH against WebCrypto before any other curve', async () => {
  const order = cellsByPriority(await peers.load()).map(({ address }) => address.join());
  expect(order.indexOf('ecdh-ratio,P-256,WebCrypto')).toBeLessThan(5);
});

test('the manual’s links become routes, or plain words where the site has no such file', () => {
  expect(htmlOf('[a](../CHANGELOG.md) [b](docs/noble.md)', 'keys')).toMatch(
    /"#\/manual\/changelog".*"#\/manual\/noble"/,
  );
  expect(htmlOf('[a](api.md#errors) [b](#top) [c](../ts/index.ts)', 'keys').trim()).toBe(
    '<p><a href="#/manual/api?section=errors">a</a> <a href="#/manual/keys?section=top">b</a> c</p>',
  );
});
