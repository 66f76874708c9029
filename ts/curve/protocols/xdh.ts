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

/** RFC 7748. Any 32 bytes are a secret key, and are clamped when used. */
export interface X25519 extends OnKernels<X25519>, SchemeKeyCalls, OkpKeyFiles {
  /** The shared u. Pass it through a KDF. Throws if it is all zeros. */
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

/** On the curve or its twist: 0 has order 2, and ±1 order 4. Variable time, and independent of the module. */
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
    // The ladder's guard has to let 0 pass, so here is where a collapse to 0 is told from a bad key.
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
