// C libraries that others have built to WebAssembly, and that load in a browser as they do in Node.
import type { Peer } from './peer.js';

export async function loadLibsodium(): Promise<Peer> {
  const sodium = (await import('libsodium-wrappers-sumo')).default;
  await sodium.ready;
  return {
    name: 'libsodium.js',
    has: () => false,
    groups: { multiply: (element, scalar) => sodium.crypto_scalarmult_ristretto255(scalar, element) },
    schemes: {
      ed25519({ secretKey, publicKey, message, signature }) {
        const { privateKey } = sodium.crypto_sign_seed_keypair(secretKey);
        return {
          sign: () => sodium.crypto_sign_detached(message, privateKey),
          verify: () => sodium.crypto_sign_verify_detached(signature, message, publicKey),
        };
      },
      x25519: ({ secretKey, peerKey }) => ({ ecdh: () => sodium.crypto_scalarmult(secretKey, peerKey) }),
    },
  };
}

/** libsecp256k1 as ox builds it to WebAssembly. */
export async function loadOx(): Promise<Peer> {
  const ox = await (await import('ox/wasm/Secp256k1')).engine();
  return {
    name: 'libsecp256k1 (ox)',
    has: ({ name }) => name === 'secp256k1',
    calls: (_, { secretKey, publicKey, message, signature, peerKey }) => ({
      sign: () => ox.sign(message, secretKey, { prehash: true, extraEntropy: false }).subarray(1),
      verify: () => ox.verify(signature, message, publicKey, { prehash: true }),
      ecdh: () => ox.getSharedSecret(secretKey, peerKey).subarray(1),
    }),
  };
}
