import * as fieldcurve from '../../ts/index.js';

export const NAMED = Object.values(fieldcurve).filter((value) => value.Point !== undefined);

export const STANDARD = NAMED.filter(({ oid }) => oid !== undefined);

export const BACKENDS = ['simd', 'scalar'];

/** Rows for `describe.each`: a title, and the curve on one back end. */
export const onBothBackends = (curves) =>
  curves.flatMap((curve) => BACKENDS.map((backend) => [`${curve.name} on ${backend}`, curve.using(backend)]));

export function fieldOf(definition) {
  const { kind, p, m, omega, polynomial } = definition;
  if (kind === 'binary') return fieldcurve.binaryField(polynomial);
  return kind === 'prime' ? fieldcurve.primeField(p) : fieldcurve.extensionField({ p, m, omega });
}
