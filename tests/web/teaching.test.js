import { expect, test } from 'vitest';
import { cellsByPriority } from '../../bench/cells.js';
import { readRun } from '../../bench/results/read.js';
import { sheetsOf } from '../../bench/results/layout.js';
import { formatValue } from '../../bench/units.js';
import { conclusionsOf } from '../../bench/wording/conclusions.js';
import { peerConclusions } from '../../bench/wording/peers.js';
import { raceSummary } from '../../bench/wording/races.js';
import { htmlOf } from '../../tools/page/manual.js';
import { failedOrMoved, findingsOf, largestChange, reasonFor, tallyInWords } from '../../web/teach/findings.js';
import { definitionOf, termsIn } from '../../web/teach/glossary.js';
import { peers } from '../../web/worker/peers.js';
import { fixtureText } from '../stored/fixture.js';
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
    expect(conclusionsOf(outline, run).filter((text) => !text.includes('{'))).toHaveLength(answers.length);
  const cells = pictures.flatMap(({ lines = [] }) => lines.flatMap(({ points }) => points.map(([, cell]) => cell)));
  expect(cells.filter(([table, ...at]) => !sheets.find(({ id }) => id === table).result(...at))).toEqual([]);
});

const findingIn = (name, claim) =>
  findingsOf(outlineOf(name), { results: [], claims: [claim] }).find(({ result }) => result);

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
  expect(largestChange([moved, failed]).sentence).toMatch(/division.*no longer holds.*1\.20×.*0\.900×/);
  expect(largestChange([moved])).toEqual({
    sentence: expect.stringContaining('Between (2⁶¹−1)³ and GF(2¹⁵⁵)'),
    reason: undefined,
    fails: 0,
    size: expect.any(Number),
  });
  expect(tallyInWords(['holds', 'fails', 'holds', 'too close', undefined])).toBe(
    'Of 5 claims, 2 hold, 1 fails, 1 is too close to call and 1 has no verdict.',
  );
});

test('a run saved as prose gets two bars where a claim makes one comparison, and they are its evidence’s figures', () => {
  const findings = findingsOf(outlineOf('comb'), readRun(fixtureText('run.json')));
  const [basic] = findings;
  for (const { value, unit } of basic.deciding.cells) expect(basic.result.evidence).toContain(formatValue(value, unit));
  expect(basic.printed).toEqual([1.83, 1.98]);
  expect(findingsOf(outlineOf('smart'), readRun(fixtureText('run.json')))[0].deciding).toBeUndefined();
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
      sentence: expect.stringMatching(/1 of 3.*1 too close.*slower at verifying/),
    },
  ]);
});

test('the library’s range has only decided figures, and what was left out is named', () => {
  const place = (table) => ({ experiment: 'peers', table, row: 'P-256', column: 'WebCrypto' });
  const wild = { ...place('sign-ratio'), value: 80, low: 0.29, high: 158, verdict: 'too close' };
  const loose = { ...wild, low: 2, verdict: 'holds' };
  const steady = { ...place('verify-ratio'), ...about(1.5), verdict: 'holds' };
  const omitted = [{ ...place('ecdh-ratio'), cause: 'out of time' }];
  for (const unsure of [wild, loose]) {
    const [{ range, sentence }] = peerConclusions({ results: [unsure, steady], omitted });
    expect([range, sentence]).toEqual(['1.5×', expect.stringMatching(/^[^8]*Not measured: ECDH on P-256\.$/)]);
    expect(peerConclusions({ results: [unsure], omitted })[0].range).toBeUndefined();
  }
});

test('a run that is short of time measures ECDH against WebCrypto before any other curve', async () => {
  const order = cellsByPriority(await peers.load()).map(({ address }) => address.join());
  expect(order.indexOf('ecdh-ratio,P-256,WebCrypto')).toBeLessThan(5);
});

test('a tie that passes an entrant over, or holds one far behind, is too noisy to call', () => {
  const raceOf = (...behind) => ({
    standings: [[1, 1], ...behind].map(([value, low], place) => ({
      name: `${place}`,
      security: 99,
      behind: { value, low },
    })),
  });
  expect(raceSummary(raceOf([1.03, 0.97], [1.5, 1.4]))).toMatch(/too close to call/);
  for (const race of [raceOf([1.1, 1.02], [1.15, 0.9]), raceOf([2, 0.8])])
    expect(raceSummary(race)).toMatch(/^Too noisy/);
});

test('the manual’s links become routes, or plain words where the site has no such file', () => {
  expect(htmlOf('[a](api.md#errors) [b](#top) [c](../ts/index.ts)', 'keys').trim()).toBe(
    '<p><a href="#/manual/api?section=errors">a</a> <a href="#/manual/keys?section=top">b</a> c</p>',
  );
});
