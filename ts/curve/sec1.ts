// A `Curve`: one with the keys and protocols of SEC 1.
import { createField, wantedBy, type Field } from '../field/field.js';
import type { Kernels } from '../field/kernel.js';
import { exportPublicKey, exportSecretKey, importPublicKey, importSecretKey } from '../keys/index.js';
import { sec1Points } from './codecs/sec1.js';
import type { Curve } from './curve.js';
import type { Group } from './group.js';
import type { CurveDescription } from './parameters.js';
import { agreementCalls } from './protocols/agreement.js';
import { ecdsaCalls } from './protocols/ecdsa.js';
import { keyCalls } from './protocols/keys.js';
import { scalarCalls } from './protocols/scalars.js';
import { curveWithVariants } from './variants.js';

export function curveOn(group: Group, field: Field, using: Curve['using']): Curve {
  const { name, oid, status, params } = group.description;
  const curve: Curve = {
    name,
    oid,
    status,
    params: Object.freeze(params),
    field: group.wanted ? field.using(group.wanted) : field,
    using,
    get kernels() {
      return group.kernels;
    },
    ...sec1Points(group, () => curve),
    scalars: scalarCalls(group),
    ...keyCalls(group),
    ...ecdsaCalls(group),
    ...agreementCalls(group),
    importSecretKey: (input, options) => importSecretKey(curve, input, options),
    importPublicKey: (input, options) => importPublicKey(curve, input, options),
    exportSecretKey: (secretKey, format) => exportSecretKey(curve, secretKey, format),
    exportPublicKey: (publicKey, format) => exportPublicKey(curve, publicKey, format),
  };
  return curve;
}

/** If the field was asked for a kind of kernel by `using`, the curve uses that kind too. */
export function createCurve(description: CurveDescription, field: Field, kernels: Kernels): Curve {
  return curveWithVariants(description, kernels, (group, using) => curveOn(group, field, using), wantedBy(field));
}

export function namedCurve(description: CurveDescription, kernels: Kernels): Curve {
  return createCurve(description, createField(description.definition, kernels), kernels);
}
