import type { Kernels } from '../../field/kernel.js';
import { requireBytes, type Bytes } from '../../runtime/bytes.js';
import { FieldcurveError } from '../../runtime/error.js';
import { RISTRETTO } from '../codecs/ristretto.js';
import type { OnKernels } from '../curve.js';
import type { GroupCalls, GroupPoint, PointFactory } from '../group-calls.js';
import type { Group } from '../group.js';
import type { CurveDescription } from '../parameters.js';
import { Element } from '../point.js';
import { curveWithVariants } from '../variants.js';
import { SUITES, hashCalls, mapToPoint } from './hashing.js';
import { familyOf, pointFactory } from './points.js';
import { scalarCalls } from './scalars.js';

/** An element of ristretto255. It has no coordinates, and `ZERO` is encoded as 32 zeros. */
export interface RistrettoPoint extends GroupPoint<RistrettoPoint, Ristretto255> {
  readonly curve: Ristretto255;
}

/** RFC 9496: a group of prime order on Curve25519. Its scalars are Ed25519's, in 32 little-endian bytes. */
export interface Ristretto255 extends OnKernels<Ristretto255>, GroupCalls<RistrettoPoint> {
  readonly Point: PointFactory<RistrettoPoint> & {
    /** From 64 uniform bytes, such as a SHA-512 digest. Constant time. */
    readonly fromUniformBytes: (bytes: Bytes) => RistrettoPoint;
  };
}

function ristrettoOn(group: Group, using: Ristretto255['using']): Ristretto255 {
  const family = familyOf<RistrettoPoint, Ristretto255>(RISTRETTO, Element, () => self);
  const { hashToCurve, hashToScalar } = hashCalls(group, family.pointOf);

  function fromUniformBytes(value: unknown): RistrettoPoint {
    const bytes = requireBytes(value, 'bytes');
    if (bytes.length === 64) return family.pointOf(mapToPoint(group, SUITES.ristretto255, bytes));
    throw new FieldcurveError('INVALID_ARGUMENT', `bytes has length ${bytes.length}, and fromUniformBytes takes 64.`);
  }

  const self: Ristretto255 = {
    name: group.description.name,
    using,
    get kernels() {
      return group.kernels;
    },
    Point: pointFactory(group, family, { fromUniformBytes }),
    scalars: scalarCalls(group),
    hashToCurve,
    hashToScalar,
  };
  return self;
}

export const ristretto = (description: CurveDescription, kernels: Kernels): Ristretto255 =>
  curveWithVariants(description, kernels, ristrettoOn);
