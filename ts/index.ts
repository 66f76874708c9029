export * from './curves/index.js';
export { getCurve, namedCurves } from './lookup.js';
export { defineCurve } from './curve/define.js';
export { primeField } from './field/prime.js';
export { binaryField } from './field/binary.js';
export { extensionField } from './field/extension.js';
export { importKey } from './import-key.js';
export { FieldcurveError } from './runtime/error.js';

export type {
  ConvertOptions,
  Curve,
  EcdhOptions,
  KeyPair,
  MqvKeys,
  Point,
  PublicKey,
  SignedMessage,
  Signer,
} from './curve/curve.js';
export type { AffinePoint, GroupCalls, GroupPoint, HashToCurveOptions, Scalar } from './curve/group-calls.js';
export type { Ed25519, Ed25519Point, Ed25519VerifyOptions } from './curve/protocols/eddsa.js';
export type { Ristretto255, RistrettoPoint } from './curve/protocols/ristretto.js';
export type { Schnorr } from './curve/protocols/bip340.js';
export type { X25519 } from './curve/protocols/xdh.js';
export type { CurveDefinition } from './curve/define.js';
export type {
  HashName,
  RecoverOptions,
  SignOptions,
  SignatureFormat,
  VerifyOptions,
} from './curve/protocols/ecdsa/options.js';
export type { CurveParams, CurveStatus } from './curve/parameters.js';
export type { FieldDefinition } from './field/definition.js';
export type { Field } from './field/field.js';
export type { FieldVector } from './field/vector.js';
export type { ImportKeyOptions } from './import-key.js';
export type { ImportOptions, Jwk, KeyInput, PublicKeyFormat, SecretKeyFormat } from './keys/index.js';
export type { Bytes } from './runtime/bytes.js';
export type { ErrorCode } from './runtime/error.js';
export type { KernelName } from './runtime/features.js';
