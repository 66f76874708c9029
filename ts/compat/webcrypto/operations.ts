// The methods of SubtleCrypto, for well-formed calls on our curves. Each gives `undefined` for any other call.
import type { Curve } from '../../curve/curve.js';
import type { HashName } from '../../curve/protocols/ecdsa/options.js';
import { nistName } from '../../keys/names.js';
import { viewBytes } from '../../runtime/bytes.js';
import { dataError, readKey, writeKey, type Stored } from './formats.js';
import { checkUsages, contentsOf, createKey, twinOf, USAGES, type KeyContents, type KeyKind } from './key.js';

export type Operation = (...values: unknown[]) => unknown;

const USAGE = /^((en|de)crypt|sign|verify|derive(Key|Bits)|(un)?wrapKey)$/;
/** A key that may hold any bytes, in which they pass through the platform's wrapKey and unwrapKey. */
const CARRIER = { name: 'HMAC', hash: 'SHA-256' };

const memberOf = (value: unknown, name: string): unknown => (Object(value) as Record<string, unknown>)[name];
const nameOf = (algorithm: unknown) =>
  String(typeof algorithm === 'object' ? memberOf(algorithm, 'name') : algorithm).toUpperCase();

/** A BufferSource: any view, unlike the library's own bytes. */
const bytesOf = (value: unknown): Uint8Array | undefined =>
  ArrayBuffer.isView(value) ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength) : viewBytes(value);

function usagesOf(value: unknown): KeyUsage[] | undefined {
  const usages = typeof value === 'object' && Symbol.iterator in Object(value) && [...(value as Iterable<KeyUsage>)];
  return usages && usages.every((usage) => USAGE.test(usage)) ? usages : undefined;
}

function keyFor(usage: KeyUsage, algorithm: unknown, value: unknown): KeyContents | undefined {
  const key = contentsOf(value);
  return key?.usages.includes(usage) && key.name === nameOf(algorithm) ? key : undefined;
}

function hashOf(algorithm: unknown): HashName | undefined {
  const name = nameOf(memberOf(algorithm, 'hash'));
  return /^SHA-(1|256|384|512)$/.test(name) ? (name as HashName) : undefined;
}

function storedOf(format: unknown, data: unknown): Stored | undefined {
  const bytes = bytesOf(data);
  if (format === 'jwk') return !bytes && typeof data === 'object' && data !== null ? [format, data] : undefined;
  return bytes && (format === 'raw' || format === 'spki' || format === 'pkcs8') ? [format, bytes] : undefined;
}

function parseJwk(bytes: ArrayBuffer): unknown {
  try {
    return Object(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    // The parser's own message quotes the text, which is secret.
    throw dataError('The unwrapped key is not JSON.');
  }
}

function firstBits(secret: Uint8Array<ArrayBuffer>, length: unknown): ArrayBuffer {
  const bits = Number(length ?? 8 * secret.length) >>> 0;
  const kept = secret.slice(0, Math.ceil(bits / 8));
  secret.fill(0);
  if (bits > 8 * secret.length) throw new DOMException(`The secret has ${8 * secret.length} bits.`, 'OperationError');
  if (bits % 8) kept[kept.length - 1] &= 0xff00 >> (bits % 8);
  return kept.buffer;
}

export function operationsOn(
  platform: SubtleCrypto,
  curveNamed: (name: string) => Curve | undefined,
): Partial<Record<string, Operation>> {
  function kindOf(algorithm: unknown): KeyKind | undefined {
    const [name, namedCurve] = [nameOf(algorithm), String(memberOf(algorithm, 'namedCurve'))];
    const curve = curveNamed(namedCurve);
    return curve && (name === 'ECDSA' || name === 'ECDH') ? { name, namedCurve, curve } : undefined;
  }

  /** Agrees with a public key of ours or of the platform's. */
  async function agree({ curve, bytes }: KeyContents, peer: CryptoKey): Promise<Uint8Array<ArrayBuffer>> {
    const { name, namedCurve } = (contentsOf(peer) ?? peer.algorithm) as EcKeyAlgorithm;
    if (peer.type !== 'public' || name !== 'ECDH' || curveNamed(namedCurve)?.name !== curve.name) {
      throw new DOMException(`algorithm.public must be an ECDH public key on ${curve.name}.`, 'InvalidAccessError');
    }
    return curve.ecdh(bytes, contentsOf(peer)?.bytes ?? (await platform.exportKey('raw', peer)));
  }

  /** Our key as the platform's: the same one if it is public and on a curve that the platform has. */
  async function forPlatform({ type, name, curve, bytes }: KeyContents, handle: unknown): Promise<unknown> {
    if (type !== 'public') return twinOf(platform, handle);
    return platform.importKey('raw', bytes, { name, namedCurve: nistName(curve.name) }, true, []).catch(() => {
      throw new DOMException(`baseKey is the platform's, which has no ${curve.name}.`, 'InvalidAccessError');
    });
  }

  /** The platform derives from a private key of its own, once it has our public key too. */
  function deriving(
    method: 'deriveBits' | 'deriveKey',
    finish: (secret: Uint8Array<ArrayBuffer>, ...rest: unknown[]) => unknown,
  ): Operation {
    return (algorithm, base, ...rest) => {
      const [key, peer] = [keyFor(method, algorithm, base), memberOf(algorithm, 'public')];
      if (key && peer instanceof CryptoKey) return agree(key, peer).then((secret) => finish(secret, ...rest));
      const ours = contentsOf(peer);
      if (!ours || contentsOf(base)) return undefined;
      const derive = platform[method].bind(platform) as Operation;
      return forPlatform(ours, peer).then((open) => derive({ name: nameOf(algorithm), public: open }, base, ...rest));
    };
  }

  /** The bits that a derived key takes, or `undefined` for all. The platform checks them. */
  async function lengthOf(algorithm: unknown): Promise<number | undefined> {
    if (/^(HKDF|PBKDF2)$/.test(nameOf(algorithm))) return undefined;
    const usage = nameOf(algorithm) === 'HMAC' ? 'sign' : 'wrapKey';
    const sample = await platform.generateKey(algorithm as AesKeyGenParams, false, [usage]);
    return (sample.algorithm as AesKeyAlgorithm).length;
  }

  return {
    generateKey(algorithm, extractable, keyUsages) {
      const [kind, usages] = [kindOf(algorithm), usagesOf(keyUsages)];
      if (!kind || !usages) return undefined;
      checkUsages(usages, Object.values(USAGES[kind.name]).flat());
      const { secretKey, publicKey } = kind.curve.keygen();
      const point = kind.curve.Point.fromBytes(publicKey).toBytes(false);
      return {
        publicKey: createKey({ ...kind, usages, type: 'public', extractable: true, bytes: point }),
        privateKey: createKey({ ...kind, usages, type: 'private', extractable: !!extractable, bytes: secretKey }),
      };
    },

    importKey(format, data, algorithm, extractable, keyUsages) {
      const [kind, usages] = [kindOf(algorithm), usagesOf(keyUsages)];
      const stored = kind && storedOf(format, data);
      return stored && usages && readKey(stored, kind, !!extractable, usages);
    },

    exportKey(format, value) {
      const key = contentsOf(value);
      const written = key && writeKey(format, key);
      return written instanceof Uint8Array ? written.buffer : written;
    },

    sign(algorithm, value, data) {
      const [key, hash, message] = [keyFor('sign', algorithm, value), hashOf(algorithm), bytesOf(data)];
      return hash && message && key?.curve.sign(message, key.bytes, { hash, extraEntropy: true }).buffer;
    },

    verify(algorithm, value, signed, data) {
      const [key, hash] = [keyFor('verify', algorithm, value), hashOf(algorithm)];
      const [signature, message] = [bytesOf(signed), bytesOf(data)];
      return hash && signature && message && key?.curve.verify(signature, message, key.bytes, { hash, lowS: false });
    },

    deriveBits: deriving('deriveBits', firstBits),

    deriveKey: deriving('deriveKey', async (secret, algorithm, extractable, usages) => {
      const bits = firstBits(secret, await lengthOf(algorithm));
      return platform.importKey('raw', bits, algorithm as Algorithm, !!extractable, usages as KeyUsage[]);
    }),

    wrapKey(format, value, wrappingKey, algorithm) {
      const key = contentsOf(value);
      const written = key && !contentsOf(wrappingKey) && writeKey(format, key);
      if (!written) return undefined;
      const bytes = written instanceof Uint8Array ? written : new TextEncoder().encode(JSON.stringify(written));
      return platform
        .importKey('raw', bytes, CARRIER, true, ['sign'])
        .then((carrier) => platform.wrapKey('raw', carrier, wrappingKey as CryptoKey, algorithm as Algorithm));
    },

    unwrapKey(format, wrapped, unwrappingKey, unwrapAlgorithm, algorithm, extractable, keyUsages) {
      const [kind, usages] = [kindOf(algorithm), usagesOf(keyUsages)];
      if (!kind || !usages || contentsOf(unwrappingKey)) return undefined;
      const how = [wrapped, unwrappingKey, unwrapAlgorithm] as [BufferSource, CryptoKey, Algorithm];
      return platform.unwrapKey('raw', ...how, CARRIER, true, ['sign']).then(async (carrier) => {
        const bytes = await platform.exportKey('raw', carrier);
        const stored = storedOf(format, format === 'jwk' ? parseJwk(bytes) : bytes);
        if (!stored) throw new TypeError("format must be 'raw', 'spki', 'pkcs8' or 'jwk'.");
        return readKey(stored, kind, !!extractable, usages);
      });
    },
  };
}
