import { describe, expect, test } from 'vitest';
import { readEntrants } from '../../bench/experiments/race/entrants.js';
import { familyOf } from '../../bench/experiments/workloads/index.js';
import { race, toCsv } from '../../bench/lab.js';
import { parseField } from '../../bench/notation/fields.js';
import { readRun } from '../../bench/results/read.js';
import { toJson } from '../../bench/results/write.js';
import { spelledOut } from '../../bench/wording/definitions.js';
import { TUNED_CURVES } from '../../tools/modules/index.js';
import { anyPrimeField } from '../../tools/modules/lab/any-prime.js';
import { tunedPrimeField } from '../../tools/modules/prime.js';
import * as library from '../../ts/index.js';
import { runFromLink, wholeLink } from '../../web/link/link.js';
import { shortLink } from '../../web/link/short.js';

const { binaryField, brainpoolP224r1, defineCurve, getCurve, p192, p224, p256, primeField } = library;

const copyOf = ({ params, field }, name) => defineCurve({ ...params, field: primeField(field.order), name });

describe('a race of two curves and a bare field', async () => {
  const entrants = [p192, copyOf(brainpoolP224r1, '=mine'), binaryField([233, 74, 0])];
  const run = await race(entrants, { quick: true });
  const BINARY = 'GF(2²³³) mod x²³³ + x⁷⁴ + 1';

  test('has Smart’s tables, with the protocols for the curves alone', () => {
    const places = [...run.results, ...run.omitted];
    const rowsIn = (id) => [...new Set(places.filter(({ table }) => table === id).map(({ row }) => row))].sort();
    expect(['fields', 'curves', 'protocols'].map(rowsIn)).toEqual([
      ['=mine', BINARY, 'secp192r1'],
      ['=mine', BINARY, 'secp192r1'],
      ['=mine', 'secp192r1'],
    ]);
    expect(run.omitted.filter(({ cause }) => cause === 'failed')).toEqual([]);
  });

  test('gives every result its field and its kernel, also once saved', () => {
    const subjects = readRun(toJson(run)).results.map(({ row, bits, family, tuned, sizeClass }) => [
      row,
      bits,
      family,
      tuned,
      sizeClass,
    ]);
    expect(new Set(subjects.map(String))).toEqual(
      new Set(['secp192r1,192,special prime,true,', '=mine,224,general prime,false,256', `${BINARY},233,binary,true,`]),
    );
    const kernelOf = (name) => run.results.find(({ row }) => row === name).kernel;
    expect([kernelOf('secp192r1'), kernelOf(BINARY)]).toEqual([p192.kernels.secret, getCurve('B-233').kernels.secret]);
  });

  test('goes into a CSV file in which a curve’s name stays text', () => {
    expect(toCsv(run)).toMatch(/\r\nrace,curves,'=mine,Any point,.*,224,\w+,general prime,false,256,/);
  });

  test('keeps a custom curve whole in its file, its links and its CSV', async () => {
    const links = [await wholeLink(run, ''), await shortLink(run, [], '')];
    for (const saved of [readRun(toJson(run)), ...(await Promise.all(links.map((link) => runFromLink(link, []))))]) {
      const [named, { field, curve }, bare] = saved.experiments[0].definitions;
      expect([named.curve, bare]).toEqual(['secp192r1', { name: BINARY, field: BINARY }]);
      expect(parseField(field)).toEqual(brainpoolP224r1.field.definition);
      const params = curve.split(', ').map((part) => part.split(' = '));
      expect(Object.fromEntries(params.map(([key, value]) => [key, BigInt(value)]))).toEqual(brainpoolP224r1.params);
      expect(toCsv(saved)).toContain(`,${field},"${curve}"\r\n`);
      expect(spelledOut(saved, 'race')).toEqual([{ name: '=mine', text: `${curve}, over ${field}` }]);
    }
  });
});

test('every curve that the library tunes is tuned in a race, and so is any other on its field', () => {
  const isTuned = (entrant) => readEntrants([entrant])[0].subject.tuned;
  expect(library.namedCurves.filter((curve) => TUNED_CURVES.has(curve.name) && !isTuned(curve))).toEqual([]);
  expect([copyOf(p224), primeField(p256.field.order), primeField(2n ** 256n - 189n)].map(isTuned)).toEqual([
    true,
    true,
    false,
  ]);
});

test('every entrant’s saved field reads back as that field', () => {
  const entrants = [...library.namedCurves.map(({ field }) => field), primeField(library.brainpoolP512r1.params.n)];
  for (const field of entrants) expect(parseField(readEntrants([field])[0].definition.field)).toEqual(field.definition);
});

test('entrants that would share a name are told apart', () => {
  const names = readEntrants([p256, p256, p256.using('scalar'), copyOf(p192), copyOf(p224), copyOf(p224, '')]).map(
    ({ name }) => name,
  );
  expect(names).toEqual([
    'secp256r1',
    'secp256r1 (2)',
    'secp256r1 on scalar',
    'custom',
    'custom (2)',
    'GF(2²²⁴ − 2⁹⁶ + 1)',
  ]);
});

test('security counts a curve’s automorphisms, and is a ceiling where it is not known', () => {
  const entrants = [library.secp256k1, getCurve('K-283'), library.oef160, primeField(2n ** 255n - 19n), copyOf(p256)];
  expect(readEntrants(entrants).map(({ group }) => [group.security, 'caution' in group])).toEqual([
    [127, false],
    [136.3, false],
    [expect.closeTo(79, -1), true],
    [127.3, true],
    [127.8, true],
  ]);
});

test.each([
  ['special prime', ['2^160 - 2013', '2^160 - 2^32 - 21389', '2^256 - 2^224 + 2^192 + 2^96 - 1', '2^64 - 59']],
  ['general prime', [`${brainpoolP224r1.field.order}`, '2^216 * 3^137 - 1', `${getCurve('secp112r1').field.order}`]],
])('a %s is known by its shape', (family, texts) => {
  expect(texts.map((text) => familyOf(parseField(text)))).toEqual(texts.map(() => family));
});

const textbook = defineCurve({ field: primeField(17n), a: 2n, b: 2n, gx: 5n, gy: 1n, n: 19n, h: 1n });

test.each([
  [[p256], 'INVALID_TYPE', /entrants must be an array/],
  [[[]], 'INVALID_ARGUMENT', /at least one/],
  [[Array(9).fill(p256)], 'LIMIT_EXCEEDED', /at most 8/],
  [[[p256, 'P-384']], 'INVALID_TYPE', /entrants\[1\].*getCurve/],
  [[[p256, library.ed25519]], 'INVALID_TYPE', /Weierstrass/],
  [[[{ p: 251n, m: 25, omega: 6n }]], 'INVALID_TYPE', /extensionField/],
  [[Array(2)], 'INVALID_TYPE', /is undefined/],
  [[[p256, textbook]], 'INVALID_ARGUMENT', /too small to race: its order has 5 bits/],
  [[[binaryField([15, 1, 0])]], 'INVALID_ARGUMENT', /has 15 bits, and the least is 16/],
  [[[p256], { rounds: 3 }], 'INVALID_OPTION', /rounds/],
])('bad input is refused before anything is timed (%#)', async ([entrants, options], code, message) => {
  const onProgress = () => expect.unreachable();
  await expect(race(entrants, { onProgress, ...options })).rejects.toMatchObject({
    code,
    message: expect.stringMatching(message),
  });
});

test.each(['secp224r1', 'secp521r1', 'secp256k1', 'glv174'])(
  'the search finds as few limbs as %s ships with',
  (name) => {
    const shipped = tunedPrimeField(name);
    const found = anyPrimeField(shipped.scalar.definition.p);
    const shapes = (kernels) =>
      ['scalar', 'wide', 'fma'].map((kind) => [kernels[kind].defines.LIMBS, kernels[kind].defines.FOLDING]);
    expect(shapes(found)).toEqual(shapes(shipped));
  },
);
