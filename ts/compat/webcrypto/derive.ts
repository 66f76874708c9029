// deriveBits and deriveKey, where either key may be ours or the platform's.
import type { Curve } from '../../curve/curve.js';
import { nistName } from '../../keys/names.js';
import type { Output } from '../../runtime/bytes.js';
import { keyFor, memberOf, nameOf, type Operation } from './arguments.js';
import { contentsOf, twinOf, type KeyContents } from './key.js';

type Secret = Output;
type Method = 'deriveBits' | 'deriveKey';

const invalidAccess = (message: string) => new DOMException(message, 'InvalidAccessError');
const isNamed = (error: unknown, name: string): boolean => memberOf(error, 'name') === name;

/**
 * ECDH with a public key that is not extractable. The platform does the work, on a copy of our secret key that it
 * cannot export.
 */
async function agreeOnPlatform(
  platform: SubtleCrypto,
  { curve, bytes }: KeyContents,
  peer: CryptoKey,
): Promise<Secret> {
  const pkcs8 = curve.exportSecretKey(bytes, 'pkcs8-der');
  try {
    const algorithm = { name: 'ECDH', namedCurve: nistName(curve.name) };
    const base = await platform.importKey('pkcs8', pkcs8, algorithm, false, ['deriveBits']);
    return new Uint8Array(await platform.deriveBits({ name: 'ECDH', public: peer }, base, 8 * curve.field.bytes));
  } catch {
    throw invalidAccess(`algorithm.public is not extractable, and the platform cannot use it on ${curve.name} either.`);
  } finally {
    pkcs8.fill(0);
  }
}

/**
 * Converts our key to one of the platform's. A public key is imported, if the platform has its curve. A private key is
 * replaced by a throwaway one, so that the platform throws its own error for it.
 */
async function forPlatform(platform: SubtleCrypto, key: KeyContents, handle: unknown): Promise<unknown> {
  const { type, name, curve, bytes } = key;
  if (type !== 'public') return twinOf(platform, handle);
  return platform.importKey('raw', bytes, { name, namedCurve: nistName(curve.name) }, true, []).catch(() => {
    throw invalidAccess(`baseKey belongs to the platform's crypto, which does not support ${curve.name}.`);
  });
}

/** Checks the other arguments by making the same call on the platform with throwaway keys, and throws its error. */
async function rehearse(platform: SubtleCrypto, method: Method, ...rest: unknown[]): Promise<void> {
  const pair = await platform.generateKey({ name: 'ECDH', namedCurve: 'P-256' }, false, [method]);
  const derive = platform[method].bind(platform) as Operation;
  try {
    await derive({ name: 'ECDH', public: pair.publicKey }, pair.privateKey, ...rest);
  } catch (error) {
    // An OperationError may mean only that P-256's secret is shorter than the length that was asked for.
    if (!isNamed(error, 'OperationError')) throw error;
  }
}

function firstBits(secret: Secret, length: unknown): ArrayBuffer {
  const bits = Number(length ?? 8 * secret.length) >>> 0;
  if (bits > 8 * secret.length) throw new DOMException(`The secret has ${8 * secret.length} bits.`, 'OperationError');
  const kept = secret.slice(0, Math.ceil(bits / 8));
  if (bits % 8) kept[kept.length - 1] &= 0xff00 >> (bits % 8);
  return kept.buffer;
}

/** Tries the format 'raw', and then 'raw-secret', which newer algorithms such as ChaCha20-Poly1305 require. */
function inRawFormat<Result>(call: (format: 'raw') => Promise<Result>): Promise<Result> {
  return call('raw').catch((error: unknown) => {
    if (!isNamed(error, 'NotSupportedError')) throw error;
    return call('raw-secret' as 'raw').catch((second: unknown) => {
      // A TypeError says only that the platform has no such format.
      throw isNamed(second, 'TypeError') ? error : second;
    });
  });
}

/**
 * The key length of an algorithm in bits, found by having the platform generate a key. It is `undefined` for a KDF,
 * which cannot generate keys and takes the whole secret.
 */
async function lengthOf(platform: SubtleCrypto, algorithm: unknown, usages: KeyUsage[]): Promise<number | undefined> {
  try {
    const sample = await platform.generateKey(algorithm as AesKeyGenParams, true, usages);
    const { length } = sample.algorithm as Partial<AesKeyAlgorithm>;
    return length ?? 8 * (await inRawFormat((format) => platform.exportKey(format, sample))).byteLength;
  } catch (error) {
    if (isNamed(error, 'NotSupportedError')) return undefined;
    throw error;
  }
}

export function derivingOn(
  platform: SubtleCrypto,
  curveNamed: (name: string) => Curve | undefined,
): Record<Method, Operation> {
  /** Agrees with a public key of ours or of the platform's. */
  async function agree(key: KeyContents, peer: CryptoKey): Promise<Secret> {
    const { curve, bytes } = key;
    const ours = contentsOf(peer);
    const { name, namedCurve } = (ours ?? peer.algorithm) as EcKeyAlgorithm;
    if (peer.type !== 'public' || name !== 'ECDH' || curveNamed(namedCurve)?.name !== curve.name) {
      throw invalidAccess(`algorithm.public must be an ECDH public key on ${curve.name}.`);
    }
    if (!ours && !peer.extractable) return agreeOnPlatform(platform, key, peer);
    return curve.ecdh(bytes, ours?.bytes ?? (await platform.exportKey('raw', peer)));
  }

  /**
   * If the private key is ours, we derive the secret and pass it to `finish`. If only the public key is ours, it is
   * converted, and the platform makes the call.
   */
  function deriving(method: Method, finish: (secret: Secret, ...rest: unknown[]) => Promise<unknown>): Operation {
    return (algorithm, base, ...rest) => {
      const [key, peer] = [keyFor(method, algorithm, base), memberOf(algorithm, 'public')];
      if (key && peer instanceof CryptoKey) {
        return agree(key, peer).then((secret) => finish(secret, ...rest).finally(() => secret.fill(0)));
      }
      const ours = contentsOf(peer);
      if (!ours || contentsOf(base)) return undefined;
      const derive = platform[method].bind(platform) as Operation;
      return forPlatform(platform, ours, peer).then((open) =>
        derive({ name: nameOf(algorithm), public: open }, base, ...rest),
      );
    };
  }

  return {
    deriveBits: deriving('deriveBits', async (secret, length = null) => {
      // Some platforms refuse a length such as NaN, and others take it modulo 2^32.
      if (length !== null && length !== Number(length) >>> 0) await rehearse(platform, 'deriveBits', length);
      return firstBits(secret, length);
    }),

    deriveKey: deriving('deriveKey', async (secret, algorithm, extractable, keyUsages) => {
      const usages = keyUsages as KeyUsage[];
      // Without this, the bits could be imported as something that is no secret key.
      await rehearse(platform, 'deriveKey', algorithm, extractable, usages);
      const bits = firstBits(secret, await lengthOf(platform, algorithm, usages));
      return inRawFormat((format) => platform.importKey(format, bits, algorithm as Algorithm, !!extractable, usages));
    }),
  };
}
