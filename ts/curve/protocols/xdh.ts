import type { Kernels } from '../../field/kernel.js';
import { okpKeyFiles, type OkpKeyFiles } from '../../keys/okp.js';
import { bytesToBigint, requireBytes, type Bytes, type Output } from '../../runtime/bytes.js';
import { wrongArithmetic } from '../../runtime/error.js';
import type { OnKernels, SchemeKeyCalls } from '../curve.js';
import type { Group } from '../group.js';
import type { CurveDescription } from '../parameters.js';
import { badPublicKey, requireSecret } from '../raw-keys.js';
import { curveWithVariants } from '../variants.js';
import { seedKeys } from './seed-keys.js';

/**
 * X25519 key agreement, as in RFC 7748. Any 32 bytes are a secret key, and are clamped when used. Every call is
 * synchronous, and throws a `FieldcurveError` with the code `INVALID_TYPE` for an argument of the wrong type, or
 * `INVALID_OPTION` for an unknown option.
 */
export interface X25519 extends OnKernels<X25519>, SchemeKeyCalls, OkpKeyFiles {
  /**
   * Computes the shared secret in constant time. It gives the shared point's u, as 32 little-endian bytes. Those are
   * not uniform, so pass them through a key derivation function.
   * @param publicKey The peer's 32-byte public key.
   * @throws `INVALID_SECRET_KEY` if the secret key is not 32 bytes long.
   * @throws `INVALID_PUBLIC_KEY` if the public key is not 32 bytes long, or has small order and so would give all
   *   zeros.
   */
  readonly ecdh: (secretKey: Bytes, publicKey: Bytes) => Output;
}

export function derive(group: Group, secret: Uint8Array): Output {
  const instance = group.main.enterWithBaseTable();
  return instance.wiping(() => {
    instance.slots.secret.set(secret);
    instance.call.derive_u();
    return instance.slots.result.slice(0, group.coordinateBytes);
  });
}

/** The u of the points of order 8. */
const ORDER_EIGHT = [
  0xb8495f16056286fdb1329ceb8d09da6ac49ff1fae35616aeb8413b7c7aebe0n,
  0x57119fd0dd4e22d8868e1c58c45c44045bef839c55b1d0b1248c50a3bc959c5fn,
];

/**
 * Whether the key is a point of small order on the curve or its twist, where u = 0 has order 2 and u = ±1 has order 4.
 * It takes variable time, and does not rely on the module's arithmetic.
 */
function hasSmallOrder({ fieldOrder: p }: Group, key: Uint8Array): boolean {
  const u = BigInt.asUintN(255, bytesToBigint(key.slice().reverse())) % p;
  return [0n, 1n, p - 1n, ...ORDER_EIGHT].includes(u);
}

export function ecdh(group: Group, secretKey: unknown, publicKey: unknown): Output {
  const secret = requireSecret(group, secretKey, 'secretKey');
  const peer = requireBytes(publicKey, 'publicKey');
  if (peer.length !== group.coordinateBytes) {
    throw badPublicKey(group, 'publicKey', `has ${peer.length} bytes, not 32. For a key file, use importPublicKey`);
  }
  const instance = group.main.enter();
  return instance.wiping(() => {
    instance.slots.secret.set(secret);
    instance.slots.key.set(peer);
    if (instance.call.agree_u()) return instance.slots.result.slice(0, group.coordinateBytes);
    // The module's check on the ladder has to accept a result of 0. Only a key of small order gives that, so with any
    // other key the arithmetic went wrong.
    if (!hasSmallOrder(group, peer)) throw wrongArithmetic();
    throw badPublicKey(group, 'publicKey', 'has small order, so the shared secret would be all zeros');
  });
}

function x25519On(group: Group, using: X25519['using']): X25519 {
  const keys = seedKeys(group, derive);
  return {
    name: group.description.name,
    using,
    get kernels() {
      return group.kernels;
    },
    ...keys,
    // RFC 7748 takes any 32 bytes as a public key.
    ...okpKeyFiles({ name: 'x25519', getPublicKey: keys.getPublicKey, isValidPublicKey: () => true }),
    ecdh: (secretKey, publicKey) => ecdh(group, secretKey, publicKey),
  };
}

export const xdh = (description: CurveDescription, kernels: Kernels): X25519 =>
  curveWithVariants(description, kernels, x25519On);
