import * as fieldcurve from '../../ts/index.js';
import { KERNEL_NAMES, runsHere } from '../../ts/runtime/features.js';

export const NAMED = fieldcurve.namedCurves;

export const STANDARD = NAMED.filter(({ oid }) => oid !== undefined);

/** The kernels that `npm run test:kernels` has this engine try. Otherwise, all that it runs. */
export const KERNELS = process.env.FIELDCURVE_KERNELS?.split(',') ?? KERNEL_NAMES.filter(runsHere);

/** Those of `KERNELS` that the curve really has. If it has none, the one that it falls back to is tried. */
export function kernelsOf(curve) {
  const own = KERNELS.filter((name) => curve.using(name).kernels.secret === name);
  return own.length > 0 ? own : KERNELS.slice(-1);
}

/** Rows for `describe.each`: a title, and the curve on one of those kernels. */
export const onEachKernel = (curves) =>
  curves.flatMap((curve) =>
    KERNELS.filter((name) => curve.using(name).kernels.batch === name).map((name) => [
      `${curve.name} on ${name}`,
      curve.using(name),
    ]),
  );

export { fieldOf } from '../../bench/notation/entrants.js';
