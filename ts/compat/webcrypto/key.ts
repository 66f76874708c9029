// Objects that pass for a CryptoKey. Their bytes are in a WeakMap, out of the caller's reach.
import type { Curve } from '../../curve/curve.js';
import type { Output } from '../../runtime/bytes.js';

export interface KeyKind {
  readonly name: 'ECDSA' | 'ECDH';
  /** As the caller spelt it. */
  readonly namedCurve: string;
  readonly curve: Curve;
}

export interface KeyContents extends KeyKind {
  readonly type: 'public' | 'private';
  readonly extractable: boolean;
  readonly usages: readonly KeyUsage[];
  /** The secret key, or the uncompressed point. */
  readonly bytes: Output;
}

export const USAGES: Record<KeyKind['name'], Record<KeyContents['type'], readonly KeyUsage[]>> = {
  ECDSA: { private: ['sign'], public: ['verify'] },
  ECDH: { private: ['deriveKey', 'deriveBits'], public: [] },
};

const INSPECT = /* @__PURE__ */ Symbol.for('nodejs.util.inspect.custom');
type Inspect = (value: unknown, options: unknown) => string;

const contents = /* @__PURE__ */ new WeakMap<object, KeyContents>();

export const contentsOf = (value: unknown): KeyContents | undefined => contents.get(value as object);

export function checkUsages(usages: readonly KeyUsage[], allowed: readonly KeyUsage[]): void {
  const stranger = usages.find((usage) => !allowed.includes(usage));
  if (stranger) throw new DOMException(`This key cannot have the usage '${stranger}'.`, 'SyntaxError');
}

/** Drops any usage that a key of this type cannot have. */
export function createKey(key: KeyContents): CryptoKey {
  const { name, namedCurve, type, extractable } = key;
  const usages = USAGES[name][type].filter((usage) => key.usages.includes(usage));
  if (type === 'private' && usages.length === 0) throw new DOMException('A private key needs a usage.', 'SyntaxError');
  const shown = { type, extractable, algorithm: { name, namedCurve }, usages: [...usages] };
  const members = Object.getOwnPropertyDescriptors(shown);
  // The platform's own way to print a key would look for its hidden parts, and throw.
  const printing = {
    value: (_depth: number, options: unknown, inspect: Inspect) => `CryptoKey ${inspect(shown, options)}`,
  };
  const prototype = Object.create(CryptoKey.prototype, { [INSPECT]: printing }) as object;
  // The Proxy makes structured cloning throw. A plain object would be cloned into IndexedDB or a Worker without its
  // bytes, and with no error.
  const handle = new Proxy(Object.freeze(Object.create(prototype, members) as CryptoKey), {});
  contents.set(handle, { ...key, usages });
  return handle;
}

/**
 * Replaces one of our keys by a throwaway platform key with the same type, usages and extractability. Any other value
 * is returned unchanged.
 */
export async function twinOf(platform: SubtleCrypto, value: unknown): Promise<unknown> {
  const key = contentsOf(value);
  if (!key) return value;
  const algorithm = { name: key.name, namedCurve: 'P-256' };
  const pair = await platform.generateKey(algorithm, true, USAGES[key.name].private);
  const format = key.type === 'private' ? 'pkcs8' : 'spki';
  const bytes = await platform.exportKey(format, pair[`${key.type}Key`]);
  return platform.importKey(format, bytes, algorithm, key.extractable, key.usages);
}
