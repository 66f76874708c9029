import { createHash, createPrivateKey, createPublicKey, diffieHellman, getCurves, sign, verify } from 'node:crypto';
import type { Curve } from '../../ts/curve/curve.js';
import { ed25519, x25519 } from '../../ts/index.js';
import { concatBytes } from '../../ts/runtime/bytes.js';
import { remembered } from '../experiments/workloads/index.js';
import { loadFfjavascript } from './ffjavascript.js';
import { loadNobleWithGroups, loadStandIn } from './noble-groups.js';
import { hashBits, type Peer } from './peer.js';
import { loadLibsodium, loadOx } from './wasm-libraries.js';
import { webCrypto } from './webcrypto.js';

/** For the peers that take a digest: the fastest hash there is. */
const digest = (curve: Curve, message: Uint8Array): Buffer =>
  createHash(`sha${hashBits(curve)}`)
    .update(message)
    .digest();

const OPENSSL_NAMES: Partial<Record<string, string>> = { secp192r1: 'prime192v1', secp256r1: 'prime256v1' };

const nodeCrypto: Peer = {
  name: 'node:crypto',
  has: ({ name }) => getCurves().includes(OPENSSL_NAMES[name] ?? name),
  calls(curve, { secretKey, publicKey, message, signature, peerKey }) {
    const parse = (key: Uint8Array) =>
      createPublicKey({ key: Buffer.from(curve.exportPublicKey(key, 'spki-der')), format: 'der', type: 'spki' });
    const sec1 = Buffer.from(curve.exportSecretKey(secretKey, 'sec1-der'));
    const privateKey = createPrivateKey({ key: sec1, format: 'der', type: 'sec1' });
    const hash = `sha${hashBits(curve)}`;
    const signing = { key: privateKey, dsaEncoding: 'ieee-p1363' } as const;
    const verifying = { ...signing, key: parse(publicKey) };
    const agreeing = { privateKey, publicKey: parse(peerKey) };
    return {
      sign: () => sign(hash, message, signing),
      verify: () => verify(hash, message, verifying, signature),
      ecdh: () => diffieHellman(agreeing),
    };
  },
  schemes: {
    ed25519({ secretKey, publicKey, message, signature }) {
      const signing = createPrivateKey(ed25519.exportSecretKey(secretKey, 'pkcs8-pem'));
      const verifying = createPublicKey(ed25519.exportPublicKey(publicKey, 'spki-pem'));
      return { sign: () => sign(null, message, signing), verify: () => verify(null, message, verifying, signature) };
    },
    x25519({ secretKey, peerKey }) {
      const agreeing = {
        privateKey: createPrivateKey(x25519.exportSecretKey(secretKey, 'pkcs8-pem')),
        publicKey: createPublicKey(x25519.exportPublicKey(peerKey, 'spki-pem')),
      };
      return { ecdh: () => diffieHellman(agreeing) };
    },
  },
};

async function loadElliptic(): Promise<Peer> {
  const { ec: EC } = (await import('elliptic')).default;
  const counterpart = remembered((name: string) => new EC(name.replace(/^secp(\d+)r1$/, 'p$1')));
  return {
    name: 'elliptic',
    has: ({ name }) => /^secp((192|224|256|384|521)r1|256k1)$/.test(name),
    calls(curve, { secretKey, publicKey, message, signature, peerKey }) {
      const ec = counterpart(curve.name);
      const width = secretKey.length;
      const parts = { r: signature.subarray(0, width), s: signature.subarray(width) };
      return {
        sign() {
          const { r, s } = ec.sign(digest(curve, message), Buffer.from(secretKey), { canonical: true });
          return concatBytes(r.toArray('be', width), s.toArray('be', width));
        },
        verify: () => ec.verify(digest(curve, message), parts, ec.keyFromPublic(publicKey)),
        ecdh() {
          const x = ec.keyFromPrivate(secretKey).derive(ec.keyFromPublic(peerKey).getPublic());
          return new Uint8Array(x.toArray('be', curve.field.bytes));
        },
      };
    },
  };
}

async function loadTinySecp256k1(): Promise<Peer> {
  const tiny = await import('tiny-secp256k1');
  return {
    name: 'tiny-secp256k1',
    has: ({ name }) => name === 'secp256k1',
    calls: (curve, { secretKey, publicKey, message, signature, peerKey }) => ({
      sign: () => tiny.sign(digest(curve, message), secretKey),
      verify: () => tiny.verify(digest(curve, message), publicKey, signature),
      ecdh: () => tiny.pointMultiply(peerKey, secretKey, true)?.subarray(1) ?? new Uint8Array(),
    }),
    schemes: {
      schnorr: ({ secretKey, publicKey, message, signature }) => ({
        sign: () => tiny.signSchnorr(message, secretKey, message),
        verify: () => tiny.verifySchnorr(message, publicKey, signature),
      }),
    },
  };
}

/** A peer that is not installed is left out. Any other failure is an error. */
function unlessMissing(error: unknown): undefined {
  if (/MODULE_NOT_FOUND|PATH_NOT_EXPORTED/.test(String((error as { code?: unknown }).code))) return undefined;
  throw error;
}

export async function loadNodePeers(): Promise<Peer[]> {
  const packages = [
    loadNobleWithGroups,
    loadStandIn,
    loadElliptic,
    loadTinySecp256k1,
    loadOx,
    loadLibsodium,
    loadFfjavascript,
  ].map((load) => load().catch(unlessMissing));
  return [...(await Promise.all(packages)), nodeCrypto, webCrypto()].filter((peer) => peer !== undefined);
}
