// GLV and the Frobenius map, on every scalar.
import { describe, test } from 'vitest';
import { namedCurve } from '../../ts/curve/sec1.js';
import {
  expectEveryMultiple,
  expectVerdicts,
  expectBatchVerdicts,
  signaturesComputing,
  sweepUnderEveryKey,
  sweepingCases,
} from '../exhaustive/checks.js';
import { loadModule } from '../support/builds.js';
import { endomorphismCurves } from './endomorphisms.js';

describe.each(endomorphismCurves())('$name', ({ name, definition, params, multiples, modules }) => {
  const kernels = modules.map(({ name, requires }) => ({ requires, wasm: loadModule(name) }));
  const curve = namedCurve({ name, status: 'custom', definition, params }, kernels);

  test('one point', () => {
    expectEveryMultiple(curve, multiples, [params.n / 3n]);
  });

  test("verify's two points", () => {
    expectVerdicts(
      curve,
      signaturesComputing(
        curve,
        multiples,
        sweepingCases(params.n, () => 1n),
      ),
    );
    expectBatchVerdicts(curve, sweepUnderEveryKey(curve, multiples));
  });
});
