// A field or a curve on its kernel, with the cells that time it.
import type { Curve } from '../../../ts/curve/curve.js';
import { hasEndomorphism, isKoblitz } from '../../../ts/curve/special.js';
import { bitsOf, orderOf, type FieldDefinition } from '../../../ts/field/definition.js';
import type { Kernels } from '../../../ts/field/kernel.js';
import { mainKernel } from '../../../ts/field/selection.js';
import type { KernelName } from '../../../ts/runtime/features.js';
import { once } from '../../../ts/runtime/once.js';
import type { Family, Strength, Subject } from '../../experiment.js';
import { strengthOf } from '../../standings.js';
import { curveWorkload, fieldWorkload, mappedReference, seededCurve } from '../workloads/index.js';
import type { Content, CurveOperation, FieldOperation } from '../workloads/index.js';
import { sizeClassOf } from './size-class.js';

export interface Contestant {
  readonly group: Strength;
  readonly tuned: boolean;
  readonly subject: () => Subject;
  readonly onField: (operation: FieldOperation) => Content;
  readonly onCurve: (operation: CurveOperation) => Content;
}

/** A special prime is a sum of few signed powers of two: a tenth of its bits at most, where most numbers take a third. */
export function familyOf(field: FieldDefinition): Family {
  if (field.kind !== 'prime') return field.kind;
  const powers = ((3n * field.p) ^ field.p).toString(2).replaceAll('0', '').length;
  return 10 * powers <= bitsOf(field) ? 'special prime' : 'general prime';
}

function cautionOn(field: FieldDefinition, curve: Curve | undefined): string | undefined {
  if (field.kind === 'extension') return 'Index calculus may do better than rho over an extension field.';
  if (!curve) return 'No points were counted, so this is the most that the field allows.';
  return curve.status === 'custom' ? 'A custom curve may have a better attack than rho, as by a pairing.' : undefined;
}

function rhoOn(field: FieldDefinition, curve: Curve | undefined): Strength {
  if (!curve) return strengthOf(orderOf(field) - 1n);
  const { params } = curve;
  const automorphisms = isKoblitz(field, params) ? 2 * bitsOf(field) : hasEndomorphism(field, params) ? 6 : 2;
  return strengthOf(params.n, automorphisms);
}

/** Nothing is probed or computed until a cell is prepared. */
export function contestant(field: FieldDefinition, kernels: Kernels, curve?: Curve, wanted?: KernelName): Contestant {
  const kernel = once(() => mainKernel(kernels, wanted));
  const reference = once(() => (curve ? mappedReference(curve) : seededCurve(field)));
  const caution = cautionOn(field, curve);
  const tuned = !kernels[0].constants;
  const subject = (): Subject => ({
    bits: bitsOf(field),
    family: familyOf(field),
    kernel: kernel().requires,
    tuned,
    ...(!tuned && { sizeClass: sizeClassOf(field).bits }),
  });
  return {
    group: { ...rhoOn(field, curve), ...(caution && { caution }) },
    tuned,
    subject,
    onField: (operation) => ({ kind: 'time', subject, prepare: () => fieldWorkload(kernel(), field, operation) }),
    onCurve: (operation) => ({ kind: 'time', subject, prepare: () => curveWorkload(kernel(), reference(), operation) }),
  };
}
