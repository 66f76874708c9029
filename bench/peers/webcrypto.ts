import { ed25519, x25519 } from '../../ts/index.js';
import { hashBits, type Peer } from './peer.js';

const CURVES: Partial<Record<string, string>> = { secp256r1: 'P-256', secp384r1: 'P-384', secp521r1: 'P-521' };

/** Keys are imported beforehand, and each call is awaited before the next. There is none outside a secure context. */
export function webCrypto(): Peer | undefined {
  const subtle = (globalThis.crypto as Partial<Crypto> | undefined)?.subtle;
  if (!subtle) return undefined;
  return {
    name: 'WebCrypto',
    has: (curve) => curve.name in CURVES,
    async calls(curve, { secretKey, publicKey, message, signature, peerKey }) {
      const on = (name: string) => ({ name, namedCurve: CURVES[curve.name] });
      const pkcs8 = curve.exportSecretKey(secretKey, 'pkcs8-der');
      const [signing, verifying, deriving, peer] = await Promise.all([
        subtle.importKey('pkcs8', pkcs8, on('ECDSA'), false, ['sign']),
        subtle.importKey('raw', publicKey, on('ECDSA'), false, ['verify']),
        subtle.importKey('pkcs8', pkcs8, on('ECDH'), false, ['deriveBits']),
        subtle.importKey('raw', peerKey, on('ECDH'), false, []),
      ]);
      const ecdsa = { name: 'ECDSA', hash: `SHA-${hashBits(curve)}` };
      const ecdh = { name: 'ECDH', public: peer };
      return {
        sign: async () => new Uint8Array(await subtle.sign(ecdsa, signing, message)),
        verify: () => subtle.verify(ecdsa, verifying, signature, message),
        ecdh: async () => new Uint8Array(await subtle.deriveBits(ecdh, deriving, 8 * curve.field.bytes)),
      };
    },
    schemes: {
      async ed25519({ secretKey, publicKey, message, signature }) {
        const [signing, verifying] = await Promise.all([
          subtle.importKey('pkcs8', ed25519.exportSecretKey(secretKey, 'pkcs8-der'), 'Ed25519', false, ['sign']),
          subtle.importKey('raw', publicKey, 'Ed25519', false, ['verify']),
        ]);
        return {
          sign: async () => new Uint8Array(await subtle.sign('Ed25519', signing, message)),
          verify: () => subtle.verify('Ed25519', verifying, signature, message),
        };
      },
      async x25519({ secretKey, peerKey }) {
        const [deriving, peer] = await Promise.all([
          subtle.importKey('pkcs8', x25519.exportSecretKey(secretKey, 'pkcs8-der'), 'X25519', false, ['deriveBits']),
          subtle.importKey('raw', peerKey, 'X25519', false, []),
        ]);
        return {
          ecdh: async () => new Uint8Array(await subtle.deriveBits({ name: 'X25519', public: peer }, deriving, 256)),
        };
      },
    },
  };
}
