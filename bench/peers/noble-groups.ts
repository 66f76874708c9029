// The work of groups.ts through noble's interface, for noble and for its stand-ins.
import { DST, STAND_IN } from './groups.js';
import { loadNoble } from './noble.js';
import type { GroupLibrary, GroupName, LoopPoint, NobleCurve, Peer } from './peer.js';

interface Encodable {
  toBytes(): Uint8Array;
}

/** The exports of noble's three files of curves. */
type Exports = Record<
  `${GroupName}_hasher`,
  { hashToCurve(message: Uint8Array, options: { DST: string }): Encodable }
> & {
  p256: Omit<NobleCurve, 'normalizeZ'>;
  ristretto255: {
    Point: { Fn: NobleCurve['Point']['Fn']; fromBytes(bytes: Uint8Array): { multiply(scalar: bigint): Encodable } };
  };
};

async function nobleGroups(all: Exports): Promise<GroupLibrary> {
  const { normalizeZ } = await import('@noble/curves/abstract/curve.js');
  const [{ p256 }, { Point }] = [all, all.ristretto255];
  const normalize = normalizeZ as unknown as (Class: unknown, points: LoopPoint[]) => LoopPoint[];
  return {
    p256: p256.Point,
    noble: { ...p256, normalizeZ: (points) => normalize(p256.Point, points) },
    hash: (name, message) => all[`${name}_hasher`].hashToCurve(message, { DST }).toBytes(),
    multiply: (element, scalar) => Point.fromBytes(element).multiply(Point.Fn.fromBytes(scalar)).toBytes(),
  };
}

/** The page leaves the groups out, and so does not load them. */
export async function loadNobleWithGroups(): Promise<Peer> {
  const [noble, nist, secp256k1, edwards] = await Promise.all([
    loadNoble(),
    import('@noble/curves/nist.js'),
    import('@noble/curves/secp256k1.js'),
    import('@noble/curves/ed25519.js'),
  ]);
  return { ...noble, groups: await nobleGroups({ ...nist, ...secp256k1, ...edwards }) };
}

export async function loadStandIn(): Promise<Peer> {
  const [nist, secp256k1, ed25519] = await Promise.all([
    import('../../ts/compat/noble/nist.js'),
    import('../../ts/compat/noble/secp256k1.js'),
    import('../../ts/compat/noble/ed25519.js'),
  ]);
  return { name: STAND_IN, has: () => false, groups: await nobleGroups({ ...nist, ...secp256k1, ...ed25519 }) };
}
