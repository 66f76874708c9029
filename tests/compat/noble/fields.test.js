import { ed25519 as theirEd25519 } from '@noble/curves/ed25519.js';
import fc from 'fast-check';
import { describe, test } from 'vitest';
import { ed25519 } from '../../../ts/compat/noble/ed25519.js';
import { L, P, littleEndian } from '../../schemes/model.js';
import { among, mostly } from '../choices.js';
import { JUNK, bytesOf, expectAgreement, flag, wrongLengths } from './agree.js';
import { CURVES } from './curves.js';

const EDWARDS = {
  name: 'ed25519',
  pair: [ed25519, theirEd25519],
  p: P,
  n: L,
  width: 32,
  word: littleEndian,
  edges: [0n, L - 1n, L, P - 1n, P],
};

describe.each([...CURVES, EDWARDS])('$name', ({ name, pair, p, n, width, word, edges }) => {
  describe.each([
    ['Fp', p],
    ['Fn', n],
  ])('%s', (field, order) => {
    const reduced = mostly(fc.bigInt(0n, order - 1n), [0n, 1n, 4n, order - 1n]);
    const element = mostly(reduced, [-4n, order, order + 4n, order ** 2n], [1, undefined]);
    const [one, two] = [fc.tuple(element), fc.tuple(element, element)];
    const each = (names, cases, kinds) => names.split(' ').map((name) => [name, cases, kinds]);

    test.each([
      ...each('create neg sqr inv toBytes', one, 'value error'),
      ...each('add sub mul div addN subN mulN', two, 'value error'),
      ...each('isValid isValidNot0 isOdd', one, 'true false error'),
      ['sqrN', one, 'value'],
      ['is0', one, 'true false'],
      ['eql', fc.tuple(among([0n, 1n, order]), among([0n, 1n])), 'true false'],
      ['pow', fc.tuple(reduced, element), 'value error'],
      ['cmov', fc.tuple(element, element, flag), 'value error'],
      [
        'invertBatch',
        fc.tuple(mostly(fc.array(reduced, { maxLength: 4 }), [undefined, [2n, order], [2n, 1]])),
        'value error',
      ],
      ['fromBytes', fc.tuple(mostly(bytesOf(width), edges.map(word), wrongLengths(width), JUNK), flag), 'value error'],
    ])('%s', (name, cases, kinds) => {
      const call = ({ Point }, ...args) => Point[field][name](...args);
      expectAgreement(pair, { call, cases, kinds, count: name === 'is0' ? 200 : 80 });
    });

    test('sqrt', () => {
      // Modulo P-521's n alone, noble's method may pick the other root.
      const settled = (root) => (name === 'p521' && field === 'Fn' && root > order / 2n ? order - root : root);
      const call = ({ Point }, a) => settled(Point[field].sqrt(a));
      expectAgreement(pair, { call, cases: fc.tuple(field === 'Fp' ? element : reduced), count: 60 });
    });
  });
});
