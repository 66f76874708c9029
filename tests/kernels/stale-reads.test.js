import { expect, test } from 'vitest';
import { staleReads } from '../../tools/wasm/stale-reads.js';

const product = ['local.get 1', 'i64.const 6', 'i64.shl', 'i64.const 7', 'i64.mul_wide_s', 'local.set 1'];

test('a high word that is read before it is set is found', () => {
  expect(staleReads(['local.get 1', ...product, 'i64.add'].join('\n'))).toEqual([7]);
});

test('one that is read after, or that replaces a factor, is not', () => {
  expect(staleReads(['local.get 2', ...product, 'local.get 1', 'i64.add'].join('\n'))).toEqual([]);
});
