// The methods of SubtleCrypto, for well-formed calls on our curves. Each gives `undefined` for any other call.
import type { Curve } from '../../curve/curve.js';
import type { HashName } from '../../curve/protocols/ecdsa/options.js';
import { viewBytes, type Output } from '../../runtime/bytes.js';
import { keyFor, memberOf, nameOf, type Operation } from './arguments.js';
import { derivingOn } from './derive.js';
import { dataError, readKey, writeKey, type Stored } from './formats.js';
import { checkUsages, contentsOf, createKey, USAGES, type KeyKind } from './key.js';

const USAGE = /^((en|de)crypt|sign|verify|derive(Key|Bits)|(un)?wrapKey)$/;
/** An HMAC key can hold any bytes, so one is used to carry our keys through the platform's wrapKey and unwrapKey. */
const CARRIER = { name: 'HMAC', hash: 'SHA-256' };

/** Reads a BufferSource. WebCrypto accepts every kind of view, which the library's own calls do not. */
const bytesOf = (value: unknown): Uint8Array | undefined =>
  ArrayBuffer.isView(value) ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength) : viewBytes(value);

function usagesOf(value: unknown): KeyUsage[] | undefined {
  const usages = typeof value === 'object' && Symbol.iterator in Object(value) && [...(value as Iterable<KeyUsage>)];
  return usages && usages.every((usage) => USAGE.test(usage)) ? usages : undefined;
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

/** AES-KW takes whole blocks of 8 bytes, so WebCrypto pads a JWK with spaces for it. */
function jwkBytes(jwk: JsonWebKey, wrapAlgorithm: unknown): Output {
  const text = JSON.stringify(jwk);
  const padding = nameOf(wrapAlgorithm) === 'AES-KW' ? -text.length & 7 : 0;
  return new TextEncoder().encode(text + ' '.repeat(padding));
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

    ...derivingOn(platform, curveNamed),

    wrapKey(format, value, wrappingKey, algorithm) {
      const key = contentsOf(value);
      const written = key && !contentsOf(wrappingKey) && writeKey(format, key);
      if (!written) return undefined;
      const bytes = written instanceof Uint8Array ? written : jwkBytes(written, algorithm);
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
