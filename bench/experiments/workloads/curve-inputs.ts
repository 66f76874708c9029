// What a curve's loops read, and where each should end.
import { bitLength, mod, modPow } from '../../../ts/runtime/integers.js';
import type { CurveReference } from './curve-reference.js';
import { LOOP_SCALARS } from './seeded.js';

// As in wasm/lab/curve_loops.h.
const LOOP_PEERS = 4;

export type PointOperation = 'point_double' | 'point_add_affine' | 'point_add';
export type MultiplyOperation = 'multiply_base' | 'multiply_point' | 'multiply_double';
export type ProtocolOperation = 'sign' | 'verify' | 'ecdh' | 'mqv';
export type CurveOperation = PointOperation | MultiplyOperation | ProtocolOperation;

export const isProtocol = (operation: CurveOperation): operation is ProtocolOperation =>
  ['sign', 'verify', 'ecdh', 'mqv'].includes(operation);

/** The last few scalars are the peers' secrets, and the one before them is the nonce of the signatures to verify. */
const peerSecret = (scalars: readonly bigint[], index: number): bigint =>
  scalars[LOOP_SCALARS - 1 - (index % LOOP_PEERS)];

/**
 * The signatures to verify. All share one nonce, so a single multiplication makes them. Each scalar serves as an s, and
 * its digest is solved for. The scalars u and v of the verification still differ every time.
 */
function signedDigests({ params: { n }, multiple }: CurveReference, scalars: readonly bigint[]) {
  const nonce = scalars[LOOP_SCALARS - 1 - LOOP_PEERS];
  const r = multiple(nonce)[0] % n;
  return { r, digests: scalars.map((s) => mod(s * nonce - r * peerSecret(scalars, 0), n)) };
}

/** The members of `loop_data` after `result`, as far as the operation reads them. */
export function loopInputs(curve: CurveReference, scalars: readonly bigint[], operation: CurveOperation): bigint[] {
  if (!isProtocol(operation)) return [...scalars];
  const { r, digests } = signedDigests(curve, scalars);
  const peers = Array.from({ length: LOOP_PEERS }, (_, i) => curve.multiple(peerSecret(scalars, i)));
  return [...scalars, ...digests, r, ...peers.flat()];
}

/** The two numbers that `result` should hold after `passes` passes, starting from pass 0. */
export function loopAnswer(
  curve: CurveReference,
  scalars: readonly bigint[],
  operation: CurveOperation,
  passes: number,
): readonly bigint[] {
  const { multiple, params } = curve;
  const { n, h } = params;
  const count = BigInt(passes);
  const used = scalars.slice(0, passes);
  const last = used[passes - 1];
  const xOf = (k: bigint): bigint => multiple(k % n)[0];

  switch (operation) {
    case 'point_double':
      return multiple(2n << count);
    case 'point_add_affine':
      return multiple(count + 2n);
    case 'point_add':
      return multiple(4n * count + 2n);
    case 'multiply_base':
      return multiple(last);
    case 'multiply_point':
      return multiple(used.reduce((product, k) => (product * k) % n));
    case 'multiply_double':
      return multiple(used.reduce((p, k, i) => (k + p * scalars[i + 1]) % n, 1n));
    case 'verify':
      return [count, 0n];
    case 'ecdh':
      return [xOf(last * (used.at(-2) ?? peerSecret(scalars, 0))), xOf(last)];
    case 'sign':
      return used.reduce(
        ([, digest], k) => [xOf(k) % n, ((digest + (xOf(k) % n) * scalars[0]) * modPow(k, n - 2n, n)) % n],
        [0n, signedDigests(curve, scalars).digests[0]],
      );
    case 'mqv': {
      const half = 1n << BigInt(Math.ceil(bitLength(n) / 2));
      const implicit = (ephemeral: bigint, fixed: bigint): bigint =>
        ephemeral + ((xOf(ephemeral) % half) + half) * fixed;
      return used.reduce(
        ([, secret], k, i) => {
          const shared = xOf(h * implicit(k, secret) * implicit(peerSecret(scalars, i + 1), peerSecret(scalars, i)));
          return [shared, shared % n];
        },
        [0n, signedDigests(curve, scalars).digests[0]],
      );
    }
  }
}
