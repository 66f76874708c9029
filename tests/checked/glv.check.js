// The endomorphism's methods on every scalar. No shipped module takes a curve this small.
import { test } from 'vitest';
import { namedCurve } from '../../ts/curve/create.js';
import { expectEveryMultiple, expectVerdicts, signaturesComputing, sweepingPairs } from '../exhaustive/checks.js';
import { loadModule } from '../support/builds.js';
import { smallGlvCurve } from './small-glv.js';

const { definition, params, multiples } = smallGlvCurve();
const curve = namedCurve({ name: 'small GLV', status: 'custom', definition, params }, () => ({
  scalar: { wasm: loadModule('small-glv') },
  lanes: { wasm: loadModule('small-glv-lanes') },
}));

test('one point', () => {
  expectEveryMultiple(curve, multiples, [params.n / 3n]);
});

test("verify's two points", () => {
  expectVerdicts(curve, signaturesComputing(curve, multiples, 1n, sweepingPairs(params.n, 1n)));
});
