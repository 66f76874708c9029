import { expect, test } from 'vitest';
import * as library from '../../ts/index.js';
import { PROTOCOLS } from '../../web/explore/limits.js';
import {
  countByWidth,
  findOefs,
  listCurves,
  playProtocol,
  readEntrant,
  recodeScalar,
} from '../../web/worker/explorers.js';

const { getCurve } = library;

test.each(Object.keys(PROTOCOLS))('the code shown for %s gives the values shown beside it', (protocol) => {
  const { steps, succeeded } = playProtocol({ protocol, curve: 'sect233k1', message: 'a "quoted"\\ message', seed: 1 });
  expect(succeeded).toBe(true);
  const shown = steps.flatMap(({ values }) => Object.entries(values));
  const [, imported, code] = /^import \{ (\w+) \} from 'fieldcurve';(.*)/s.exec(
    steps.map((step) => step.code).join('\n'),
  );
  const values = new Function(imported, `${code}\nreturn [${shown.map(([name]) => name)}];`)(library[imported]);
  const asText = (value) =>
    value instanceof Uint8Array
      ? Buffer.from(value).toString('hex')
      : typeof value === 'bigint'
        ? `0x${value.toString(16)}`
        : `${value}`;
  expect(values.map(asText)).toEqual(shown.map(([, text]) => text));
});

test('every named curve is on offer', () => {
  expect(new Set(listCurves().map(({ name }) => getCurve(name))).size).toBe(47);
  expect(listCurves().filter(({ nist }) => nist)).toHaveLength(15);
});

test('the keys follow the seed, and not the message', () => {
  const keyOf = (message, seed) => playProtocol({ protocol: 'ECDSA', curve: 'P-256', message, seed }).steps[1].values;
  expect(keyOf('a', 1)).toEqual(keyOf('ab', 1));
  expect(keyOf('a', 1)).not.toEqual(keyOf('a', 2));
});

const valueOf = (digits) => digits.reduceRight((sum, digit) => 2n * sum + BigInt(digit), 0n);

test.each(['glv174', 'secp256k1', 'P-256', 'K-163', 'smartOef186'])(
  'the digits on %s add up to k modulo n',
  (curve) => {
    const { n } = getCurve(curve).params;
    const { k, recodings, split } = recodeScalar({ k: '3^400', curve });
    expect(k).toBe(3n ** 400n % n);
    expect(split !== undefined).toBe(/glv|k1/.test(curve));
    for (const { rows } of recodings) {
      const [first, second] = rows.map(valueOf);
      expect((first + (second === undefined ? 0n : second * split.lambda) - k) % n).toBe(0n);
    }
  },
);

test('the binary method doubles once for each digit after the first', () => {
  const [binary, naf] = recodeScalar({ k: '15', curve: 'P-256' }).recodings;
  expect(binary.counts).toMatchObject({ doublings: 3, additions: 3 });
  expect(naf.counts).toMatchObject({ doublings: 4, additions: 1 });
});

test('a typed curve or field says which kernel it runs on', () => {
  expect(readEntrant('P-256')).toMatchObject({ name: 'secp256r1', isCurve: true, tuned: true });
  expect(() => readEntrant('3')).toThrow(/too small to race/);
  expect(readEntrant('2^414 - 17')).toMatchObject({ bits: 414, sizeClass: 448 });
});

test.each(['8', ' Double'])('the search on the word %s keeps to the sizes that it shows', (word) => {
  const { fields } = findOefs({ word, from: '160', to: '200' });
  expect(fields.length).toBeGreaterThan(0);
  expect(fields.filter(({ name, bits }) => bits < 160 || bits > 200 || readEntrant(name).bits !== bits)).toEqual([]);
});

test('a wider window costs less until its table outweighs it, and τ-NAF is offered on Koblitz curves alone', () => {
  const { title, costs, offered } = countByWidth({ k: '3^400', curve: 'P-256', method: 'τ-NAF' });
  expect([title, offered.includes('τ-NAF')]).toEqual(['wNAF', false]);
  const products = costs.map(({ counts }) => counts.M + counts.S);
  expect(costs[products.indexOf(Math.min(...products))].width).toBeOneOf([4, 5, 6]);
  expect(costs.at(-1).tableBytes).toBe(64 * 64);
  for (const method of [...offered, 'τ-NAF'])
    expect(countByWidth({ k: '3^400', curve: 'K-163', method }).title).toBe(method);
});
