// A field or a curve on its kernel, with the cells that time it.
import type { Curve } from '../../../ts/curve/curve.js';
import { hasEndomorphism, isKoblitz } from '../../../ts/curve/special.js';
import { bitsOf, orderOf, type FieldDefinition } from '../../../ts/field/definition.js';
import type { Kernels } from '../../../ts/field/kernel.js';
import type { KernelName } from '../../../ts/runtime/features.js';
import { once } from '../../../ts/runtime/once.js';
import type { Strength } from '../../experiment.js';
import { strengthOf } from '../../standings.js';
import { curveWorkload, mappedReference, onBestKernel, seededCurve, timedOn } from '../workloads/index.js';
import type { Content, CurveOperation, FieldOnKernel } from '../workloads/index.js';

export interface Contestant extends Required<FieldOnKernel> {
  readonly group: Strength;
  readonly onCurve: (operation: CurveOperation) => Content;
}

function cautionOn(field: FieldDefinition, curve: Curve | undefined): string | undefined {
  if (field.kind === 'extension') return 'Index calculus may do better than rho over an extension field.';
  if (!curve) return 'No curve was given, so this is the most that the field allows.';
  return curve.status === 'custom' ? 'A custom curve may have a better attack than rho, as by a pairing.' : undefined;
}

function rhoOn(field: FieldDefinition, curve: Curve | undefined): Strength {
  if (!curve) return strengthOf(orderOf(field) - 1n);
  const { params } = curve;
  const automorphisms = isKoblitz(field, params) ? 2 * bitsOf(field) : hasEndomorphism(field, params) ? 6 : 2;
  return strengthOf(params.n, automorphisms);
}

/** Nothing is compiled or computed until a cell is prepared. */
export function contestant(field: FieldDefinition, kernels: Kernels, curve?: Curve, wanted?: KernelName): Contestant {
  const best = onBestKernel(field, kernels, { wanted });
  const reference = once(() => (curve ? mappedReference(curve) : seededCurve(field)));
  const caution = cautionOn(field, curve);
  return {
    ...best,
    group: { ...rhoOn(field, curve), ...(caution && { caution }) },
    onCurve: (operation) => timedOn(best, () => curveWorkload(best.kernel, reference(), operation)),
  };
}
