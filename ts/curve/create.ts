import type { FieldDefinition } from '../field/definition.js';
import { createField, perBackend, type Field } from '../field/field.js';
import { selectKernels, type Kernels } from '../field/kernel.js';
import { exportPublicKey, exportSecretKey, importPublicKey, importSecretKey } from '../keys/index.js';
import { optionalBoolean } from '../runtime/arguments.js';
import { requireBytes } from '../runtime/bytes.js';
import { ecdh, mqv } from './agreement.js';
import type { Curve } from './curve.js';
import { Engine } from './engine.js';
import type { CurveDescription } from './parameters.js';
import { pointFactory } from './point.js';
import { isValidSecret, publicKeyFault, publicKeyOf, randomSecret, requireSecret } from './raw-keys.js';
import { recoverPublicKey, sign } from './sign.js';
import { convertSignature } from './signature.js';
import { verifyMany } from './verify-many.js';
import { verify, verifyOrThrow } from './verify.js';

/** The description is already checked. The curve starts on its field's back end, and compiles nothing until used. */
export function createCurve(description: CurveDescription, field: Field, kernels: Kernels): Curve {
  Object.freeze(description.params);
  const scalarEngine = new Engine(description, kernels.scalar);
  const using: Curve['using'] = perBackend(kernels, (backend) => {
    const { main, lanes } = selectKernels(kernels, backend);
    const engine = main === kernels.scalar ? scalarEngine : new Engine(description, main);
    // Only the lane modules of prime fields hold a group law.
    const laneEngine = lanes && field.kind === 'prime' ? new Engine(description, lanes) : undefined;
    return bindCurve(engine, laneEngine, field.using(backend), using);
  });
  return using(field.backend);
}

export function namedCurve<Definition extends FieldDefinition>(
  description: CurveDescription & { readonly definition: Definition },
  kernelsFor: (definition: Definition) => Kernels,
): Curve {
  const kernels = kernelsFor(description.definition);
  return createCurve(description, createField(description.definition, kernels), kernels);
}

function bindCurve(engine: Engine, laneEngine: Engine | undefined, field: Field, using: Curve['using']): Curve {
  const { name, oid, status, params } = engine.description;
  const curve: Curve = {
    name,
    oid,
    status,
    field,
    params,
    backend: field.backend,
    using,
    Point: pointFactory(() => curve, engine),

    keygen() {
      const secretKey = randomSecret(engine);
      return { secretKey, publicKey: publicKeyOf(engine, secretKey, true) };
    },
    getPublicKey: (secretKey, compressed) =>
      publicKeyOf(
        engine,
        requireSecret(engine, secretKey, 'secretKey'),
        optionalBoolean(compressed, 'compressed', true),
      ),
    isValidSecretKey: (bytes) => isValidSecret(engine, requireBytes(bytes, 'bytes')),
    isValidPublicKey: (bytes) => publicKeyFault(engine, requireBytes(bytes, 'bytes')) === undefined,

    sign: (message, secretKey, options) => sign(engine, message, secretKey, options),
    verify: (signature, message, publicKey, options) => verify(engine, [signature, message, publicKey], options),
    verifyOrThrow(signature, message, publicKey, options) {
      verifyOrThrow(engine, [signature, message, publicKey], options);
    },
    verifyMany: (items, options) => verifyMany(engine, laneEngine, items, options),
    recoverPublicKey: (signature, message, options) => recoverPublicKey(engine, signature, message, options),
    convertSignature: (signature, from, to) => convertSignature(engine, signature, from, to),

    ecdh: (secretKey, peerPublicKey, options) => ecdh(engine, secretKey, peerPublicKey, options),
    mqv: (keys) => mqv(engine, keys),

    importSecretKey: (input) => importSecretKey(curve, input),
    importPublicKey: (input) => importPublicKey(curve, input),
    exportSecretKey: (secretKey, format) => exportSecretKey(curve, secretKey, format),
    exportPublicKey: (publicKey, format) => exportPublicKey(curve, publicKey, format),
  };
  return Object.freeze(curve);
}
