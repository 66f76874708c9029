// A `Curve`: one with the keys and protocols of SEC 1.
import type { FieldDefinition } from '../field/definition.js';
import { createField, variantOf, wantedBy, type Field } from '../field/field.js';
import type { Kernels } from '../field/kernel.js';
import { assemble, type Protocol } from './create.js';
import type { Curve } from './curve.js';
import type { CurveDescription } from './parameters.js';
import { agreement } from './protocols/agreement.js';
import { ecdsa } from './protocols/ecdsa.js';
import { keys } from './protocols/keys.js';
import { points } from './protocols/points.js';
import { scalars } from './protocols/scalars.js';

/** The curve starts on its field's kernels. */
export function createCurve(description: CurveDescription, field: Field, kernels: Kernels): Curve {
  const { oid, status } = description;
  const params = Object.freeze(description.params);
  const basics: Protocol<Curve> = (_, __, { wanted }) => ({ oid, status, params, field: variantOf(field, wanted) });
  return assemble<Curve>(description, kernels, [basics, keys, points, scalars, ecdsa, agreement]).on(wantedBy(field));
}

export function namedCurve<Definition extends FieldDefinition>(
  description: CurveDescription & { readonly definition: Definition },
  kernelsFor: (definition: Definition) => Kernels,
): Curve {
  const kernels = kernelsFor(description.definition);
  return createCurve(description, createField(description.definition, kernels), kernels);
}
