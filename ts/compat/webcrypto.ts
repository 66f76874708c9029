// A WebCrypto whose ECDSA and ECDH run here on the given curves. Everything else is the platform's.
import type { Curve } from '../curve/curve.js';
import { canonicalName } from '../keys/names.js';
import { requireArray } from '../runtime/arguments.js';
import { FieldcurveError, wrongType } from '../runtime/error.js';
import type { Operation } from './webcrypto/arguments.js';
import { contentsOf, twinOf } from './webcrypto/key.js';
import { operationsOn } from './webcrypto/operations.js';

/**
 * Makes a WebCrypto object whose ECDSA and ECDH run in fieldcurve on the given curves, such as the Brainpool curves or
 * secp256k1, which browsers lack. Every other call goes to the platform's `crypto`. Keys on those curves work only with
 * this object's `subtle`, and their bytes live in JavaScript's memory.
 * @throws `UNSUPPORTED` if the platform has no `crypto.subtle`, or `INVALID_TYPE` if an item is not a `Curve`.
 */
export function createCrypto(curves: readonly Curve[]): Crypto {
  const byName = new Map<string, Curve>();
  for (const [i, value] of requireArray(curves, 'curves').entries()) {
    const curve = value as Curve;
    if (typeof (value as Partial<Curve> | null)?.mqv !== 'function') {
      throw wrongType(`curves[${i}]`, 'a curve with ECDSA and ECDH, such as brainpoolP256r1', value);
    }
    for (const name of [curve.name, curve.oid]) if (name) byName.set(name.toLowerCase(), curve);
  }
  const platform = (globalThis as { crypto?: Partial<Crypto> }).crypto as Crypto | undefined;
  if (!platform?.subtle) {
    throw new FieldcurveError('UNSUPPORTED', 'crypto.subtle is missing here. A browser gives it only to HTTPS pages.');
  }
  const theirs = platform.subtle as unknown as Record<string, Operation>;
  const ours = operationsOn(platform.subtle, (name) => byName.get(canonicalName(name).toLowerCase()));

  /** Repeats a call that misuses one of our keys with a platform key in its place, to get the platform's own error. */
  async function refuse(name: string, values: unknown[]): Promise<never> {
    const { subtle } = platform as Crypto;
    const swap = async (value: unknown) => {
      const peer = (value as { public?: unknown } | null | undefined)?.public;
      return peer ? { ...(value as object), public: await twinOf(subtle, peer) } : twinOf(subtle, value);
    };
    await theirs[name](...(await Promise.all(values.map(swap))));
    throw new DOMException(`fieldcurve's keys do not support this use of ${name}.`, 'NotSupportedError');
  }

  const subtle: Record<string, Operation> = {};
  for (const name in theirs) {
    // Nothing is awaited, so the arguments are read before the caller can change them.
    subtle[name] = async (...values) =>
      await (ours[name]?.(...values) ?? (values.some(contentsOf) ? refuse(name, values) : theirs[name](...values)));
  }
  return {
    subtle: subtle as unknown as SubtleCrypto,
    getRandomValues: platform.getRandomValues.bind(platform),
    randomUUID: () => platform.randomUUID(),
  };
}
