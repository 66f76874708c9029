import { describe, expect, test } from 'vitest';
import { STANDARD, onEachKernel } from '../support/kernels.js';
import { PEERS, drawCase } from './differential.js';

test('the other libraries have the curves that they should', () => {
  expect(PEERS.map(({ has }) => STANDARD.filter(has).length)).toEqual([40, 3, 7]);
});

describe.each(PEERS)('agreement with $name', ({ name, has, compare }) => {
  test.each(onEachKernel(STANDARD.filter(has)))('%s', async (_, curve) => {
    for (let i = 0; i < 2; i++) await compare(curve, drawCase(curve, `${name} ${curve.kernels.public} ${i}`));
  });

  test('a wrong public key is noticed', async () => {
    const curve = STANDARD.find(has);
    const inputs = drawCase(curve, 0);
    await expect(async () => compare(curve, { ...inputs, publicKey: inputs.peer })).rejects.toThrow(/differ|refuse/);
  });
});
