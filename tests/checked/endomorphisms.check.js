// GLV and the Frobenius map, on every scalar.
import { describe, test } from 'vitest';
import { namedCurve } from '../../ts/curve/create.js';
import { expectEveryMultiple, expectVerdicts, signaturesComputing, sweepingPairs } from '../exhaustive/checks.js';
import { loadModule } from '../support/builds.js';
import { endomorphismCurves } from './endomorphisms.js';

describe.each(endomorphismCurves())('$name', ({ name, definition, params, multiples, modules }) => {
  const kernels = Object.entries(modules).map(([role, spec]) => [role, { wasm: loadModule(spec.name) }]);
  const curve = namedCurve({ name, status: 'custom', definition, params }, () => Object.fromEntries(kernels));

  test('one point', () => {
    expectEveryMultiple(curve, multiples, [params.n / 3n]);
  });

  test("verify's two points", () => {
    expectVerdicts(curve, signaturesComputing(curve, multiples, 1n, sweepingPairs(params.n, 1n)));
  });
});
